"""The cells that a game asks for on each hand."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from scoring.hands.entries import BOOKS
from scoring.text.sides import SIDES, WHO, Side, say


@dataclass(frozen=True)
class Field:
    """One cell of a full hand. `choices` is always complete, so that a phone can tap it."""

    key: str
    label: str
    hint: str
    kind: Literal["side", "choice", "number"]
    choices: tuple[tuple[str, str], ...]
    optional: bool = False
    paper_hint: str = ""  # for the players, where `hint` gives the desk's shorthand
    parts: tuple[tuple[str, tuple[str, str]], ...] = ()  # the choices that are a figure and a word, split
    side: Side | None = None  # whose it is, if it holds one side's figure
    what: str = ""  # and what of that side's, such as "honors"
    results: tuple[str, ...] = ()  # for books: the results that are enough without them

    @property
    def taps(self) -> tuple[tuple[str, str], ...]:
        """All that a phone offers."""
        return *self.choices, *((result, result.capitalize()) for result in self.results)

    def of(self, side: Side) -> "Field":
        """This cell as one side's own: "honors" becomes `honors_a`, labeled "A's honors"."""
        label = say("{}'s {}", WHO[side], self.label)
        return replace(self, key=f"{self.key}_{side.lower()}", label=label, side=side, what=self.label)


def side_field(label: str = "Who bid") -> Field:
    return Field("bidder", label, "A or B", "side", tuple((side, side) for side in SIDES))


def choice_field(key: str, label: str, hint: str, values: Iterable[str], *, optional: bool = False) -> Field:
    choices = tuple((value, value.capitalize()) for value in values)
    return Field(key, label, hint, "choice", choices, optional)


def number_field(
    key: str, label: str, lowest: int = 0, highest: int = BOOKS, *, optional: bool = False
) -> Field:
    choices = tuple((str(number), str(number)) for number in range(lowest, highest + 1))
    return Field(key, label, f"{lowest} to {highest}", "number", choices, optional)


RESULT = choice_field(
    "result", "Result", "made, set or boston (m, s, b), or the books", ("made", "set", "boston")
)
MADE_OR_SET = choice_field("result", "Result", "made or set (m, s), or the books", ("made", "set"))
