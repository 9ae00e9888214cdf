"""What players have done in any set of events. Only those that are finished count, and no practice."""

from collections.abc import Collection
from typing import Any

from django.db.models import F, Q, QuerySet

from tournament.models import Event, PairRecord, PlayerRecord
from tournament.models.records import FIGURES
from tournament.subjects.records.sums import Stamp, by_player, summed, totals_of
from tournament.subjects.records.values import Record, Total, added_up
from tournament.subjects.records.working_out import finished, work_out

Who = int | Collection[int] | None  # a player's id, or several; None is everybody


class Records:
    """A few queries, however many the events. One that has no fresh tally is worked out, which takes more."""

    def __init__(self, events: QuerySet[Event]) -> None:
        fresh = Q(tally__revision=F("revision"))
        stamps = events.filter(fresh).values_list("pk", *(f"tally__{name}" for name in Stamp._fields))
        self._stamps = {row[0]: Stamp._make(row[1:]) for row in stamps.order_by()}
        # By the ids just read, so that an event that is tallied meanwhile still counts once.
        others = finished(events.exclude(pk__in=list(self._stamps)))
        self._rest = [record for event in others for record in work_out(event)]

    def of_players(self, who: Who = None) -> list[Record]:
        ids = _ids(who)
        rows = self._kept(PlayerRecord, ids, "player").values_list("tally", "player", "team", *FIGURES)
        kept = [Record(row[0], row[1:2], *row[2:]) for row in rows]
        return kept + [each for each in self._rest_of(ids) if each.is_own]

    def of_pairs(self, who: Who = None) -> list[Record]:
        ids = _ids(who)
        rows = self._kept(PairRecord, ids, "player", "partner")
        rows = rows.values_list("tally", "player", "partner", "key", "team", *FIGURES)
        kept = [Record(row[0], row[1:3] if row[1] else row[3:4], *row[4:]) for row in rows]
        return kept + [each for each in self._rest_of(ids) if not each.is_own]

    def player_totals(self, top: int, among: Who = None) -> list[Total]:
        ids = _ids(among)
        if ids is None:
            totals = totals_of(self._stamps, top, of_teams=False)
        else:
            totals = list(summed(self._stamps, top, Q(player__in=ids), of_teams=False).values())
        rest = [each for each in self._rest_of(ids) if each.is_own]
        return added_up(rest, top, totals) if rest else totals

    def team_totals(self, top: int) -> list[Total]:
        totals = totals_of(self._stamps, top, of_teams=True)
        rest = [each for each in self._rest if each.is_of_a_team]
        return added_up(rest, top, totals) if rest else totals

    def _kept(self, model: Any, ids: set[int] | None, *columns: str) -> Any:
        if ids is None:
            return model.objects.filter(tally__in=list(self._stamps))
        return by_player(model, self._stamps).filter(
            Q(*((f"{each}__in", ids) for each in columns), _connector=Q.OR)
        )

    def _rest_of(self, ids: set[int] | None) -> list[Record]:
        return [each for each in self._rest if ids is None or not ids.isdisjoint(each.players)]


def _ids(who: Who) -> set[int] | None:
    return None if who is None else {who} if isinstance(who, int) else set(who)


def player_records(events: QuerySet[Event], player: Who = None) -> list[Record]:
    """One for each player in each event."""
    return Records(events).of_players(player)


def pair_records(events: QuerySet[Event], player: Who = None) -> list[Record]:
    """One for each two who played as partners in each event, those of a mixer's rounds included."""
    return Records(events).of_pairs(player)


def player_totals(events: QuerySet[Event], *, top: int, among: Who = None) -> list[Total]:
    """Each player's records summed, in no order, with their places from first down to `top`."""
    return Records(events).player_totals(top, among)


def team_totals(events: QuerySet[Event], *, top: int) -> list[Total]:
    """The same for each steady team: the same two players, whatever they call themselves."""
    return Records(events).team_totals(top)
