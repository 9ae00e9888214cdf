"""A player's or a pair's result in one event, and several of those summed. All go by their ids."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

# One player, or two with the lower id first; or the `name_key` of a team that has not named two.
Players = tuple[Any, ...]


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
    def is_own(self) -> bool:
        """Whether it is one player's."""
        return len(self.players) == 1 and isinstance(self.players[0], int)

    @property
    def is_of_a_team(self) -> bool:
        return self.team is not None and not self.is_own

    @property
    def is_title(self) -> bool:
        return self.place == 1


class Total(NamedTuple):
    players: Players
    events: int = 0
    wins: int = 0
    losses: int = 0
    points: int = 0
    bostons: int = 0
    places: tuple[int, ...] = ()  # best first, of those events in which they had one that was asked for


class Totals:
    """Many of them, as a list for each field. A large club's are read and ranked much sooner so."""

    def __init__(self, *columns: Sequence[Any]) -> None:
        self._columns = columns
        self.players, self.events, self.wins, _, self.points, _, self.places = columns

    @classmethod
    def of(cls, totals: Sequence[Total]) -> "Totals":
        return cls(*([total[field] for total in totals] for field in range(len(Total._fields))))

    def __getitem__(self, at: int) -> Total:
        return Total._make([column[at] for column in self._columns])

    def __iter__(self) -> Iterator[Total]:
        return map(Total, *self._columns)


def added_up(records: Iterable[Record], top: int, so_far: Iterable[Total] = ()) -> list[Total]:
    """A total for each player or pair, with their places from first down to `top`."""
    totals = {total.players: total for total in so_far}
    for _, players, _, place, wins, losses, points, bostons in records:
        had = totals.get(players) or Total(players)
        totals[players] = Total(
            players,
            had.events + 1,
            had.wins + wins,
            had.losses + losses,
            had.points + points,
            had.bostons + bostons,
            tuple(sorted((*had.places, place))) if place and place <= top else had.places,
        )
    return list(totals.values())
