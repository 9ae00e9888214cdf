"""The list of events, an event's home page, and its log."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from tournament.models import Event, Role
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.events.listing import listings
from tournament.pages.events.next_step import next_step
from tournament.pages.events.tables import LogTable
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.floor.watch import watch
from tournament.subjects.sheets.board import board
from tournament.subjects.staff.roles import events_of, may_start_events
from tournament.subjects.standings.public import champion


@never_cache
@login_required
def events(request: StaffRequest) -> HttpResponse:
    mine, wanted = events_of(request.user), _wanted(request)
    context = {
        "listings": listings(mine, request.GET, wanted),
        "wanted": wanted,
        "has_events": mine.exists(),
        "has_own": mine.filter(made_up=False).exists(),
        "may_start": may_start_events(request.user),
        "has_demo": Event.objects.filter(slug="demo").exists(),
    }
    return render(request, "events/list.html", context)


@staff_page(Role.FLOOR, Role.SCOREKEEPER, Role.DOOR)
def home(request: StaffRequest, event: Event) -> HttpResponse:
    if request.role == Role.DOOR:
        return redirect("money_door", event.slug)
    level = event.current_level()
    rounds = board(level) if level else []
    context = {
        "event": event,
        "level": level,
        "levels": event.planned_levels(),
        "rounds": [] if level and by_table(level) else rounds,  # a round's count says little there
        "watch": watch(event),
        "step": next_step(event, rounds),
        "champion": champion(event),
    }
    return render(
        request, "events/today.html" if request.headers.get("HX-Request") else "events/home.html", context
    )


@staff_page()
def log(request: StaffRequest, event: Event) -> HttpResponse:
    wanted = _wanted(request)
    table = LogTable(event.log.filter(text__icontains=wanted) if wanted else event.log.all())
    table.show_page(request.GET.get("page"), per_page=100)
    return render(request, "events/log.html", {"event": event, "table": table, "wanted": wanted})


def _wanted(request: StaffRequest) -> str:
    return request.GET.get("find", "").replace("\0", "").strip()
