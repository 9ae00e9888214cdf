"""When and where an event is, and whose it is."""

import datetime

from tournament.base import limits
from tournament.base.text import tidy_text
from tournament.models import Event
from tournament.subjects.changes import Actor, changing, log


def set_when_and_where(
    event: Event,
    *,
    by: Actor,
    date: datetime.date | None = None,
    start_time: datetime.time | None = None,
    venue: str = "",
    host: str = "",
) -> None:
    """Sets all four: what is left out is cleared. No score depends on them, so they never lock."""
    wanted = {
        "date": date,
        "start_time": start_time,
        "venue": tidy_text(venue, "the venue", most=limits.VENUE_LENGTH, needed=False),
        "host": tidy_text(host, "the host", most=limits.NAME_LENGTH, needed=False),
    }
    with changing(event):
        changed = Event.objects.filter(pk=event.pk).values(*wanted).get() != wanted
        Event.objects.filter(pk=event.pk).update(**wanted)
        event.refresh_from_db(fields=list(wanted))
        if changed:
            log(event, by, f"Set when and where: {event.when_and_where or 'not said'}.")
