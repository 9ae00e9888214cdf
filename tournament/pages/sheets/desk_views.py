"""The desk: a page that stays put, and the small answers that desk.js asks of it."""

from dataclasses import replace
from functools import partial
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from scoring import Entry, Hand, score_sheet
from scoring.text.sides import SIDES, naming
from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.day.handing_back import hand_back, may_hand_back
from tournament.day.sheets import ReasonNeeded, SheetChanged, SheetProblems, Unsigned, dispute_sheet
from tournament.models import Event, Level, Match, Role, Scan
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.sheets.corrections import ToConfirm, save_or_correct
from tournament.pages.sheets.forms import TypedSheet, columns, rows
from tournament.pages.sheets.pictures import keeping_picture, typed_from_scan
from tournament.pages.sheets.verdicts import verdict
from tournament.subjects.draws.new_sheets import new_sheets
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.draws.seats import players_at
from tournament.subjects.draws.stakes import stakes_of
from tournament.subjects.floor.room import newest_game, read_room, seated_since
from tournament.subjects.floor.rounds import round_reached
from tournament.subjects.floor.ruling_words import on_the_sheet
from tournament.subjects.floor.watch import watch
from tournament.subjects.phones.tapped import tapped_at
from tournament.subjects.scans.judging import scan_of
from tournament.subjects.sheets.board import board
from tournament.subjects.sheets.lookups import find_sheet
from tournament.subjects.sheets.readings import boston_words, read_out
from tournament.subjects.sheets.versions import result_words, ruled_hands

Answer = dict[str, Any]
_CROWDED = 6  # cells in a hand, from which they are set narrower to fit a laptop
_DEPTH_NAMES = {"totals": "Totals", "hands": "Hand by hand", "points": "Points of each hand"}


@staff_page(Role.SCOREKEEPER)
@require_safe
@ensure_csrf_cookie
def desk(request: StaffRequest, event: Event) -> HttpResponse:
    levels = list(event.reached_levels())
    asked = whole_number(request.GET.get("level"))
    level = next((level for level in levels if level.number == asked), levels[-1])
    rounds, reached = board(level), round_reached(event)
    context = {
        "event": event,
        "levels": levels,
        "level": level,
        "rounds": rounds,
        "playing": reached.number if reached and reached.level == level and not reached.ended else None,
        "watch": watch(event),
        "pictures": Scan.objects.waiting().filter(event=event).count(),
        "all_in": rounds and all(each.count_in == len(each.tiles) for each in rounds),
    }
    if room := read_room(level):
        context |= {"room": room, "new_sheets": new_sheets(level).count(), "rounds": rounds[::-1]}
    if request.headers.get("HX-Request"):
        return render(request, "sheets/board.html", context)
    context["has_camera"] = event.prints_scan_sheets or event.scans.exists()
    context["has_set_aside"] = event.levels.filter(state=Level.State.SET_ASIDE).exists()
    return render(request, "sheets/desk.html", context)


@staff_page(Role.SCOREKEEPER)
@require_safe
def open_sheet(request: StaffRequest, event: Event) -> HttpResponse:
    try:
        match = find_sheet(event, request.GET.get("sheet", ""))
        from_scan = typed_from_scan(event, match, request.GET.get("scan"))
    except Refused as refusal:
        return JsonResponse({"refused": str(refusal)})
    typed = from_scan or TypedSheet(Entry())
    if not from_scan and (stored := match.sheet):
        entry = stored.entry
        excuse = entry.reason or next((hand.reason for hand in entry.hands if hand.reason), "")
        excused = bool(excuse) and stored.as_written and request.actor.is_director
        signed = match.is_in and stored.signed  # as was said when it went in
        typed = TypedSheet(replace(entry, reason=""), stored.version, signed=signed, as_written=excused)
    return JsonResponse(_form(request, match, typed))


@staff_page(Role.SCOREKEEPER)
@require_POST
def enter_sheet(request: StaffRequest, event: Event) -> HttpResponse:
    """Checks, swaps, parks, hands back or saves the typed sheet, as `do` says. The form in the browser keeps its text."""
    try:
        match = find_sheet(event, request.POST.get("sheet", ""))
    except Refused as refusal:
        return JsonResponse({"refused": str(refusal)})
    typed = TypedSheet.read(request.POST, event.rules)
    steps = {"check": _check, "swap": _swap, "park": _park, "tapped": _take_the_taps, "back": _hand_back}
    step = steps.get(request.POST.get("do", ""), _save)
    try:
        answer = step(request, match, typed)
    except SheetProblems as refusal:
        answer = {"verdict": verdict(match, refusal.score, saving=True)}
    except SheetChanged as refusal:
        answer = {"choice": _both_versions(match, typed, refusal)}
    except Unsigned as refusal:
        check = request.event.words(
            "Not saved yet. If both teams signed, press the period key (.) and Enter."
        )
        answer = {"refused": f"{check} {refusal}", "field": "signed"}
    except Refused as refusal:
        needs_reason = isinstance(refusal, ReasonNeeded) or (typed.as_written and not typed.reason.strip())
        answer = {"refused": str(refusal), "field": "reason" if needs_reason else ""}
    if not answer.keys() & {"done", "verdict"}:  # Enter may have come before the last check did
        answer |= _check(request, match, typed)
    return JsonResponse(answer)


