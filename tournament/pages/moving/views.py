"""Saving an event as a file, and bringing one in."""

from io import BytesIO

from django.contrib import messages
from django.http import FileResponse, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render

from tournament.base.text import whole_number
from tournament.files.moving.arriving import AlreadyHere, import_event, preview_import
from tournament.files.moving.comparing import Holding
from tournament.files.moving.event_file import SUFFIX, EventFile, unpack
from tournament.files.moving.leaving import HOLDS_CONTACTS, export_event, left_behind
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, director_page, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on, tell
from tournament.pages.common.uploads import carrying
from tournament.pages.moving.forms import EventFileForm
from tournament.subjects.signups.opening import is_under_way
from tournament.subjects.staff.roles import actor_for

LISTED_CHANGES = 200


@staff_page()
def save_event(request: StaffRequest, event: Event) -> HttpResponseBase:
    if request.method == "POST":
        with refusals_as_messages(request):
            data = export_event(event, by=request.actor, close_signup="close_signup" in request.POST)
            return FileResponse(
                BytesIO(data),
                as_attachment=True,
                filename=event.slug + SUFFIX,
                content_type="application/octet-stream",
            )
    context = {
        "event": event,
        "contacts": HOLDS_CONTACTS,
        "has_signup": is_under_way(event),
        "left_behind": left_behind(event),
    }
    return render(request, "moving/save.html", context)


@director_page
def bring_in(request: StaffRequest) -> HttpResponse:
    form = EventFileForm(request.POST, request.FILES) if request.method == "POST" else EventFileForm()
    if form.is_valid():
        with refusals_on(form):
            content = form.content()
            file = unpack(BytesIO(content))
            if "answer" in request.POST and (done := _bring_in(request, file)):
                return done
            return _preview(request, file, content)
    return render(request, "moving/choose.html", {"form": form})


def _bring_in(request: StaffRequest, file: EventFile) -> HttpResponse | None:
    """Nothing, if the event here is not as the preview had it."""
    seen = whole_number(request.POST["answer"])
    try:
        arrival = import_event(
            file, by=actor_for(request.user), director=request.user, expected_revision=seen
        )
    except AlreadyHere as here:
        if not here.copy.is_this_file:
            return None
        messages.success(request, f"“{here.copy.event}” is here, as the file has it.")
        return redirect("event_home", here.copy.event.slug)
    kept = " The copy that was here is kept under Backups." if arrival.replaced else ""
    messages.success(request, " ".join([f"Brought in “{arrival.event}”.{kept}", *arrival.notes]))
    tell(request, arrival.warnings, messages.WARNING)
    return redirect("event_home", arrival.event.slug)


def _preview(request: StaffRequest, file: EventFile, content: bytes) -> HttpResponse:
    arrival = preview_import(file, by=actor_for(request.user), director=request.user)
    copy, sides = arrival.replaced, [("In the file", Holding.of(file.rows))]
    context = {
        "arrival": arrival,
        "moved": arrival.event,
        "copy": copy,
        "made": file.made,
        "sides": [*sides, ("Here now", copy.holding)] if copy else sides,
        "team": arrival.event.words("team"),
        "listed": copy.losses.changes[:LISTED_CHANGES] if copy else [],
        "carried": carrying(content),
        "stale": "answer" in request.POST,
    }
    return render(request, "moving/preview.html", context)
