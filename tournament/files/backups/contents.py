"""What a database holds, by which a director can tell whether a backup is the right one."""

from datetime import datetime
from typing import NamedTuple

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Count, Max

from scoring.text.cells import counted
from tournament.laptop.backups import keeping, places
from tournament.models import Event, LogEntry, Match

NAMED_EVENTS = 3
LISTED_CHANGES = 200


class Held(NamedTuple):
    name: str
    sheets: int
    last_change: datetime


def events_in(alias: str = DEFAULT_DB_ALIAS) -> list[Held]:
    """The newest first."""
    logs = LogEntry.objects.using(alias).order_by()
    last_change = dict(logs.values_list("event").annotate(Max("at")))
    entered = Match.objects.using(alias).exclude(sheet=None).order_by()
    sheets = dict(entered.values_list("round__level__event").annotate(Count("pk")))
    return [
        Held(event.name, sheets.get(event.pk, 0), last_change.get(event.pk, event.created))
        for event in Event.objects.using(alias).order_by("-created")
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


def copies_in_words() -> str:
    """Whether backups now reach a stick. The choice of one is no part of a backup."""
    folder = places.second_folder()
    if not folder:
        return "Backups stay on this computer only, until you choose a USB stick as the second folder under Backups."
    return keeping.failures.get("second") or f"Backups are still copied to {folder}."
