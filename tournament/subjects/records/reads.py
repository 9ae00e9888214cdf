"""What players have done in any set of events. Only those that are finished count, and no practice.

Each read takes two queries. An event that has no fresh tally is worked out on the spot, which takes more.
"""

from collections.abc import Callable, Collection
from typing import Any

from django.db.models import Aggregate, Count, Q, QuerySet, Sum, TextField

from tournament.models import Event, PairRecord, PlayerRecord
from tournament.models.records import FIGURES
from tournament.subjects.records.tallies import fresh, untallied
from tournament.subjects.records.values import Record, Total, added_up
from tournament.subjects.records.working_out import work_out


def player_records(events: QuerySet[Event], player: int | None = None) -> list[Record]:
    """One for each player in each event, or for this player alone."""
    kept, rest = _read(PlayerRecord, events, lambda each: each.is_own and player in (None, *each.players))
    rows = (kept if player is None else kept.filter(player=player)).values_list(
        "tally", "player", "team", *FIGURES
    )
    return [Record(row[0], row[1:2], *row[2:]) for row in rows] + rest


def pair_records(events: QuerySet[Event], player: int | None = None) -> list[Record]:
    """One for each two who played as partners in each event, those of a mixer's rounds included."""
    kept, rest = _read(PairRecord, events, lambda each: not each.is_own and player in (None, *each.players))
    kept = kept if player is None else kept.filter(Q(player=player) | Q(partner=player))
    rows = kept.values_list("tally", "player", "partner", "key", "team", *FIGURES)
    return [Record(row[0], row[1:3] if row[1] else row[3:4], *row[4:]) for row in rows] + rest


def player_totals(events: QuerySet[Event], *, top: int, among: Collection[int] | None = None) -> list[Total]:
    """Each player's records added up, in no order, with their places from first down to `top`."""
    kept, rest = _read(
        PlayerRecord, events, lambda each: each.is_own and (among is None or each.players[0] in among)
    )
    rows = _summed(kept if among is None else kept.filter(player__in=among), top, "player")
    totals = [
        Total((pk,), n, won, lost, points, bostons, _places(at))
        for pk, n, won, lost, points, bostons, at in rows
    ]
    return added_up(rest, top, totals) if rest else totals


def team_totals(events: QuerySet[Event], *, top: int) -> list[Total]:
    """The same for each steady team: the same two players, whatever they call themselves."""
    kept, rest = _read(PairRecord, events, lambda each: not each.is_own and each.team is not None)
    rows = _summed(kept.filter(team__isnull=False), top, "player", "partner", "key")
    totals = [
        Total((one, other) if one else (key,), n, won, lost, points, bostons, _places(at))
        for one, other, key, n, won, lost, points, bostons, at in rows
    ]
    return added_up(rest, top, totals) if rest else totals


def _read(model: Any, events: QuerySet[Event], wanted: Callable[[Record], bool]) -> tuple[Any, list[Record]]:
    """The kept rows of these events, and the wanted records of those that have none."""
    events = Event.objects.filter(pk__in=events.values("pk"))
    others = list(untallied(events))
    tallies = fresh().filter(event__in=events).exclude(event__in=others)  # one may be tallied meanwhile
    rest = [record for event in others for record in work_out(event) if wanted(record)]
    return model.objects.filter(tally__in=tallies.values("pk")), rest


class _Listed(Aggregate):
    """Numbers with commas between them."""

    function = "GROUP_CONCAT"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any, **more: Any) -> Any:
        template = "STRING_AGG(%(expressions)s::text, ',')"
        return self.as_sql(compiler, connection, template=template, **more)


def _summed(rows: Any, top: int, *by: str) -> Any:
    sums = {f"all_{name}": Sum(name) for name in FIGURES[1:]}
    listed = _Listed("place", filter=Q(place__lte=top))
    return rows.values_list(*by).annotate(events=Count("*"), **sums, places=listed)


def _places(listed: str | None) -> tuple[int, ...]:
    return tuple(sorted(map(int, listed.split(",")))) if listed else ()
