"""What a database holds, by which a director can tell whether a backup is the right one."""

from datetime import datetime
from typing import NamedTuple

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Max

from scoring.cells import counted
from tournament.models import Event, Match

NAMED_EVENTS = 3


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


def in_words() -> str:
    events = [f"{held.name} ({counted(held.sheets, 'sheet')})" for held in events_in()]
    more = ", and more" if events[NAMED_EVENTS:] else ""
    return f"It holds {', '.join(events[:NAMED_EVENTS]) or 'no event'}{more}."
