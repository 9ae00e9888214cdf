"""The director's pages about the teams' phones."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from tournament.laptop.hall.address import hall_url
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.codes import spaced
from tournament.pages.common.forms import refusals_as_messages
from tournament.pages.common.qr import qr_svg
from tournament.pages.phones.tables import TeamsTable
from tournament.subjects.events.actions import change_details
from tournament.subjects.phones.actions import revoke_code


@staff_page()
def phones(request: StaffRequest, event: Event) -> HttpResponse:
    if request.method == "POST":
        allow = request.POST.get("sheets") == "allow"
        with refusals_as_messages(request):
            if allow != event.phone_sheets:
                change_details(
                    event, by=request.actor, name=event.name, paper=event.paper, phone_sheets=allow
                )
        return redirect("phones", event.slug)
    table = TeamsTable(list(event.teams.with_players()), event.words, page=request.path)
    return render(request, "phones/phones.html", {"event": event, "table": table, "hall_url": hall_url()})


@staff_page()
def team_code(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    """One code to a page, so that the laptop can be turned to a player without showing anybody else's."""
    team = get_object_or_404(event.teams, number=number)
    if request.method == "POST":
        with refusals_as_messages(request):
            revoke_code(team, by=request.actor, old_code=request.POST.get("code", ""))
            messages.success(request, f"{team} has a new code. The old one no longer works.")
        return redirect("phone_code", event.slug, team.number)
    address = hall_url()
    context = {
        "event": event,
        "team": team,
        "code": spaced(team.code),
        "hall_url": address,
        "qr": qr_svg(address + reverse("team_page", args=[team.code])) if address else None,
    }
    return render(request, "phones/code.html", context)
