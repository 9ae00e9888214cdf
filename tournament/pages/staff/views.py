"""The director's list of staff, and the page on which their devices join."""

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.laptop.hall.address import hall_url
from tournament.models import Event, Membership
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.code_form import CodeForm
from tournament.pages.common.codes import (
    TOO_MANY,
    count_wrong_code,
    has_guessed_too_often,
    holds_a_code,
    read_code,
    spaced,
)
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.common.qr import qr_svg
from tournament.pages.staff.forms import DirectorForm, StaffForm
from tournament.pages.staff.tables import StaffTable
from tournament.subjects.staff import actions


@staff_page()
def staff(request: StaffRequest, event: Event) -> HttpResponse:
    adds_director = "director" in request.POST
    form = StaffForm(request.POST if request.method == "POST" and not adds_director else None)
    director_form = DirectorForm(event, request.POST if adds_director else None)
    if form.is_valid():
        with refusals_on(form):
            member = actions.add_staff(event, **form.cleaned_data, by=request.actor)
            actions.make_join_code(member, by=request.user)
            return redirect("staff_code", event.slug, member.pk)
    if director_form.is_valid():
        director = director_form.candidates[director_form.cleaned_data["director"]]
        actions.add_director(event, director, by=request.actor)
        return redirect("staff", event.slug)
    members = event.staff.select_related("user").exclude(user__is_superuser=True).order_by("role", "id")
    context = {"form": form, "director_form": director_form, "table": StaffTable(list(members), request)}
    return render(request, "staff/staff.html", {"event": event, **context})


@staff_page()
def join_code(request: StaffRequest, event: Event, member: int) -> HttpResponse:
    who = _member(event, member)
    with refusals_as_messages(request):
        if request.method == "POST":
            actions.make_join_code(who, by=request.user)
            return redirect("staff_code", event.slug, who.pk)
        actions.require_may_let_in(who, request.user)
        live, address = actions.live_codes().filter(member=who).first(), hall_url()
        context = {
            "event": event,
            "member": who,
            "name": actions.name_of(who),
            "live": live,
            "code": spaced(live.code) if live else "",
            "minutes": limits.JOIN_CODE_MINUTES,
            "hall_url": address,
            "qr": qr_svg(f"{address}{reverse('join')}?code={live.code}") if live and address else None,
        }
        return render(request, "staff/code.html", context)
    return redirect("staff", event.slug)


@staff_page()
@require_POST
def take_off(request: StaffRequest, event: Event, member: int) -> HttpResponse:
    who = event.staff.select_related("user").filter(pk=member).first()
    if who:
        with refusals_as_messages(request):
            actions.take_off(who, by=request.user)
            messages.success(request, f"{actions.name_of(who)} is off the staff, on every device.")
    return redirect("staff", event.slug)


@holds_a_code
def join(request: HttpRequest) -> HttpResponse:
    """Opening the QR code's address only fills in the form, since cameras and chat apps open links unasked."""
    scanned = read_code(request.GET.get("code", ""))
    form = CodeForm(request.POST or None, initial={"code": spaced(scanned) if scanned else ""})
    if form.is_valid() and has_guessed_too_often(request):
        form.add_error("code", TOO_MANY)
    if form.is_valid():
        try:
            member = actions.use_join_code(form.cleaned_data["code"])
        except Refused as refusal:
            count_wrong_code(request)
            form.add_error("code", str(refusal))
        else:
            login(request, member.user, backend="django.contrib.auth.backends.ModelBackend")
            return redirect("event_home", member.event.slug)
    return render(request, "staff/join.html", {"form": form})


def _member(event: Event, pk: int) -> Membership:
    return get_object_or_404(event.staff.select_related("user"), pk=pk)
