"""What a database holds, by which a director can tell whether a backup is the right one."""

from datetime import datetime
from typing import NamedTuple

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Max

from scoring.text.cells import counted
from tournament.models import Event, LogEntry, Match

NAMED_EVENTS = 3
LISTED_CHANGES = 200


class Held(NamedTuple):
    name: str
    sheets: int
    last_change: datetime


def events_in(alias: str = DEFAULT_DB_ALIAS) -> list[Held]:
    """The newest first."""
    events = Event.objects.using(alias).annotate(last_change=Max("log__at")).order_by("-created")
    entered = Match.objects.using(alias).exclude(sheet=None)
    return [
        Held(event.name, entered.of_event(event).count(), event.last_change or event.created)
        for event in events
    ]


def undone_by(alias: str) -> list[LogEntry]:
    """What the logs here have and the backup's lack, newest first."""
    kept = set(LogEntry.objects.using(alias).values_list("at", "text"))
    here = LogEntry.objects.select_related("event").iterator()
    return [entry for entry in here if (entry.at, entry.text) not in kept]


def in_words() -> str:
    events = [f"{held.name} ({counted(held.sheets, 'sheet')})" for held in events_in()]
    more = ", and more" if events[NAMED_EVENTS:] else ""
    return f"It holds {', '.join(events[:NAMED_EVENTS]) or 'no event'}{more}."
