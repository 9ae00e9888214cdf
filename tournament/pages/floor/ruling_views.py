"""Ruling at a table, one ruling's own page, and the log of them all."""

from datetime import timedelta
from functools import partial
from math import ceil
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from scoring.rules.search import VOCABULARY, tech_terms
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.day.previews import Way
from tournament.day.rulings import make_ruling, overturn_ruling
from tournament.models import Event, ExtraTime, Match, Role, Ruling
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on, tell
from tournament.pages.common.late_teams import seating_late
from tournament.pages.common.previews import previewed, previews
from tournament.pages.floor.forms import OverturnForm
from tournament.pages.floor.lookups import find_table
from tournament.pages.floor.ruling_form import NO_TECH, RulingForm
from tournament.pages.floor.tables import RulingsTable
from tournament.subjects.floor import ruling_words
from tournament.subjects.floor.calls import open_call
from tournament.subjects.floor.clock import room_clock
from tournament.subjects.floor.clock_actions import give_extra_time
from tournament.subjects.floor.rounds import read_floor, why_phones_wait
from tournament.subjects.floor.rulings import draft_ruling, require_room_for, rulings_of, techs_on
from tournament.subjects.phones.tapped import tapped_at
from tournament.subjects.scans.judging import scan_of
from tournament.subjects.sheets.readings import read_out

_A_PAGE = 100
_REMOVAL = (
    "[It plays no further, takes no place and gets|They play no further, take no place and get] no refund."
)


@staff_page(Role.FLOOR)
@previews
def ruling_new(request: StaffRequest, event: Event) -> HttpResponse:
    """The address may carry the referee's answer: `sheet`, `tech`, `by` and `note`."""
    match = None
    if request.GET.get("sheet"):
        with refusals_as_messages(request):
            match = find_table(event, request.GET["sheet"])
    if match is None:
        return _choose_table(request, event)
    carried = {
        "tech": request.GET.get("tech") or (NO_TECH if match.is_disputed else None),
        "side": request.GET.get("by"),
        "note": request.GET.get("note"),
    }
    form = RulingForm(request.POST or None, match=match, rules=event.rules, initial=carried)
    if form.is_valid():
        decision, expected = form.decision(), whole_number(request.POST.get("expected"))
        rule = partial(make_ruling, match, decision, by=request.actor, expected_rulings=expected)
        with refusals_on(form):
            draft = draft_ruling(match, decision, by=request.actor)
            if draft.removal:
                way = Way(rule, event.words("Yes, remove the team"), note=event.words(_REMOVAL))
                ruling, notes = previewed(request, f"Remove {draft.against}?", [way], always=True)
            else:
                ruling, notes = rule()
            tell(request, notes, messages.WARNING)
            return redirect("ruling", event.slug, ruling.pk)
    return render(request, "floor/ruling_new.html", {**_table(event, match), "form": form})


@staff_page(Role.FLOOR)
def ruling_preview(request: StaffRequest, event: Event) -> HttpResponse:
    """What the ruling would do, while it is being chosen."""
    try:
        match = find_table(event, request.GET.get("sheet"))
        form = RulingForm(request.GET, match=match, rules=event.rules)
        if not form.is_valid():
            raise Refused(*(str(errors[0]) for errors in form.errors.values()))
        ruling = draft_ruling(match, form.decision(), by=request.actor)
        require_room_for(ruling, event.rules)
        context: dict[str, Any] = {
            "outcome": ruling_words.outcome(ruling, event.rules),
            "tapped": _tapped_for(ruling),
            "match": match,
        }
    except Refused as refusal:
        context = {"lacking": refusal.reasons}
    return render(request, "floor/ruling_preview.html", context)


