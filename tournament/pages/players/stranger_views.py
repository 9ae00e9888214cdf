"""Erasing somebody who has no player's record. It reaches every event, so it is the owner's."""

from dataclasses import asdict

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.models import SignupRequest
from tournament.pages.common.access import StaffRequest, owner_page
from tournament.pages.common.forms import refusals_on
from tournament.pages.players.change_forms import PersonForm, require_understood
from tournament.subjects.players.details import checked_person
from tournament.subjects.players.strangers import erase_stranger, mentions_of, record_of
from tournament.subjects.players.traces import is_label, people_of
from tournament.subjects.staff.roles import actor_for


@owner_page
def erase(request: StaffRequest) -> HttpResponse:
    """The name is typed, or is that at position `at` of a sign-up."""
    sent = SignupRequest.objects.filter(pk=whole_number(request.GET.get("signup")) or 0).first()
    asker = people_of(sent).get(whole_number(request.GET.get("at")) or 0) if sent else None
    if asker and is_label(asker.name):
        messages.info(request, "That name is erased already.")
        return redirect("players")
    asked = [sent.pk] if sent and asker else []
    form = PersonForm(asdict(asker) if asker else request.POST or None, initial=request.GET.dict())
    context: dict[str, object] = {"form": form}
    if form.is_bound and (asker or form.is_valid()):
        with refusals_on(form):
            person = asker or checked_person(form.person())
            if not asker and (" " not in person.name or is_label(person.name)):
                raise Refused("Give their first and last name. For one word alone, open their sign-up.")
            if record := record_of(person):
                messages.info(request, f"{record} has a record, so this is the page that erases them.")
                return redirect("player_erase", record.pk)
            context |= {"person": person, "found": mentions_of(person, asked)}
            if "erase" in request.POST:
                require_understood(request.POST)
                erase_stranger(person, asked, by=actor_for(request.user))
                messages.success(request, "The name and contacts are erased.")
                return redirect("players")
    return render(request, "players/erase_stranger.html", context)
