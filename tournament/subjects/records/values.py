"""A player's or a pair's result in one event, and several of those added up. All go by their ids."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

Players = tuple[int, ...]  # one player, or two with the lower id first


class Record(NamedTuple):
    event: int
    players: Players
    team: (
        int | None
    )  # the last that they played for. None: a pair that a mixer drew together, which is no team
    place: int | None  # None unless they were on a placed team when the event ended
    wins: int
    losses: int
    points: int
    bostons: int

    @property
    def is_title(self) -> bool:
        return self.place == 1


class Total(NamedTuple):
    players: Players
    events: int
    wins: int
    losses: int
    points: int
    bostons: int
    places: tuple[int, ...]  # best first, of those events in which they had one that was asked for


def added_up(records: Iterable[Record], top: int) -> list[Total]:
    """A total for each player or pair, with their places from first down to `top`."""
    own = defaultdict(list)
    for record in records:
        own[record.players].append(record)
    return [
        Total(
            players,
            len(rows),
            sum(row.wins for row in rows),
            sum(row.losses for row in rows),
            sum(row.points for row in rows),
            sum(row.bostons for row in rows),
            tuple(sorted(row.place for row in rows if row.place and row.place <= top)),
        )
        for players, rows in own.items()
    ]
