"""A row of circles: the hand that it says, and what to ask about it, in as few questions as will do."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from scoring.hands.entries import Hand
from scoring.sheets.circles import BID_COLUMNS, Ink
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
from scoring.sheets.ruled import TIEBREAK
from scoring.text.sides import WHO, joined, say

RULED = "ruled"
EACH = Choice("G", "Go through it mark by mark", "each")
LEAVE_OUT = Choice("L", "Leave this row out", "out")
AS_TIEBREAK = Choice("T", "It is the tie-break hand", "tiebreak")
AS_ORDINARY = Choice("H", "It is an ordinary hand", "hand")

_SAID = {
    "bidder": "{}",
    "number": " bid {}",
    "kind": " {}",
    "result": ", {}",
    "books": ", {} books",
    "honors_a": ", honors {} to {}",
}


@dataclass(frozen=True)
class MarkedRow:
    number: int  # on the paper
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
        bid = [cells.pop(column) for column in BID_COLUMNS if column in cells]
        # A number without its kind would be taken for uptown.
        return Hand(bid=" ".join(bid) if all(bid) else "", tiebreak=self.is_tiebreak).with_cells(cells)

    @property
    def take_the_ruling(self) -> Choice:
        """Empties the row, which keeps its place, for as long as the ruling stands."""
        also = tuple((each.question, RULED) for each in self.groups)
        return Choice(NONE_KEY, "Take the ruling", RULED, also)

    def offered_elsewhere(self, choice: Choice) -> Choice:
        """One of the row's own choices, for another question to offer."""
        return choice._replace(also=((str(self.number), choice.value),))

    def doubt(self, message: str, *choices: Choice) -> Doubt:
        circles = tuple(circle for group in self.groups for circle in group.inks)
        return Doubt(message, self.number, "", str(self.number), choices, circles)


def standing_answers(inks: Inks, answers: Answers, ruled: Collection[int]) -> Answers:
    """A row that was emptied for a ruling has its marks again once that is overturned."""
    if RULED not in answers.values():
        return answers
    emptied = {question: NONE if value == RULED else value for question, value in answers.items()}
    groups = groups_of(inks, emptied)
    rows = enumerate(rows_in_use(groups, emptied, ruled), 1)
    still = {row.number for place, row in rows if (TIEBREAK if row.is_tiebreak else place) in ruled}
    if TIEBREAK in ruled:
        still.add(max(group.hand or 0 for group in groups))
    lapsed = {group.question for group in groups if group.hand not in still}
    lapsed |= {str(group.hand) for group in groups if group.hand not in still}
    return {key: value for key, value in emptied.items() if answers[key] != RULED or key not in lapsed}


def rows_in_use(groups: Sequence[Group], answers: Answers, ruled: Collection[int]) -> list[MarkedRow]:
    """The ordinary rows as far as the last that has ink or a ruling, and the tie-break if it has ink."""
    last = max(group.hand or 0 for group in groups)
    rows = [
        MarkedRow(number, tuple(own), answers.get(str(number), ""), number == last)
        for number, own in groupby(groups, key=lambda group: group.hand)
        if number and answers.get(str(number)) != LEAVE_OUT.value
    ]
    used = [place for place, row in enumerate(rows, 1) if not (row.is_blank or row.is_tiebreak)]
    end = max([*used, *ruled], default=0)
    return [
        row for place, row in enumerate(rows, 1) if not row.is_blank or (place <= end and not row.is_last)
    ]


def doubts_of_rows(rows: Sequence[MarkedRow], ruled: Collection[int]) -> list[Doubt]:
    """`ruled` has the numbers of the hands on which a director ruled."""
    doubts: list[Doubt] = []
    skipped: list[list[MarkedRow]] = [[]]
    for place, row in enumerate(rows, 1):
        is_ruled = (TIEBREAK if row.is_tiebreak else place) in ruled
        if row.is_blank and not is_ruled:
            skipped[-1].append(row)
            continue
        own = _doubts_of(row, is_ruled=is_ruled)
        doubts += own
        skipped.append([])
        if not own and not row.is_tiebreak:  # a stray mark further down does not make a row a skipped one
            doubts += map(_about_skipped, filter(None, skipped))
            skipped = [[]]
    return sorted(doubts, key=lambda doubt: doubt.hand or 0)


def _about_skipped(rows: Sequence[MarkedRow]) -> Doubt:
    first, *more = rows
    if not more:
        return first.doubt("This row is empty, but a later hand was played.", LEAVE_OUT)
    out = LEAVE_OUT._replace(
        label="Leave them out", also=tuple((str(row.number), LEAVE_OUT.value) for row in more)
    )
    return first.doubt(
        f"Rows {first.number} to {more[-1].number} are empty, but a later hand was played.", out
    )


def _doubts_of(row: MarkedRow, *, is_ruled: bool) -> list[Doubt]:
    unsure = [group for group in row.groups if not group.is_sure]
    unmarked = [group for group in row.groups if group.is_sure and not group.value and row.is_marked]
    if is_ruled:  # the ruling fills what is empty, but half a bid could not be held against it
        half_a_bid = any(group.value for group in row.groups if group.column in BID_COLUMNS)
        unmarked = [group for group in unmarked if half_a_bid and group.column in BID_COLUMNS]
    drop = row.take_the_ruling if is_ruled else row.offered_elsewhere(LEAVE_OUT)
    struck = [group for group in unsure if group.showing(Ink.STRUCK)]
    if row.answer or (len(struck) < 2 and len(unsure) + len(unmarked) < 3):
        return [
            group.doubt(group.why_unsure)
            if group in unsure
            else group.doubt(say("Nothing is marked for {}.", group.name), drop)
            for group in row.groups
            if group in unsure or group in unmarked
        ]
    if struck:
        message = "This row is crossed out, in whole or in part."
    elif unsure:
        message = "This row is not clear."
    else:
        message = say("Nothing is marked for {}.", all_of(group.name for group in unmarked))
    return [row.doubt(message, *_as_it_looks(row), drop, EACH)]


def _as_it_looks(row: MarkedRow) -> list[Choice]:
    values = [group.likeliest for group in row.groups]
    if not all(values):
        return []
    said = (
        say(_SAID[group.column], label(value), WHO["A"])
        for group, value in zip(row.groups, values, strict=True)
    )
    also = tuple((group.question, value) for group, value in zip(row.groups, values, strict=True))
    # Its value spells the hand out, so that it is never taken for what a later picture shows.
    return [Choice(YES_KEY, joined(said, ""), " ".join(values), also)]
