"""From the marks that a camera saw, and a person's answers, to an Entry and the doubts that are left.

The rules may raise a doubt and never settle one: an unsure group is empty in the Entry until a person answers.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from scoring.hands.entries import Entry, Hand
from scoring.hands.results import Score
from scoring.rules.rule_book import Rules
from scoring.sheets.circles import Ink
from scoring.sheets.groups import (
    NONE,
    NONE_KEY,
    YES_KEY,
    Answers,
    Choice,
    Doubt,
    Group,
    Inks,
    all_of,
    groups_of,
    label,
)
from scoring.sheets.ruled import TIEBREAK, scoring_rulings
from scoring.sheets.scorer import score_sheet
from scoring.text.problems import Problem
from scoring.text.sides import joined, say

EACH = Choice("G", "Go through it mark by mark", "each")
LEAVE_OUT = Choice("L", "Leave this row out", "out")
AS_TIEBREAK = Choice("T", "It is the tie-break hand", "tiebreak")
AS_ORDINARY = Choice("H", "It is an ordinary hand", "hand")


@dataclass(frozen=True)
class Reading:
    entry: Entry
    score: Score  # its `hands` go with the entry's; it has no winner while the play is in doubt
    rows: tuple[int, ...]  # the row on the paper of each of the entry's hands
    tiebreak_row: int
    groups: tuple[Group, ...]  # all of the paper's, so that any can be changed
    doubts: tuple[Doubt, ...]
    signed: bool  # by both teams


@dataclass(frozen=True)
class _Row:
    number: int
    groups: tuple[Group, ...]
    answer: str
    is_last: bool

    @property
    def is_tiebreak(self) -> bool:
        return self.answer == AS_TIEBREAK.value or (self.is_last and self.answer != AS_ORDINARY.value)

    @property
    def is_marked(self) -> bool:
        return any(group.value or (not group.is_sure and group.showing(Ink.MADE)) for group in self.groups)

    @property
    def is_blank(self) -> bool:
        return all(group.is_sure and not group.value for group in self.groups)

    @property
    def hand(self) -> Hand:
        cells = {group.column: group.value for group in self.groups}
        bid = cells.pop("number"), cells.pop("kind")
        # A number alone would be taken for uptown.
        return Hand(bid=" ".join(bid) if all(bid) else "", tiebreak=self.is_tiebreak).with_cells(cells)

    def doubt(self, message: str, *choices: Choice) -> Doubt:
        circles = tuple(circle for group in self.groups for circle in group.inks)
        return Doubt(message, self.number, "", str(self.number), choices, circles)


def read_marks(
    inks: Inks, note: Ink, answers: Answers, rules: Rules, ruled: Mapping[int, Hand] | None = None
) -> Reading:
    """`inks` has every circle of the sheet as it was printed, whatever the rules are today."""
    groups = groups_of(inks, answers)
    foot = {group.question: group for group in groups if not group.hand}
    last = max(group.hand or 0 for group in groups)
    rows = [
        _Row(number, tuple(own), answers.get(str(number), ""), number == last)
        for number, own in groupby(groups, key=lambda group: group.hand)
        if number and answers.get(str(number)) != LEAVE_OUT.value
    ]
    rulings = scoring_rulings(ruled or {}, rules)
    rows = _in_use(rows, max(rulings, default=0))
    entry = Entry(tuple(row.hand for row in rows), bool(foot["time"].value), winner=foot["winner"].value)
    score = score_sheet(entry, rules, ruled)

    doubts: list[Doubt] = []
    for place, row in enumerate(rows, 1):
        if row.is_blank and place not in rulings:
            if any(each.is_marked and not each.is_tiebreak for each in rows[place:]):
                doubts.append(row.doubt("This row is empty, but a later one is marked.", LEAVE_OUT))
        else:
            doubts += _row_doubts(row, is_ruled=(TIEBREAK if row.is_tiebreak else place) in rulings)
    unsure = [group.doubt(group.why_unsure) for group in foot.values() if not group.is_sure]
    doubts += _rule_doubts(score, rows, foot, [*doubts, *unsure])
    doubts += unsure
    if any(doubt.column != "signed" for doubt in doubts):
        score = replace(score, winner=None)
    signatures = [group for group in foot.values() if group.column == "signed"]
    doubts += [
        group.doubt(say("{} is not marked.", group.name))
        for group in signatures
        if group.is_sure and not group.value
    ]
    if note != Ink.EMPTY and "note" not in answers:
        doubts.append(_note_doubt(note))
    return Reading(
        entry,
        score,
        tuple(row.number for row in rows),
        last,
        tuple(groups),
        tuple(_with_one_for_the_cover(doubts, groups, rows, answers)),
        all(group.value for group in signatures),
    )


def answered(reading: Reading, question: str, value: str) -> dict[str, str] | None:
    """The answers that this choice gives. None if the reading does not offer it."""
    offers = [(each.question, each.choices) for each in reading.doubts]
    offers += [(each.question, each.choices) for each in reading.groups]
    for choice in (choice for asked, choices in offers if asked == question for choice in choices):
        if choice.value == value:
            return {question: value, **dict(choice.also)}
    return None


def _in_use(rows: Sequence[_Row], last_ruled: int) -> list[_Row]:
    """The ordinary rows as far as the last that has ink or a ruling, and the tie-break if it has ink."""
    used = [place for place, row in enumerate(rows, 1) if not row.is_blank and not row.is_last]
    end = max(*used, last_ruled, 0)
    return [
        row for place, row in enumerate(rows, 1) if not row.is_blank or (place <= end and not row.is_last)
    ]


def _row_doubts(row: _Row, *, is_ruled: bool) -> list[Doubt]:
    """A ruling fills what its row leaves empty, but half a bid cannot be held against it."""
    half_a_bid = any(group.value for group in row.groups if group.column in ("number", "kind"))
    unsure = [group for group in row.groups if not group.is_sure]
    unmarked = [
        group
        for group in row.groups
        if group.is_sure and not group.value and row.is_marked
        if not is_ruled or (half_a_bid and group.column in ("number", "kind"))
    ]
    struck = [group for group in unsure if group.showing(Ink.STRUCK)]
    if row.answer or not (len(struck) > 1 or len(unsure) + len(unmarked) > 2):
        out = LEAVE_OUT._replace(also=((str(row.number), LEAVE_OUT.value),), value=NONE)
        return [
            group.doubt(group.why_unsure)
            if group in unsure
            else group.doubt(say("Nothing is marked for {}.", group.name), out)
            for group in row.groups
            if group in unsure or group in unmarked
        ]
    if struck:
        message = "This row is crossed out, in whole or in part."
    elif unsure:
        message = "This row is not clear."
    else:
        message = say("Nothing is marked for {}.", all_of(group.name for group in unmarked))
    # A hand that was ruled on keeps its place, whatever is crossed out.
    empty = Choice(NONE_KEY, "Take the ruling", "ruled", tuple((each.question, NONE) for each in row.groups))
    return [row.doubt(message, *_as_it_looks(row), empty if is_ruled else LEAVE_OUT, EACH)]


def _as_it_looks(row: _Row) -> list[Choice]:
    values = [group.likeliest for group in row.groups]
    if not all(values):
        return []
    bidder, number, kind, ending = map(label, values)
    ending = f"{ending} books" if row.groups[-1].column == "books" else ending
    also = tuple((group.question, value) for group, value in zip(row.groups, values, strict=True))
    # Its value spells the hand out, so that it is never taken for what another picture shows.
    return [Choice(YES_KEY, say("{} bid {} {}, {}", bidder, number, kind, ending), " ".join(values), also)]


def _rule_doubts(
    score: Score, rows: Sequence[_Row], foot: Mapping[str, Group], asked: Sequence[Doubt]
) -> list[Doubt]:
    """What the rules object to, less whatever may only follow from a doubt that is open."""
    first_open = min((doubt.hand for doubt in asked if doubt.hand), default=None)
    is_settled = not first_open and foot["time"].is_sure
    doubts = []
    for problem in score.problems:
        row = rows[problem.hand - 1] if problem.hand and problem.hand <= len(rows) else None
        if row and (is_settled or not (row.is_tiebreak or (first_open and row.number >= first_open))):
            doubts.append(_about_a_row(problem, row))
        elif is_settled and problem.field in ("winner", "time_called"):
            doubts.append(foot[problem.field.removesuffix("_called")].doubt(problem.reason))
        elif is_settled:
            doubts.append(Doubt(problem.message))
    return doubts


def _about_a_row(problem: Problem, row: _Row) -> Doubt:
    if problem.code in ("hand-too-many", "tiebreak-unneeded"):
        other = AS_ORDINARY if row.is_tiebreak else AS_TIEBREAK
        return row.doubt(problem.reason, LEAVE_OUT, other)
    if problem.code == "against-ruling":
        empty = tuple((group.question, NONE) for group in row.groups)
        return row.doubt(problem.reason, Choice(NONE_KEY, "Take the ruling", "ruled", empty))
    groups = {group.column: group for group in row.groups}
    column = problem.field
    if column == "bid":
        column = "kind" if "no trump may not" in problem.reason else "number"
    return groups[column].doubt(problem.reason) if column in groups else row.doubt(problem.reason)


def _note_doubt(note: Ink) -> Doubt:
    message = (
        "The box for a tech or a note is hidden. Look at it on the paper."
        if note == Ink.COVERED
        else "Something is written in the box for a tech or a note. If it changes the score, type the sheet."
    )
    return Doubt(message, None, "note", "note", (Choice(NONE_KEY, "It changes nothing", NONE),))


def _with_one_for_the_cover(
    doubts: list[Doubt], groups: Sequence[Group], rows: Sequence[_Row], answers: Answers
) -> list[Doubt]:
    """A thumb over several groups is asked about once, before anything in the rows that it touches."""
    in_use = {None, *(row.number for row in rows)}
    hidden = [
        each for each in groups if each.hand in in_use and not each.is_sure and each.showing(Ink.COVERED)
    ]
    if len(hidden) < 2 or "covered" in answers:
        return doubts
    hands = list(dict.fromkeys(group.hand for group in hidden if group.hand))
    places = [f"{'rows' if hands[1:] else 'row'} {all_of(map(str, hands))}"] if hands else []
    places += ["the foot"] * any(not group.hand for group in hidden)
    cover = Doubt(
        f"Part of the sheet is hidden: {joined(places, ', and ')}. Show it again, or look at the paper.",
        hands[0] if hands else None,
        question="covered",
        choices=(Choice(NONE_KEY, "Nothing is marked there", NONE), EACH),
        circles=tuple(circle for group in hidden for circle, ink in group.inks.items() if ink == Ink.COVERED),
    )
    questions = {group.question for group in hidden}
    return [cover, *(each for each in doubts if each.hand not in hands and each.question not in questions)]
