"""Every match that a bracket can hold, and what feeds it. Nothing here knows a team or a result."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from tournament.formats.tree import FINALS, LOSERS, WINNERS


class Source(NamedTuple):
    slot: int
    loser: bool = False


class Box(NamedTuple):
    """One match. Its slot is its own in the whole bracket, and every game of it is stored with that slot."""

    slot: int
    side: str
    column: int  # on its side, from 1
    row: int  # from 0
    stage: int  # the series of the level in which it falls, from 1
    sources: tuple[
        Source, ...
    ]  # two, with byes passed over; fewer in the first round, and where none is played
    is_played: bool


@dataclass
class _Builder:
    boxes: list[Box] = field(default_factory=list)

    def add(self, side: str, column: int, stage: int, pairs: Sequence[Sequence[Source | None]]) -> list[Box]:
        first = len(self.boxes)
        for row, pair in enumerate(pairs):
            sources = tuple(source for source in pair if source)
            self.boxes.append(Box(first + row, side, column, row, stage, sources, len(sources) == 2))
        return self.boxes[first:]


@lru_cache(maxsize=16)
def shape(opening: tuple[int, ...], *, double: bool, second_final: bool) -> tuple[Box, ...]:
    """In slot order, so each match comes after those that feed it. `opening` has the teams in each first match."""
    built = _Builder([Box(row, WINNERS, 1, row, 1, (), teams == 2) for row, teams in enumerate(opening)])
    winners = [Source(row) if teams else None for row, teams in enumerate(opening)]
    drops = [[_loser(box) for box in built.boxes]]
    while len(winners) > 1:
        column = built.add(WINNERS, len(drops) + 1, len(drops) + 1, _neighbors(winners))
        winners = [_winner(box) for box in column]
        drops.append([_loser(box) for box in column])
    if not double:
        return tuple(built.boxes)
    alive, number = drops[0], 0
    for depth, dropping in enumerate(drops[1:], 1):
        alive = [_winner(box) for box in built.add(LOSERS, number + 1, number + 2, _neighbors(alive))]
        across = _across(depth, len(alive))
        pairs = [(dropping[row ^ across], team) for row, team in enumerate(alive)]
        alive = [_winner(box) for box in built.add(LOSERS, number + 2, number + 3, pairs)]
        number += 2
    (final,) = built.add(FINALS, 1, number + 2, [(winners[0], alive[0])])
    if second_final:
        built.add(FINALS, 2, number + 3, [(_loser(final), _winner(final))])
    return tuple(built.boxes)


def _across(depth: int, rows: int) -> int:
    """Which rows a round's losers exchange as they drop: the round's number, with its bits reversed.

    The first round's losers keep to their own half and the second's cross to the other; the third's and the fourth's
    take the other quarter of each; and so on. So a team is kept from those that it has beaten for as long as the
    losers' side has more matches in a round than there are rounds to keep apart.
    """
    bits = rows.bit_length() - 1
    return sum((depth >> bit & 1) << (bits - 1 - bit) for bit in range(bits))


def _neighbors(sources: Sequence[Source | None]) -> list[tuple[Source | None, Source | None]]:
    return list(zip(sources[::2], sources[1::2], strict=True))


def _winner(box: Box) -> Source | None:
    return Source(box.slot) if box.is_played else next(iter(box.sources), None)


def _loser(box: Box) -> Source | None:
    return Source(box.slot, loser=True) if box.is_played else None
