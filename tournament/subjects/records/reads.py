"""What players have done in any set of events. Only those that are finished count, and no practice."""

from collections.abc import Collection

from django.db.models import QuerySet

from tournament.models import Event
from tournament.subjects.records.values import Record, Total, added_up
from tournament.subjects.records.working_out import finished, work_out


def player_records(events: QuerySet[Event], player: int | None = None) -> list[Record]:
    """One for each player in each event, or for this player alone."""
    return _records(events, 1, player)


def pair_records(events: QuerySet[Event], player: int | None = None) -> list[Record]:
    """One for each two who played as partners in each event, those of a mixer's rounds included."""
    return _records(events, 2, player)


def player_totals(events: QuerySet[Event], *, top: int, among: Collection[int] | None = None) -> list[Total]:
    """Each player's records added up, in no order, with their places from first down to `top`."""
    return added_up(
        (each for each in player_records(events) if among is None or each.players[0] in among), top
    )


def team_totals(events: QuerySet[Event], *, top: int) -> list[Total]:
    """The same for each steady team: the same two players, whatever they call themselves."""
    return added_up((each for each in pair_records(events) if each.team), top)


def _records(events: QuerySet[Event], size: int, player: int | None) -> list[Record]:
    return [
        record
        for event in finished(events)
        for record in work_out(event)
        if len(record.players) == size and (player is None or player in record.players)
    ]
