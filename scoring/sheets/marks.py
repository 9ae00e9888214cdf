"""From the marks that a camera saw, and a person's answers, to an Entry and the doubts that are left.

The rules may raise a doubt and never settle one: an unsure group is empty in the Entry until a person answers.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from scoring.hands.entries import Entry, Hand
from scoring.hands.results import Score
from scoring.rules.rule_book import Rules
from scoring.sheets.circles import Columns, Ink, hand_columns
from scoring.sheets.groups import NONE, NONE_KEY, Answers, Choice, Doubt, Group, Inks, all_of, groups_of
from scoring.sheets.marked_rows import (
    AS_ORDINARY,
    AS_TIEBREAK,
    EACH,
    LEAVE_OUT,
    MarkedRow,
    doubts_of_rows,
    rows_in_use,
    standing_answers,
)
from scoring.sheets.ruled import scoring_rulings
from scoring.sheets.scorer import score_sheet
from scoring.text.problems import Problem
from scoring.text.sides import say

_SPARE = "The tie-break row is an ordinary hand"
_MEANING = {"kind", "honors_a"}  # with one of these more or less, a bid's number is another bid
_OTHER_GAME = (
    "This sheet was printed for another game, or before the rule on honors changed. Type it at the desk."
)


@dataclass(frozen=True)
class Reading:
    entry: Entry
    score: Score  # its `hands` go with the entry's; it has no winner while the play is in doubt
    rows: tuple[int, ...]  # the row on the paper of each of the entry's hands
    tiebreak_row: int
    groups: tuple[Group, ...]  # all of the paper's, so that any can be changed
    doubts: tuple[Doubt, ...]
    signed: bool  # by both teams
    note: Ink
    answers: Answers


def read_marks(
    inks: Inks, note: Ink, answers: Answers, rules: Rules, ruled: Mapping[int, Hand] | None = None
) -> Reading:
    """`inks` has every circle of the sheet as it was printed, whatever the rules are today."""
    rulings, today = scoring_rulings(ruled or {}, rules), hand_columns(rules)
    inks = _without_unused_honors(inks, today)
    answers = standing_answers(inks, answers, rulings)
    groups = groups_of(inks, answers)
    foot = {group.question: group for group in groups if not group.hand}
    last = max(group.hand or 0 for group in groups)
    rows = rows_in_use(groups, answers, rulings)
    entry = Entry(tuple(row.hand for row in rows), bool(foot["time"].value), winner=foot["winner"].value)
    score = score_sheet(entry, rules, ruled)

    doubts = doubts_of_rows(rows, rulings)
    first_open = doubts[0].hand if doubts else None
    if first_open or not foot["time"].is_sure:
        doubts = [*_before(first_open or last, score.problems, rows, rules), *doubts]
    else:
        doubts = [_about(problem, rows, foot, groups, rules) for problem in score.problems]
    doubts += [group.doubt(group.why_unsure) for group in foot.values() if not group.is_sure]
    if any(doubt.column != "signed" for doubt in doubts):
        score = replace(score, winner=None)
    signatures = [group for group in foot.values() if group.column == "signed"]
    doubts += [
        group.doubt(say("{} is not marked. If they did not agree, type the sheet.", group.name))
        for group in signatures
        if group.is_sure and not group.value
    ]
    if note != Ink.EMPTY and "note" not in answers:
        doubts.append(_note_doubt(note))
    doubts = _with_one_for_the_cover(doubts, groups, rows, answers, last)
    if not today or _MEANING & today.keys() != _MEANING & {group.column for group in groups}:
        doubts, score = [Doubt(_OTHER_GAME)], replace(score, winner=None)
    return Reading(
        entry,
        score,
        tuple(row.number for row in rows),
        last,
        tuple(groups),
        tuple(doubts),
        all(group.value for group in signatures),
        note,
        answers,
    )


def answered(reading: Reading, question: str, value: str) -> dict[str, str] | None:
    """The answers that this choice gives. None if the reading does not offer it."""
    offers = [(each.question, each.choices) for each in reading.doubts]
    offers += [(each.question, each.choices) for each in reading.groups]
    for choice in (choice for asked, choices in offers if asked == question for choice in choices):
        if choice.value == value:
            return {question: value, **dict(choice.also)}
    return None


def _without_unused_honors(inks: Inks, today: Columns) -> Inks:
    """Where honors have ceased to count since the printing, players leave their column empty."""
    if "honors_a" in today or any(
        ink != Ink.EMPTY for each, ink in inks.items() if each.column == "honors_a"
    ):
        return inks
    return {circle: ink for circle, ink in inks.items() if circle.column != "honors_a"}


def _row_of(problem: Problem, rows: Sequence[MarkedRow]) -> MarkedRow | None:
    """The scorer adds a row of its own for a ruled hand that the paper lacks."""
    return rows[problem.hand - 1] if problem.hand and problem.hand <= len(rows) else None


def _before(end: int, problems: Sequence[Problem], rows: Sequence[MarkedRow], rules: Rules) -> list[Doubt]:
    """What the rules object to above an open doubt. Anything else may only follow from it."""
    return [
        _about_a_row(problem, row, rules)
        for problem in problems
        if (row := _row_of(problem, rows)) and row.number < end and not (row.is_blank or row.is_tiebreak)
    ]


def _about(
    problem: Problem,
    rows: Sequence[MarkedRow],
    foot: Mapping[str, Group],
    groups: Sequence[Group],
    rules: Rules,
) -> Doubt:
    if row := _row_of(problem, rows):
        return _about_a_row(problem, row, rules)
    if problem.field == "winner":
        return foot["winner"].doubt(problem.reason)
    if problem.field == "time_called":  # players who spoil a row go on in the tie-break's
        spare = [row.offered_elsewhere(AS_ORDINARY) for row in rows if row.is_tiebreak][:1]
        return foot["time"].doubt(problem.reason, *(each._replace(label=_SPARE) for each in spare))
    if problem.code == "tiebreak-missing":
        last = max(group.hand or 0 for group in groups)
        circles = tuple(circle for group in groups if group.hand == last for circle in group.inks)
        return Doubt(problem.reason, last, circles=circles)
    return Doubt(problem.message)


def _about_a_row(problem: Problem, row: MarkedRow, rules: Rules) -> Doubt:
    if problem.code in ("hand-too-many", "tiebreak-unneeded"):
        return row.doubt(problem.reason, LEAVE_OUT, AS_ORDINARY if row.is_tiebreak else AS_TIEBREAK)
    if problem.code == "against-ruling":
        return row.doubt(problem.reason, row.take_the_ruling)
    groups = {group.column: group for group in row.groups}
    column = {"bid": "number", "honors_b": "honors_a"}.get(problem.field, problem.field)
    if column == "number" and "kind" in groups:
        column = "number" if groups["kind"].value in ("", *hand_columns(rules).get("kind", ())) else "kind"
    return groups[column].doubt(problem.reason) if column in groups else row.doubt(problem.reason)


def _note_doubt(note: Ink) -> Doubt:
    message = (
        "The box for a tech or a note is hidden. Look at it on the paper."
        if note == Ink.COVERED
        else "Something is written in the box for a tech or a note. If it changes the score, type the sheet."
    )
    return Doubt(message, None, "note", "note", (Choice(NONE_KEY, "It changes nothing", NONE),))


def _with_one_for_the_cover(
    doubts: list[Doubt], groups: Sequence[Group], rows: Sequence[MarkedRow], answers: Answers, last: int
) -> list[Doubt]:
    """A thumb over several groups is asked about once, before anything in the rows that it touches."""
    in_use = {None, *(row.number for row in rows)}
    hidden = [
        each for each in groups if each.hand in in_use and not each.is_sure and each.showing(Ink.COVERED)
    ]
    if len(hidden) < 2 or "covered" in answers:
        return doubts
    hands = list(dict.fromkeys(group.hand for group in hidden if group.hand))
    places = ["the tie-break" if hand == last else f"hand {hand}" for hand in hands]
    places = places if len(places) < 4 else [f"{places[0]} to {places[-1]}"]
    places += ["the foot"] * any(not group.hand for group in hidden)
    cover = Doubt(
        f"Part of the sheet is hidden, in {all_of(places)}. Show it again, or look at the paper.",
        hands[0] if hands else None,
        question="covered",
        choices=(Choice(NONE_KEY, "Nothing is marked there", NONE), EACH),
        circles=tuple(circle for group in hidden for circle, ink in group.inks.items() if ink == Ink.COVERED),
    )
    questions = {group.question for group in hidden}
    return [cover, *(each for each in doubts if each.hand not in hands and each.question not in questions)]