def _check(request: StaffRequest, match: Match, typed: TypedSheet) -> Answer:
    return _judged(request, match, typed, ruled_hands(match))


def _judged(request: StaffRequest, match: Match, typed: TypedSheet, ruled: dict[int, Hand]) -> Answer:
    entry = replace(typed.entry, reason=typed.reason.strip() if typed.as_written else "")
    return {"verdict": verdict(match, score_sheet(entry, request.event.rules, ruled))}


def _swap(request: StaffRequest, match: Match, typed: TypedSheet) -> Answer:
    return _form(request, match, replace(typed, entry=typed.entry.swapped()))


def _take_the_taps(request: StaffRequest, match: Match, typed: TypedSheet) -> Answer:
    tapped = tapped_at(match)
    if tapped is None:
        raise Refused("The table's phones no longer hold this sheet. Close it, and open it again.")
    return _form(
        request, match, TypedSheet(tapped.entry, match.version, reason=typed.reason, scan=typed.scan)
    )


def _park(request: StaffRequest, match: Match, typed: TypedSheet) -> Answer:
    problems = score_sheet(typed.entry, request.event.rules, ruled_hands(match)).problems
    why = typed.reason.strip() or (problems[0].message if problems and not typed.entry.is_empty else "")
    if not why:
        raise ReasonNeeded("Say in a few words what is in dispute, then press Enter to park it.")
    park = partial(
        dispute_sheet, match, by=request.actor, why=why, entry=typed.entry, expected_version=typed.expected
    )
    keeping_picture(request.event, typed, park)
    return {"done": f"Parked as disputed. {_place(match)}: {why}", "state": "disputed"}


def _hand_back(request: StaffRequest, match: Match, typed: TypedSheet) -> Answer:
    score = score_sheet(typed.entry, request.event.rules, ruled_hands(match))
    # A sheet that a team refused to sign is often unfinished, but that is not what is wrong with it.
    problems = [each.message for each in score.problems if not (each.unfinished and match.is_disputed)]
    numbers = {side: match.side(side).numbers for side in SIDES}
    why = typed.reason.strip() or (
        naming(problems[0], numbers) if problems and not typed.entry.is_empty else ""
    )
    if not why:
        raise ReasonNeeded(
            request.event.words(
                "Tell the teams in a few words what is wrong, then press Enter to hand it back."
            )
        )
    hand_back(match, by=request.actor, problem=why, expected_version=typed.expected)
    state = "disputed" if match.sheet else "missing"
    return {"done": f"Handed back to both phones. {_place(match)}: {why}", "state": state}


def _save(request: StaffRequest, match: Match, typed: TypedSheet) -> Answer:
    level = match.round.level
    mark = newest_game(level) if by_table(level) else None
    try:
        sheet, followed = save_or_correct(request, match, typed)
    except ToConfirm as question:
        return {"choice": question.html}
    done = "Already in, and the same" if sheet.version == match.version else "Saved"
    words = f"{done}. {_place(match)}: {result_words(match, sheet)}{boston_words(sheet)}."
    if not (sheet.signed or sheet.entry.forfeit):
        words += " It is marked as not signed."
    seated = [] if mark is None else seated_since(level, mark)
    return {"done": " ".join([words, *followed]), "state": "in", "next": seated}


def _place(match: Match) -> str:
    return f"{match.round}, table {match.table}"


def _form(request: StaffRequest, match: Match, typed: TypedSheet) -> Answer:
    rules, ruled = request.event.rules, ruled_hands(match)
    usual = [depth for depth in _DEPTH_NAMES if depth in rules.game.depths]
    context = {
        "event": request.event,
        "match": match,
        "stake": stakes_of(match.round.level).get(match.pk),
        "typed": typed,
        "entry": typed.entry,
        "rules": rules,
        "columns": columns(rules),
        "rows": rows(typed.entry, rules, ruled),
        "depths": [(depth, _DEPTH_NAMES[depth]) for depth in dict.fromkeys([*usual, "totals"])],
        "is_crowded": len(rules.fields) >= _CROWDED,
        "rulings": on_the_sheet(match, rules),
        "tapped": tapped_at(match) if typed.entry.is_empty or match.sheet else None,
        "picture": match.sheet and scan_of(match.sheet),
        "waiting": Scan.objects.waiting().filter(event=request.event, number=match.number or 0).first(),
        "may_hand_back": may_hand_back(match),
        "sides": [
            (side, team, players)
            for (side, players), team in zip(players_at(match).items(), match.sides, strict=True)
        ],
        "is_director": request.actor.is_director,
        "stored": match.sheet and match.is_in and result_words(match, match.sheet),
    }
    return {"form": render_to_string("sheets/form.html", context), **_judged(request, match, typed, ruled)}


def _both_versions(match: Match, typed: TypedSheet, refusal: SheetChanged) -> str:
    rules, theirs = match.round.level.event.rules, refusal.current
    context = {
        "current": theirs,
        "theirs": read_out(match, theirs.entry, rules, theirs),
        "yours": read_out(match, typed.entry, rules),
    }
    return render_to_string("sheets/conflict.html", context)
