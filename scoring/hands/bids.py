"""Bids of the kitty games: a number, and uptown, downtown or no trump."""

import re
from dataclasses import dataclass

from scoring.hands.books import BOOK
from scoring.text.cells import plain, quoted, squeezed
from scoring.text.problems import Fault

KINDS = UPTOWN, DOWNTOWN, NO_TRUMP = "uptown", "downtown", "no trump"
TOP_BID = 7

_NAMES = {
    UPTOWN: ("uptown", "high", "straight"),
    DOWNTOWN: ("downtown", "low", "special"),
    NO_TRUMP: ("notrumps", "nt"),
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven")
_BID = re.compile(rf"(?:0*([0-9]{{1,3}})(?:\.0)?|({'|'.join(_NUMBERS)}))([a-z ._-]*)")


@dataclass(frozen=True)
class Bid:
    number: int
    kind: str

    def __str__(self) -> str:
        return f"{self.number} {self.kind}"

    @property
    def books_needed(self) -> int:
        return BOOK + self.number


def _kind(word: str) -> str | None:
    if word == "s":  # Players say "special" far more often than "straight".
        return DOWNTOWN
    for kind, names in _NAMES.items():
        if any(name.startswith(word) for name in names):
            return kind
    # A no trump may be written with its direction, which scores no differently.
    direction = re.fullmatch(r"(?:notrumps?|nt|no)(uptown|up|high|downtown|down|low)", word)
    return NO_TRUMP if direction else None


def read_bid(text: str, lowest: int) -> Bid:
    """A bid as players write it: `4`, `4 up`, `5 special`, `5s`, `6NT`."""
    found = _BID.fullmatch(plain(text))
    kind = _kind(squeezed(found[3])) if found else None
    if not found or not kind:
        raise Fault(
            "not-a-bid",
            "bid",
            f"{quoted(text)} is not a bid. Write its number and kind, "
            "such as 4 uptown, 5 downtown or 6 no trump (4u, 5d, 6n).",
        )
    number = int(found[1]) if found[1] else _NUMBERS.index(found[2]) + 1
    if not lowest <= number <= TOP_BID:
        raise Fault(
            "bid-out-of-range", "bid", f"The bid is {quoted(text)}, but bids run from {lowest} to {TOP_BID}."
        )
    return Bid(number, kind)


def all_bids(lowest: int, *, no_trump: bool = True) -> tuple[Bid, ...]:
    kinds = KINDS if no_trump else (UPTOWN, DOWNTOWN)
    return tuple(Bid(number, kind) for number in range(lowest, TOP_BID + 1) for kind in kinds)
