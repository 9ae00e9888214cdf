"""One scan as the camera desk shows it: its hands in words, and the one question to ask now."""

from typing import Any, NamedTuple

from scoring import Award, Rules
from scoring.sheets.groups import Choice, Doubt, Group
from scoring.sheets.marks import Reading
from scoring.sheets.ruled import numbered_hands
from scoring.text.sides import SIDES, naming
from tournament.base.digests import digest
from tournament.models import Event, Match, Scan
from tournament.pages.scans.outlines import closeup, outlines, state_of
from tournament.printing.scan.form import form_named
from tournament.subjects.draws.seats import players_at
from tournament.subjects.floor.ruling_words import on_the_sheet
from tournament.subjects.scans.judging import Finding, Judgment, judge
from tournament.subjects.sheets.readings import boston_words
from tournament.subjects.sheets.versions import result_words

_LETTERS = {side: side for side in SIDES}  # as on the paper
_FINDINGS = {
    Finding.VOID: "A void sheet",
    Finding.OTHER_EVENT: "Another event's sheet",
    Finding.NOT_DRAWN: "Not a sheet of this draw",
    Finding.DIFFERS: "This picture differs",
}
_FOOT = {"time": ("Time was called", "Time not called"), "winner": ("Winner marked: {}", "No winner marked")}


class Cell(NamedTuple):
    question: str
    name: str
    words: str
    state: str


class Line(NamedTuple):
    label: str
    cells: list[Cell]
    award: Award | None


class Question(NamedTuple):
    name: str  # as an answer gives it
    place: str
    message: str
    choices: list[Choice]


def showing(event: Event, scan: Scan, changing: str = "") -> dict[str, Any]:
    """`changing` is the question of a group that a person has picked, which then comes before any doubt."""
    judgment = judge(scan)
    match, reading, form = judgment.match, judgment.reading, form_named(scan.form)
    assert reading is not None
    picked = next((each for each in reading.groups if each.question == changing and scan.is_waiting), None)
    doubt = _to_change(picked) if picked else next(iter(judgment.doubts), None)
    question = doubt and _question(judgment, reading, doubt)
    is_asked = any(each.message == judgment.message for each in judgment.doubts)
    # The winner's circle is clear, and the points go against it: either may be the slip.
    is_contested = bool(doubt and not picked and doubt.column == "winner") and any(
        group.column == "winner" and group.is_sure and group.value for group in reading.groups
    )
    return {
        "scan": scan,
        "judgment": judgment,
        "message": "" if is_asked else judgment.message,
        "match": match,
        "page": form.page,
        "outlines": outlines(form, reading.groups),
        "picked": picked,
        "question": question,
        "doubts": [_question(judgment, reading, each) for each in judgment.doubts],
        "is_contested": is_contested,
        "may_need_form": doubt and not picked and (doubt.column in ("note", "signed") or not doubt.choices),
        "closeup": doubt and closeup(form, doubt),
        "lines": _lines(reading, event.rules),
        "foot": [_cell(group) for group in reading.groups if not group.hand],
        "score": reading.score,
        # A person must have had time to see all of this before a key counts.
        "sight": digest((scan.pk, str(scan.at), scan.is_waiting, judgment.stamp, question)),
        **(_table(event, match, reading) if match else {}),
    }


def _table(event: Event, match: Match, reading: Reading) -> dict[str, Any]:
    score = reading.score
    sides = zip(players_at(match).items(), match.sides, (score.points_a, score.points_b), strict=True)
    return {
        "sides": [(side, team, players, points) for (side, players), team, points in sides],
        "rulings": on_the_sheet(match, event.rules),
        "result": result_words(match, score) if score.winner else "",
        "bostons": boston_words(score).removeprefix(". "),
    }


def _to_change(group: Group) -> Doubt:
    name = naming(group.name, _LETTERS)
    return group.doubt(
        f"Change {name}. It is now: {_cell(group).words}." if group.is_sure else group.why_unsure
    )


def _question(judgment: Judgment, reading: Reading, doubt: Doubt) -> Question:
    match = judgment.match
    teams = {side: f"{side}: {match.side(side)}" for side in SIDES} if match else _LETTERS
    choices = [
        each._replace(label=naming(each.label, teams if doubt.column in ("bidder", "winner") else _LETTERS))
        for each in doubt.choices
    ]
    if doubt.hand and doubt.question != "covered":  # which names its own hands
        place = "Tie-break" if doubt.hand == reading.tiebreak_row else f"Hand {doubt.hand}"
    else:
        place = _FINDINGS.get(judgment.finding, "") if doubt.message == judgment.message else ""
    return Question(doubt.question, place, naming(doubt.message, _LETTERS), choices)


def _lines(reading: Reading, rules: Rules) -> list[Line]:
    labels = [label for _, _, label in numbered_hands(reading.score.entry.hands, rules)]
    awards = [award if award.words else None for award in reading.score.hands]
    # The scorer adds a row of its own for a ruled hand that the paper lacks.
    count = max(len(reading.rows), len(awards))
    return [
        Line(
            labels[place] if place < len(labels) else "",
            [_cell(group) for group in reading.groups if group.hand in reading.rows[place : place + 1]],
            awards[place] if place < len(awards) else None,
        )
        for place in range(count)
    ]


def _cell(group: Group) -> Cell:
    name, value = naming(group.name, _LETTERS), group.value
    if not group.is_sure:
        words = "?" if group.hand else f"{name[0].upper()}{name[1:]}?"
    elif group.column == "signed":
        words = f"{next(iter(group.inks)).value} agreed" if value else f"{name} not marked"
    elif not group.hand:
        words = _FOOT[group.column][not value].format(value)
    elif value and group.column == "books":
        words = f"{value} book{'s' * (value != '1')}"
    elif group.column == "honors_a":
        words = f"{name}: {value or 'not marked'}"
    else:
        words = "Boston" if value == "boston" else value or "none"
    return Cell(group.question, name, words, state_of(group))