@staff_page(Role.FLOOR)
@previews
def ruling_page(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    ruling, rules = get_object_or_404(rulings_of(event), pk=number), event.rules
    form = OverturnForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            overturn = partial(overturn_ruling, ruling, by=request.actor, reason=form.cleaned_data["reason"])
            if ruling.removal:
                notes = seating_late(
                    request, f"Bring back {ruling.against}", lambda joins: overturn(joins=joins)
                )
            else:
                notes = overturn()
            tell(request, notes, messages.WARNING)
            return redirect("ruling", event.slug, number)
    context = {
        "event": event,
        "ruling": ruling,
        "form": form,
        "tech": rules.tech(ruling.tech),
        "name": ruling_words.tech_name(ruling, rules),
        "outcome": ruling_words.outcome(ruling, rules),
        "standing_bid": ruling_words.standing_bid(ruling),
        "picture": ruling.match.sheet and scan_of(ruling.match.sheet),
        "held": _minutes_held(ruling),
        "extra": ExtraTime.objects.filter(match=ruling.match).first(),
    }
    return render(request, "floor/ruling.html", context)


@staff_page(Role.FLOOR)
@require_POST
def time_back(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    match = get_object_or_404(rulings_of(event), pk=number).match
    minutes, expected = (
        whole_number(request.POST.get("minutes")) or 0,
        whole_number(request.POST.get("expected")),
    )
    with refusals_as_messages(request):
        give_extra_time(match, minutes, by=request.actor, expected_seconds=expected)
        messages.success(request, f"Table {match.table} has {minutes}:00 extra.")
        return redirect("calls", event.slug)
    return redirect("ruling", event.slug, number)


@staff_page(Role.FLOOR)
def slip(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    from tournament.printing.ruling_slip import ruling_slip

    pdf = ruling_slip(event, get_object_or_404(rulings_of(event), pk=number))
    disposition = f'inline; filename="{event.slug}-ruling-{number}.pdf"'
    return HttpResponse(pdf, content_type="application/pdf", headers={"Content-Disposition": disposition})


@staff_page(Role.FLOOR)
def rulings_page(request: StaffRequest, event: Event) -> HttpResponse:
    table = RulingsTable(rulings_of(event).reverse(), event=event)
    table.show_page(request.GET.get("page"), per_page=_A_PAGE)
    return render(request, "floor/rulings.html", {"event": event, "table": table})


def _choose_table(request: StaffRequest, event: Event) -> HttpResponse:
    floor, asked = read_floor(event), whole_number(request.GET.get("round"))
    round_ = next((each for each in floor.rounds if each.number == asked), floor.round_in_play)
    tables = Match.objects.filter(round=round_).at_tables() if round_ else floor.tables_in_play()
    tables = tables.in_full().order_by("table")
    context = {"event": event, "floor": floor, "round": round_, "tables": tables}
    return render(request, "floor/choose_table.html", context)


def _table(event: Event, match: Match) -> dict[str, Any]:
    rules, here = event.rules, list(match.rulings.select_related("against"))
    written = match.sheet or tapped_at(match)
    return {
        "event": event,
        "match": match,
        "reading": read_out(match, written.entry, rules, match.sheet) if written else None,
        "prices_the_bid_called": rules.tech("bid-out-of-turn") is not None,
        "call": open_call(match),
        "too_early": why_phones_wait(match.round),
        "techs": [(tech, " ".join(sorted(tech_terms(tech)))) for tech in rules.techs],
        "vocabulary": VOCABULARY,
        "expected": len(here),
        "rulings_here": [(ruling, ruling_words.headline(ruling, rules)) for ruling in here],
        "records": [
            (team, [(ruling, ruling_words.tech_name(ruling, rules)) for ruling in techs_on(team)])
            for team in match.entrants
        ],
    }


def _tapped_for(ruling: Ruling) -> str:
    """The ruled hand as the table's phones have it. A hand in play is not tapped yet, so it may be a slip."""
    tapped = tapped_at(ruling.match) if ruling.written else None
    hands = tapped.draft.score.hands if tapped else ()
    return hands[ruling.hand - 1].words if 0 < ruling.hand <= len(hands) else ""


def _minutes_held(ruling: Ruling) -> int | None:
    """The playing time that the table lost to its call, to the minute. None if it is not on the clock."""
    match = ruling.match
    clock = room_clock(match.round.level.event)
    if clock is None or clock.round != match.round or clock.ended or match.sheet_id:
        return None
    call = match.calls.filter(closed=ruling.at).first()
    held = ruling.at - max(call.at, clock.started) if call else timedelta()
    held += min(clock.left(timezone.now()), timedelta())
    return min(max(ceil(held / timedelta(minutes=1)), 1), limits.ADDED_MINUTES)
