"""What players have done in any set of events. Only those that are finished count, and no practice."""

from collections.abc import Collection
from typing import Any

from django.db.models import F, Q, QuerySet

from tournament.models import Event, PairRecord, PlayerRecord
from tournament.models.records import FIGURES
from tournament.subjects.records.sums import Summing
from tournament.subjects.records.values import Record, Total, Totals, added_up
from tournament.subjects.records.working_out import finished, work_out

Who = int | Collection[int] | None  # a player's id, or several; None is everybody


class Records:
    """A few queries, however many the events. One that has no fresh tally is worked out, which takes more."""

    def __init__(self, events: QuerySet[Event]) -> None:
        rows = list(events.order_by().values_list("pk", "revision", "tally__revision"))
        self._revisions = {pk: revision for pk, revision, tallied in rows if tallied == revision}
        others = [pk for pk, revision, tallied in rows if tallied != revision]
        # By the ids just read, so that an event that is changed or tallied meanwhile still counts once.
        self._tallied = events.exclude(pk__in=others)
        self._rest = [
            record for event in finished(Event.objects.filter(pk__in=others)) for record in work_out(event)
        ]

    def of_players(self, who: Who = None) -> list[Record]:
        ids = _ids(who)
        rows = self._kept(PlayerRecord, ids, "player").values_list("tally", "player", "team", *FIGURES)
        kept = [Record(row[0], row[1:2], *row[2:]) for row in rows]
        return kept + [each for each in self._rest_of(ids) if each.is_own]

    def of_pairs(self, who: Who = None) -> list[Record]:
        """One for each two who played as partners in each event, those of a mixer's rounds included."""
        ids = _ids(who)
        rows = self._kept(PairRecord, ids, "player", "partner")
        rows = rows.values_list("tally", "player", "partner", "key", "team", *FIGURES)
        kept = [Record(row[0], row[1:3] if row[1] else row[3:4], *row[4:]) for row in rows]
        return kept + [each for each in self._rest_of(ids) if not each.is_own]

    def player_totals(self, top: int, among: Who = None) -> Totals:
        """Each player's records summed, in no order, with their places from first down to `top`."""
        ids = _ids(among)
        rest = [each for each in self._rest_of(ids) if each.is_own]
        return _with(rest, top, Summing(self._revisions, top, of_teams=False).totals(ids))

    def team_totals(self, top: int) -> Totals:
        """The same for each steady team: the same two players, whatever they call themselves."""
        rest = [each for each in self._rest if each.is_of_a_team]
        return _with(rest, top, Summing(self._revisions, top, of_teams=True).totals())

    def teams_by_name(self) -> list[int]:
        """The ids of the teams whose records go by their own names."""
        kept = self._by_player(PairRecord).filter(player=None).values_list("team", flat=True)
        return [*kept, *(each.team for each in self._rest if each.team and isinstance(each.players[0], str))]

    def _kept(self, model: Any, ids: set[int] | None, *columns: str) -> Any:
        if ids is None:
            return model.objects.filter(tally__in=self._tallied.values("pk"))
        return self._by_player(model).filter(Q(*((f"{each}__in", ids) for each in columns), _connector=Q.OR))

    def _by_player(self, model: Any) -> Any:
        """Adding 0 keeps SQLite off the index of events, where that of players is quicker."""
        return model.objects.alias(event=F("tally_id") + 0).filter(event__in=self._tallied.values("pk"))

    def _rest_of(self, ids: set[int] | None) -> list[Record]:
        return [each for each in self._rest if ids is None or not ids.isdisjoint(each.players)]


def _ids(who: Who) -> set[int] | None:
    return None if who is None else {who} if isinstance(who, int) else set(who)


def _with(rest: list[Record], top: int, totals: Totals) -> Totals:
    return Totals.of(added_up(rest, top, totals)) if rest else totals


def player_totals(events: QuerySet[Event], *, top: int, among: Who = None) -> list[Total]:
    return list(Records(events).player_totals(top, among))
