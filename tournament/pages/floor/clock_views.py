"""The director's clock page."""

from typing import Any

from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.models import SIDES_OF_A_MATCH, Event, Match, PhoneSheet, Role, Round, Scan
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.floor.forms import AnnouncementForm, ExtraTimeForm
from tournament.pages.floor.lookups import find_round, find_table
from tournament.pages.floor.tables import TablesOut
from tournament.subjects.calendar.breaks import next_break
from tournament.subjects.calendar.timetable import timetable
from tournament.subjects.floor import clock_actions, clock_ahead, game_clocks
from tournament.subjects.floor.announcements import announce, take_down
from tournament.subjects.floor.calls import open_calls
from tournament.subjects.floor.clock import instant, room_clock, state_of
from tournament.subjects.floor.extra_time import tables_with_extra
from tournament.subjects.floor.rounds import read_floor

_MAY_CUT_SHORT = {"start": clock_actions.start_clock, "end": clock_actions.end_clock}
_BUTTONS = {
    "pause": clock_actions.pause_clock,
    "resume": clock_actions.resume_clock,
    "put_back": clock_actions.put_clock_back,
}


def server_time(request: HttpRequest) -> HttpResponse:
    """Every screen sets its countdown by this, whatever its own clock says."""
    now = instant(timezone.now())
    return HttpResponse(str(now), content_type="text/plain", headers={"Cache-Control": "no-store"})


@staff_page(Role.FLOOR)
def clock_page(request: StaffRequest, event: Event) -> HttpResponse:
    sent = request.POST.get("form")
    extra = ExtraTimeForm(request.POST if sent == "extra" else None)
    announcement_form = AnnouncementForm(request.POST if sent == "announcement" else None)
    if extra.is_valid():
        with refusals_on(extra):
            clock = room_clock(event)
            if clock is None:
                raise Refused("Start the clock first.")
            match, minutes = extra.table_in(clock.round), extra.cleaned_data["minutes"]
            clock_actions.give_extra_time(match, minutes, by=request.actor)
            messages.success(request, f"Table {match.table} has {minutes}:00 extra.")
            return redirect("clock", event.slug)
    if announcement_form.is_valid():
        with refusals_on(announcement_form):
            announce(event, announcement_form.cleaned_data["text"], by=request.actor)
            return redirect("clock", event.slug)
    return render(
        request,
        "floor/clock.html",
        {**_the_floor_now(event), "extra": extra, "announcement_form": announcement_form},
    )


@staff_page(Role.FLOOR)
@require_POST
def press(request: StaffRequest, event: Event) -> HttpResponse:
    """The clock page's buttons, with which nothing is typed."""
    sent = request.POST
    with refusals_as_messages(request):
        if cutting := _MAY_CUT_SHORT.get(sent.get("do", "")):
            round_ = find_round(event, sent.get("round"))
            try:
                cutting(round_, by=request.actor, told=sent.getlist("told"))
            except clock_actions.CutsShort as cuts:
                context = {"event": event, "round": round_, "do": sent["do"], "cuts": cuts}
                return render(request, "floor/cut_short.html", context)
        elif action := _BUTTONS.get(sent.get("do", "")):
            action(find_round(event, sent.get("round")), by=request.actor)
        elif minutes := whole_number(sent.get("add")):
            round_, expected = find_round(event, sent.get("round")), whole_number(sent.get("expected"))
            clock_actions.add_time(round_, minutes, by=request.actor, expected_seconds=expected)
        elif number := whole_number(sent.get("start_ahead")):
            clock_ahead.start_ahead(event, number, by=request.actor)
        elif number := whole_number(sent.get("put_back_ahead")):
            clock_ahead.put_back_ahead(event, number, by=request.actor)
        elif sheets := [whole_number(each) or 0 for each in sent.getlist("start_game")]:
            game_clocks.start_games(event, sheets, by=request.actor)
        elif minutes := whole_number(sent.get("add_to_game")):
            game, key = whole_number(sent.get("game")) or 0, sent.get("expected", "")
            game_clocks.add_game_time(event, game, minutes, by=request.actor, expected_key=key)
        elif "put_game_back" in sent:
            game_clocks.put_game_back(event, whole_number(sent.get("game")) or 0, by=request.actor)
        elif "take_back" in sent:
            clock_actions.take_extra_time_back(find_table(event, sent.get("take_back")), by=request.actor)
        elif announcement := whole_number(sent.get("take_down")):
            take_down(event, announcement)
    return redirect("clock", event.slug)


def _the_floor_now(event: Event) -> dict[str, Any]:
    floor = read_floor(event)
    running = floor.running
    watched = floor.playing or (floor.clock.round if floor.clock else floor.round_in_play)
    out, with_extra = _tables_out(event, watched) if watched else [], tables_with_extra(event)
    games = game_clocks.games_in_play(floor.level) if floor.level and floor.by_table else []
    ahead = clock_ahead.clock_ahead(floor.level)
    clock = clock_ahead.state_ahead(ahead) if ahead else state_of(floor.clock, event, over=running is None)
    return {
        "ahead": ahead,
        "round_ahead": clock_ahead.round_ahead(floor.level),
        "games": games,
        "unstarted": [game.match.number for game in games if not game.clock],
        "event": event,
        "floor": floor,
        "clock": clock,
        "time_left": clock["state"] in ("running", "paused") and clock["left"] > 0,
        "watched": watched,
        "out": out,
        "tables_out": TablesOut(out, extra=with_extra).worded(event.words),
        "with_extra": with_extra,
        "today": timetable(event, from_now=True),
        "next_break": next_break(event),
        "announcements": event.announcements.all(),
    }


def _tables_out(event: Event, round_: Round) -> list[Any]:
    calling = Exists(open_calls(event).filter(match=OuterRef("pk"), away=False))
    tables = Match.objects.filter(round=round_).not_in().select_related(*SIDES_OF_A_MATCH).order_by("table")
    signed = Exists(PhoneSheet.objects.filter(number=OuterRef("number")).exclude(signed_a="", signed_b=""))
    pictured = Exists(Scan.objects.waiting().filter(event=event, number=OuterRef("number")))
    return list(tables.annotate(calling=calling, half_signed=signed, pictured=pictured))
