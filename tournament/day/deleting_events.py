"""Deleting an event: only the demo, or one in which nothing was played or paid."""

from collections import defaultdict
from typing import Any

from django.db.models import ProtectedError, QuerySet

from tournament.base.errors import Refused
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Event, LedgerLine, Match, Scan, SheetVersion
from tournament.subjects.changes import changing
from tournament.subjects.players.actions import forget_unused_players


def may_delete(event: Event) -> bool:
    """Whether the event is made up, or has no sheet, no waiting picture of one, and no payment."""
    sheets = SheetVersion.objects.filter(match__round__level__event=event)
    others = Scan.objects.waiting().filter(event=event), LedgerLine.objects.filter(event=event)
    return event.made_up or not any(rows.exists() for rows in (sheets, *others))


def delete_event(event: Event) -> None:
    """Deletes the event after a backup, or refuses if it may not be."""
    back_up_before(f"deleting {event}")
    with changing(event):
        if not may_delete(event):
            raise Refused(f"{event} has score sheets or payments, so it is kept.")
        Match.objects.filter(round__level__event=event).update(sheet=None)
        _erase(Event.objects.filter(pk=event.pk))
        forget_unused_players()


def _erase(rows: QuerySet[Any]) -> None:
    """Nothing of an event goes by cascade, so what protects these rows is erased first, kind by kind."""
    try:
        rows.delete()
    except ProtectedError as error:
        protectors = defaultdict(list)
        for row in error.protected_objects:
            protectors[type(row)].append(row.pk)
        for model, keys in protectors.items():
            _erase(model._default_manager.filter(pk__in=keys))
        _erase(rows)
