"""A group of circles, of which players mark one: what it says, and what to ask where that is not sure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scoring.hands.bids import KINDS
from scoring.sheets.circles import Circle, Ink
from scoring.text.sides import SIDES, WHO, joined, say

Inks = Mapping[Circle, Ink]
# What a person said, by question: a group's key, a row's number, "covered" or "note".
Answers = Mapping[str, str]

NONE = "none"
YES_KEY, NONE_KEY = "Y", "X"

_COLUMNS = {
    "bidder": "who bid",
    "number": "the bid's number",
    "kind": "the kind of bid",
    "result": "how it ended",
    "books": "the books",
    "honors_a": say("{}'s honors", WHO["A"]),
    "time": "time called",
    "winner": "the winner",
    "signed": "agreed",
}
_VALUES = (*SIDES, *map(str, range(14)), *KINDS, "made", "set", "boston", "yes")
_KEYS = {"10": "T", "11": "E", "12": "W", "13": "B"}  # Ten, Eleven, tWelve and a Boston


class Choice(NamedTuple):
    key: str  # on the keyboard: one digit or capital letter
    label: str
    value: str
    also: tuple[tuple[str, str], ...] = ()  # the other questions that it answers


@dataclass(frozen=True)
class Doubt:
    """One with no choices is cured on the paper or on the desk's form."""

    message: str
    hand: int | None = None  # its row on the paper, with the tie-break after the last; None for the sheet
    column: str = ""
    question: str = ""
    choices: tuple[Choice, ...] = ()
    circles: tuple[Circle, ...] = ()  # where to look; for the column "note", in that box


@dataclass(frozen=True)
class Group:
    question: str
    hand: int | None
    column: str
    inks: dict[Circle, Ink]
    answer: str = ""

    def showing(self, *inks: Ink) -> list[str]:
        return [circle.value for circle, ink in self.inks.items() if ink in inks]

    @cached_property
    def is_sure(self) -> bool:
        return bool(self.answer) or (
            len(self.showing(Ink.MADE)) < 2 and not self.showing(Ink.FAINT, Ink.STRUCK, Ink.COVERED)
        )

    @cached_property
    def value(self) -> str:
        """Empty while it is unsure."""
        if self.answer:
            return "" if self.answer == NONE else self.answer
        return "".join(self.showing(Ink.MADE)) if self.is_sure else ""

    @property
    def likeliest(self) -> str:
        """To offer a person, and for nothing else."""
        marked = self.showing(Ink.MADE) or self.showing(Ink.FAINT)
        return self.value or (marked[0] if len(marked) == 1 and not self.is_sure else "")

    @property
    def name(self) -> str:
        if self.column == "signed":
            return say("{}'s agreement", label(next(iter(self.inks)).value))
        return _COLUMNS[self.column]

    @property
    def choices(self) -> tuple[Choice, ...]:
        values = [circle.value for circle in self.inks]
        if self.column in ("time", "signed"):
            yes = "Time was called" if self.column == "time" else say("{} agreed", label(values[0]))
            return Choice(YES_KEY, yes, values[0]), Choice(NONE_KEY, "Not marked", NONE)
        each = (Choice(_KEYS.get(value, value[0].upper()), label(value), value) for value in values)
        return *each, Choice(NONE_KEY, "None", NONE)

    def doubt(self, message: str, *more: Choice) -> Doubt:
        """Its choices are those that would change what it says."""
        now = (self.value or NONE) if self.is_sure else ""
        choices = (*(choice for choice in self.choices if choice.value != now), *more)
        return Doubt(message, self.hand, self.column, self.question, choices, tuple(self.inks))

    @property
    def why_unsure(self) -> str:
        states = {Ink.FAINT: "faint", Ink.STRUCK: "crossed out", Ink.COVERED: "hidden", Ink.MADE: "marked"}
        found = [(values, words) for ink, words in states.items() if (values := self.showing(ink))]
        if len(self.inks) == 1 or self.showing(Ink.COVERED) == [circle.value for circle in self.inks]:
            return say("The mark for {} is {}.", self.name, found[0][1])
        if found == [(self.showing(Ink.MADE), "marked")] and len(found[0][0]) == 2:
            winner = " as the winner" * (self.column == "winner")
            return say("Both {} are marked{}.", all_of(map(label, found[0][0])), winner)
        parts = (
            say("{} {} {}", all_of(map(label, values)), "is" if len(values) == 1 else "are", words)
            for values, words in found
        )
        return say("For {}, {}.", self.name, joined(parts, ", and "))


def label(value: str) -> str:
    return next((WHO[side] for side in SIDES if side == value), "Boston" if value == "boston" else value)


def all_of(words: Iterable[str]) -> str:
    *first, last = words
    return say("{} and {}", joined(first, ", "), last) if first else last


def question_of(circle: Circle) -> str:
    """Such as "2-number", "time" or "signed-A": each team's agreement is a group by itself."""
    if circle.hand:
        return f"{circle.hand}-{circle.column}"
    return f"signed-{circle.value}" if circle.column == "signed" else circle.column


def groups_of(inks: Inks, answers: Answers) -> list[Group]:
    """Row by row, and then those of the whole sheet."""
    columns = list(_COLUMNS)
    found: dict[tuple[str, int | None, str], dict[Circle, Ink]] = defaultdict(dict)
    for circle in sorted(
        inks, key=lambda c: (not c.hand, c.hand, columns.index(c.column), _VALUES.index(c.value))
    ):
        is_bare = inks[circle] == Ink.COVERED and answers.get("covered") == NONE
        found[question_of(circle), circle.hand, circle.column][circle] = (
            Ink.EMPTY if is_bare else inks[circle]
        )
    groups = []
    for place, own in found.items():
        answer = answers.get(place[0], "")  # its doubt may have been answered for the whole row instead
        groups.append(Group(*place, own, answer if answer in (NONE, *(each.value for each in own)) else ""))
    return groups
