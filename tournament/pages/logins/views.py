from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournament.laptop.hall.network import is_at_the_laptop
from tournament.pages.common.access import StaffRequest, owner_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.logins.forms import ChangePasswordForm, DirectorForm, FirstLoginForm, SignInForm
from tournament.subjects.staff import logins


@never_cache
def first_run(request: HttpRequest) -> HttpResponse:
    if logins.has_owner():
        return redirect("/")
    if not is_at_the_laptop(request):
        return render(request, "logins/not_ready.html", {"hosted": settings.PUBLIC_URL}, status=403)
    form = FirstLoginForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            owner = logins.make_owner(form.cleaned_data["username"], form.cleaned_data["password1"])
            auth.login(request, owner, backend="django.contrib.auth.backends.ModelBackend")
            return redirect("/")
    return render(request, "logins/first_run.html", {"form": form})


class SignIn(LoginView):
    template_name = "logins/sign_in.html"
    form_class = SignInForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        return (
            super().dispatch(request, *args, **kwargs)
            if logins.directors().exists()
            else redirect("first_run")
        )

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        if "again" in self.request.GET:
            messages.success(
                self.request, "You are signed in. Close this tab: what you typed is waiting in the other."
            )
        return super().form_valid(form)

    def get_success_url(self) -> str:
        wanted = self.get_redirect_url()
        return wanted if wanted.startswith("/") else "/"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            at_the_laptop=is_at_the_laptop(self.request), hosted=settings.PUBLIC_URL, **kwargs
        )


class ChangePassword(SuccessMessageMixin, PasswordChangeView):
    template_name = "logins/change_password.html"
    form_class = ChangePasswordForm
    success_url = "/"
    success_message = "Your password is changed, and your other devices are signed out."

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}


@owner_page
def directors(request: StaffRequest) -> HttpResponse:
    form = DirectorForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            typed = form.cleaned_data
            user = logins.add_director(typed["username"], typed["password1"], typed.get("events", ()))
            messages.success(request, f"{user.first_name} can now sign in.")
            return redirect("directors")
    return render(request, "logins/directors.html", {"form": form, "directors": logins.directors()})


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
