"""Summing the kept records of many events.

A whole club's take a tenth of a second, so the last few sums are remembered. Each is checked against the tallies
whenever it is asked for, and only those who are in an event that has changed are summed again.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Aggregate, Count, F, Q, Sum, TextField, Value
from django.db.models.functions import Cast

from tournament.models import PairRecord, PlayerRecord
from tournament.models.records import FIGURES
from tournament.subjects.records.values import Players, Total

REMEMBERED = 6


class Stamp(NamedTuple):
    """Of a fresh tally. Two that are equal have the same records."""

    revision: int
    mark: int
    players: int
    teams: int


@dataclass
class _Memory:
    last: tuple[Mapping[int, Stamp], Mapping[Players, Total]]  # replaced whole, as threads share it


@lru_cache(maxsize=REMEMBERED)
def _memory(first_event: int, top: int, of_teams: bool) -> _Memory:
    """Any would give the right sums. The first event only finds one that is likely to be nearly right already."""
    return _Memory(({}, {}))


def forget_sums() -> None:
    _memory.cache_clear()


def totals_of(stamps: Mapping[int, Stamp], top: int, *, of_teams: bool) -> list[Total]:
    memory = _memory(min(stamps, default=0), top, of_teams)
    before, totals = memory.last
    if stamps != before:
        patched = _patched(totals, before, stamps, top, of_teams)
        totals = patched or summed(stamps, top, of_teams=of_teams)
        memory.last = stamps, totals
    return list(totals.values())


def _patched(
    totals: Mapping[Players, Total],
    before: Mapping[int, Stamp],
    now: Mapping[int, Stamp],
    top: int,
    of_teams: bool,
) -> dict[Players, Total] | None:
    """None unless it is both quicker and sure to be right."""
    changed = [event for event, stamp in now.items() if before.get(event) != stamp]
    if not changed or 2 * len(changed) > len(now):
        return None
    model = PairRecord if of_teams else PlayerRecord
    in_them = Q(player__in=model.objects.filter(tally__in=changed).values("player"))
    patched = {
        **totals,
        **summed(now, top, in_them | Q(player=None) if of_teams else in_them, of_teams=of_teams),
    }
    # Anybody else can only have lost a record, as in a merge, and then there is one too many.
    records = sum(stamp.teams if of_teams else stamp.players for stamp in now.values())
    return patched if sum(total.events for total in patched.values()) == records else None


def by_player(model: Any, events: Collection[int]) -> Any:
    """The rows of these events. Adding 0 keeps SQLite off the index of events, where that of players is quicker."""
    return model.objects.alias(event=F("tally_id") + 0).filter(event__in=list(events))


def summed(events: Collection[int], top: int, *only: Q, of_teams: bool) -> dict[Players, Total]:
    rows = by_player(PairRecord if of_teams else PlayerRecord, events).filter(*only)
    rows = (
        rows.exclude(team=None).values_list("player", "partner", "key")
        if of_teams
        else rows.values_list("player")
    )
    rows = rows.annotate(
        events=Count("*"),
        **{f"all_{name}": Sum(name) for name in FIGURES[1:]},
        places=_Listed(Cast("place", TextField()), Value(","), filter=Q(place__lte=top)),
    )
    totals = {}
    for *who, events_in, wins, losses, points, bostons, listed in rows:
        players = tuple(who[:2] if who[0] else who[2:])
        places = tuple(sorted(map(int, listed.split(",")))) if listed else ()
        totals[players] = Total(players, events_in, wins, losses, points, bostons, places)
    return totals


class _Listed(Aggregate):
    """Texts, with a second one between them."""

    function = "GROUP_CONCAT"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any, **more: Any) -> Any:
        return self.as_sql(compiler, connection, function="STRING_AGG", **more)
