"""The plain values that every format speaks in."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, TypeVar

T = TypeVar("T")

BYE = -1  # a stand-in opponent, so that a second bye is just another repeated meeting

Pair = tuple[int, int]
Pairs = list[Pair]


class Table(NamedTuple):
    """One line of a round. A bye has no table number, and BYE as its team B."""

    number: int | None
    a: int
    b: int
    # Only in a format that seats single players, each with a partner for this round.
    partner_a: int | None = None
    partner_b: int | None = None

    @property
    def pair(self) -> Pair:
        return self.a, self.b

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """Who is on each side. A bye has only one."""
        if self.partner_a is not None and self.partner_b is not None:
            return (self.a, self.partner_a), (self.b, self.partner_b)
        return ((self.a,),) if self.b == BYE else ((self.a,), (self.b,))

    @property
    def entrants(self) -> tuple[int, ...]:
        if self.partner_a is not None and self.partner_b is not None:
            return self.a, self.partner_a, self.b, self.partner_b
        return (self.a,) if self.b == BYE else (self.a, self.b)

    def with_traded(self, trade: Mapping[int, int]) -> "Table":
        """The same line, with each of these entrants' seats given to another."""
        a, b = (trade.get(each, each) for each in self.pair)
        return Table(self.number, a, b, *(each and trade.get(each, each) for each in self[3:]))


@dataclass(frozen=True)
class Wishes:
    """What the draw grants when it can: teams that cannot move, and clubs to keep apart."""

    stays: frozenset[int] = frozenset()
    clubs: Mapping[int, str] = field(default_factory=dict)

    def both_stay(self, a: int, b: int) -> bool:
        return a in self.stays and b in self.stays

    def same_club(self, a: int, b: int) -> bool:
        return a in self.clubs and self.clubs[a] == self.clubs.get(b)


NO_WISHES = Wishes()


def meeting(a: int, b: int) -> Pair:
    """The same for A against B as for B against A. BYE comes second."""
    return (a, b) if a > b else (b, a)


def meetings(rounds: Iterable[Iterable[Pair]]) -> Counter[Pair]:
    return Counter(meeting(a, b) for pairs in rounds for a, b in pairs)


def with_bye(teams: Iterable[int]) -> list[int]:
    seats = list(teams)
    return [*seats, BYE] if len(seats) % 2 else seats


def bye_last(a: int, b: int) -> Pair:
    return (b, a) if a == BYE else (a, b)


def by_lot(items: Iterable[T], lot: Random) -> list[T]:
    """Shuffle with random() alone, the one method whose results Python promises never to change."""
    return sorted(items, key=lambda _: lot.random())


def only_teams(teams: Iterable[int], pairs: Iterable[Pair]) -> Pairs:
    """The same pairs, one for one, with a bye in the seat of every other team."""
    staying = set(teams)
    return [bye_last(a if a in staying else BYE, b if b in staying else BYE) for a, b in pairs]


def in_byes_seats(
    playing: Container[int], pairs: Iterable[Pair], late: Iterable[int]
) -> tuple[Pairs, list[int]]:
    """The same pairs, one for one, with late teams opposite the byes; and the teams for which there was none."""
    waiting = list(late)
    filled = [(a, waiting.pop(0)) if b == BYE and waiting and a in playing else (a, b) for a, b in pairs]
    return filled, waiting
