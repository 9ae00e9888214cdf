"""A season's table, from what each player or steady team did in its events."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple, Protocol, TypeVar

from scoring.standings.season_rules import SeasonRules


class Played(Protocol):
    """The totals of someone's events."""

    @property
    def events(self) -> int: ...
    @property
    def wins(self) -> int: ...
    @property
    def points(self) -> int: ...
    @property
    def places(self) -> tuple[int, ...]:
        """Their final places. Those that give no points may be left out."""


P = TypeVar("P", bound=Played)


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


def ranked(everyone: Iterable[P], rules: SeasonRules) -> list[tuple[int, int, P]]:
    """Each with their place and season points, best first. Equals share a place, in the order given."""
    worth = cache(partial(season_points, rules))  # most of a large club have the same few places, or none
    merits = [((worth(each.events, each.places), each.wins, each.points), each) for each in everyone]
    merits.sort(key=itemgetter(0), reverse=True)
    places: dict[tuple[int, int, int], int] = {}
    return [(places.setdefault(merit, at), merit[0], each) for at, (merit, each) in enumerate(merits, 1)]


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
