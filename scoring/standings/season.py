"""A season's table, from what each player or steady team did in its events."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple, Protocol

from scoring.standings.season_rules import SeasonRules


class Played(Protocol):
    """The totals of everyone's events, as a list for each figure."""

    events: Sequence[int]
    wins: Sequence[int]
    points: Sequence[int]
    places: Sequence[tuple[int, ...]]  # those that give no points may be left out


class Earned(NamedTuple):
    season_points: int
    counts: bool  # the event is among the best


def earnings(places: Sequence[int | None], rules: SeasonRules) -> list[Earned]:
    """What each event played gave, in the order given. Of two that are worth the same, the later is dropped.

    None is an event without a place, as for a player who was replaced.
    """
    worth = [rules.attendance_points + rules.points_for(place) for place in places]
    best = set(sorted(range(len(worth)), key=lambda at: -worth[at])[: rules.best_events])
    return [Earned(points, at in best) for at, points in enumerate(worth)]


def season_points(rules: SeasonRules, events: int, places: Iterable[int]) -> int:
    """The sum of the `earnings` that count."""
    counted = min(events, rules.best_events or events)
    for_places = sorted(map(rules.points_for, places), reverse=True)[:counted]
    return sum(for_places) + counted * rules.attendance_points


class Ranking:
    """By season points, then wins, then points. Each goes by their index in `everyone`'s lists."""

    def __init__(self, everyone: Played, rules: SeasonRules) -> None:
        worth = cache(partial(season_points, rules))  # most of a large club have the same few places, or none
        self.season_points = list(map(worth, everyone.events, everyone.places))
        self._merits = self.season_points, everyone.wins, everyone.points
        self.order = list(range(len(self.season_points)))  # best first
        for merit in reversed(self._merits):
            self.order.sort(key=merit.__getitem__, reverse=True)

    def place(self, who: int) -> int:
        """Equals share one."""
        return 1 + bisect_left(self.order, self._demerit(who), key=self._demerit)

    def equals(self, who: int, among: Sequence[int]) -> range:
        """Where they and all who share their place are, in the `order` or a selection from it."""
        own = self._demerit(who)
        return range(bisect_left(among, own, key=self._demerit), bisect_right(among, own, key=self._demerit))

    def _demerit(self, who: int) -> tuple[int, int, int]:
        earned, wins, points = self._merits
        return -earned[who], -wins[who], -points[who]


def tied_on_the_line(places: Sequence[int], size: int) -> range:
    """Which of these, best first, share a place across a cut after so many. Empty if the cut is clean."""
    if not 0 < size < len(places) or places[size - 1] != places[size]:
        return range(0)
    first = places.index(places[size])
    return range(first, first + places.count(places[size]))


def partnered(count: int, *, best_with_worst: bool) -> list[tuple[int, int]]:
    """Teams out of an even number of ranked players, who count from 0. The team of the best player is first."""
    if best_with_worst:
        return [(at, count - 1 - at) for at in range(count // 2)]
    return [(at, at + 1) for at in range(0, count, 2)]
