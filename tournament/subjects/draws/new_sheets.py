"""Which sheets are still to be printed, where games are seated table by table."""

from django.db.models import F, Max, QuerySet

from tournament.base.errors import Refused
from tournament.models import Level, Match
from tournament.subjects.changes import changing


def new_sheets(level: Level) -> QuerySet[Match]:
    """The games in play whose sheets are not printed yet."""
    return (
        Match.objects.of_level(level)
        .at_tables()
        .filter(sheet=None, pk__gt=F("round__level__printed_through"))
    )


def take_new_sheets(level: Level) -> int:
    """Records the new sheets as printed. Returns the id of the match after which they come."""
    with changing(level.event, only_for=()):
        level.refresh_from_db(fields=["printed_through"])
        before, new = level.printed_through, new_sheets(level)
        if not new.exists():
            raise Refused("Every game in play has had its sheet printed.")
        keep_printed(level, new)
        return before


def keep_printed(level: Level, matches: QuerySet[Match]) -> None:
    level.printed_through = matches.aggregate(newest=Max("pk", default=0))["newest"]
    level.save(update_fields=["printed_through"])
