from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournament.base.errors import Refused
from tournament.laptop.hall.network import is_at_the_laptop
from tournament.pages.common.access import StaffRequest, director_page, owner_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.logins.forms import ChangePasswordForm, DirectorForm, FirstLoginForm, SignInForm
from tournament.subjects.staff import logins


@never_cache
def first_run(request: HttpRequest) -> HttpResponse:
    if logins.has_owner():
        return redirect("/")
    if not is_at_the_laptop(request):
        return render(request, "accounts/not_ready.html", {"hosted": settings.PUBLIC_URL}, status=403)
    form = FirstLoginForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            owner = logins.make_owner(form.cleaned_data["username"], form.cleaned_data["password1"])
            auth.login(request, owner, backend="django.contrib.auth.backends.ModelBackend")
            return redirect("/")
    return render(request, "accounts/first_run.html", {"form": form})


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    if not logins.directors().exists():
        return redirect("first_run")
    form = SignInForm(request.POST or None)
    if form.is_valid():
        name = logins.login_name(form.cleaned_data["username"])[:150]
        if user := auth.authenticate(request, username=name, password=form.cleaned_data["password"]):
            auth.login(request, user)
            wanted = request.GET.get("next", "")
            is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
            return redirect(wanted if is_ours else "/")
        form.add_error(None, "That name and password do not go together. Check Caps Lock and try again.")
    context = {"form": form, "at_the_laptop": is_at_the_laptop(request), "hosted": settings.PUBLIC_URL}
    return render(request, "accounts/sign_in.html", context)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("login")


@director_page
def change_password(request: StaffRequest) -> HttpResponse:
    form = ChangePasswordForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            present = form.cleaned_data["old_password"]
            if not auth.authenticate(request, username=request.user.username, password=present):
                raise Refused("That is not your present password. Check Caps Lock and try again.")
            logins.set_password(request.user, form.cleaned_data["password1"])
            auth.update_session_auth_hash(request, request.user)
            messages.success(request, "Your password is changed, and your other devices are signed out.")
            return redirect("/")
    return render(request, "accounts/change_password.html", {"form": form})


@owner_page
def directors(request: StaffRequest) -> HttpResponse:
    form = DirectorForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            typed = form.cleaned_data
            user = logins.add_director(typed["username"], typed["password1"], typed.get("events", ()))
            messages.success(request, f"{user.first_name} can now sign in.")
            return redirect("directors")
    return render(request, "accounts/directors.html", {"form": form, "directors": logins.directors()})


@owner_page
@require_POST
def remove_director(request: StaffRequest) -> HttpResponse:
    name = request.POST.get("username")
    for user in logins.directors():
        if user.username == name:
            with refusals_as_messages(request):
                logins.remove_director(user)
                messages.success(request, f"{user.first_name} can no longer sign in.")
    return redirect("directors")
