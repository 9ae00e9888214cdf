"""Improving a mixer's schedule by changing seats between two tables of a round at a time."""

from collections.abc import Iterable, Sequence
from math import comb, log
from operator import itemgetter
from random import Random
from typing import NamedTuple

PARTNER = 1000  # one repeated partner outweighs the repeated opponents that any change of seats can save
_HOT, _COLD = 0.3, 0.12  # how readily a worse seating is taken, at the start and at the end


def _swapped(*changes: tuple[int, int]) -> "itemgetter[tuple[int, ...]]":
    seats = list(range(8))
    for one, other in changes:
        seats[one], seats[other] = seats[other], seats[one]
    return itemgetter(*seats)


_SAME_PARTNERS = [_swapped(), _swapped((2, 4), (3, 5)), _swapped((2, 6), (3, 7))]
_AT_ONE_TABLE = [_swapped(), _swapped((1, 2)), _swapped((1, 3))]
_MOVES = [*_SAME_PARTNERS, *_AT_ONE_TABLE[1:], *(_swapped((a, b)) for a in range(4) for b in range(4, 8))]


class Tally:
    """How often each two places have been partners and opponents. Its cost counts every pair of such meetings."""

    def __init__(self, players: int, rounds: Iterable[Sequence[int]]) -> None:
        self.partnered = [bytearray(players) for _ in range(players)]
        self.opposed = [bytearray(players) for _ in range(players)]
        self.cost = self.tables = 0
        for places in rounds:
            self.seat(places)

    def price(self, a: int, b: int, c: int, d: int) -> int:
        """What it would add to the cost for a and b to play c and d."""
        of_a, of_b = self.opposed[a], self.opposed[b]
        return PARTNER * (self.partnered[a][b] + self.partnered[c][d]) + of_a[c] + of_a[d] + of_b[c] + of_b[d]

    def seat(self, places: Sequence[int]) -> None:
        for at in range(0, len(places) - 3, 4):
            self.cost += self.price(*places[at : at + 4])
            self._count(1, *places[at : at + 4])

    def lift(self, places: Sequence[int]) -> None:
        for at in range(0, len(places) - 3, 4):
            self._count(-1, *places[at : at + 4])
            self.cost -= self.price(*places[at : at + 4])

    def least_cost(self) -> int:
        """The cost if the meetings were spread as evenly as their number allows."""
        pairs = comb(len(self.opposed), 2)
        return PARTNER * _spread(2 * self.tables, pairs) + _spread(4 * self.tables, pairs)

    def _count(self, by: int, a: int, b: int, c: int, d: int) -> None:
        self.tables += by
        for counts, pairs in (
            (self.partnered, ((a, b), (c, d))),
            (self.opposed, ((a, c), (a, d), (b, c), (b, d))),
        ):
            for one, other in pairs:
                counts[one][other] = counts[other][one] = counts[one][other] + by


def _spread(meetings: int, pairs: int) -> int:
    each, more = divmod(meetings, pairs)
    return pairs * comb(each, 2) + more * each


class Found(NamedTuple):
    faults: int  # its cost above the least
    rounds: list[list[int]]


def improved(rounds: Iterable[list[int]], tally: Tally, steps: int, lot: Random) -> Found:
    """The cheapest seating of these rounds that the search finds. `tally` holds the rounds before them.

    Those who sit out stay out. The search cools as it goes, and stops as soon as nothing could be better.
    """
    rounds = [list(places) for places in rounds]
    for places in rounds:
        tally.seat(places)
    least, price, random = tally.least_cost(), tally.price, lot.random
    best = Found(tally.cost - least, list(rounds))
    tables = len(rounds[0]) // 4
    for step in range(steps):
        if not best.faults:
            break
        number, first = divmod(step % (len(rounds) * tables), tables)
        places, one = rounds[number], 4 * first
        if price(*places[one : one + 4]) == 2 * PARTNER + 4 and step % 3:
            continue  # a table with no repeat is seldom the one to change
        other = 4 * ((first + 1 + int(random() * (tables - 1))) % tables)
        seats = places[one : one + 4] + places[other : other + 4]
        lifted, moves = (8, _MOVES) if tables > 1 else (4, _AT_ONE_TABLE)
        heat = _HOT + (_COLD - _HOT) * step / steps
        tally.lift(seats[:lifted])
        chosen = min(
            (move(seats) for move in moves),
            key=lambda s: price(*s[:4]) + price(*s[4:]) + heat * log(-log(random() or 0.5)),
        )
        tally.seat(chosen[:lifted])
        rounds[number] = places = places.copy()
        places[other : other + 4], places[one : one + 4] = chosen[4:], chosen[:4]
        if tally.cost - least < best.faults:
            best = Found(tally.cost - least, list(rounds))
    return best
