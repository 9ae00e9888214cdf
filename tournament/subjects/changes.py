"""What every change of an event's data has in common: who made it, one transaction, the log and a backup."""

import threading
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass

from django.db import connection, transaction
from django.db.models import F
from django.dispatch import Signal

from tournament.base.errors import Refused
from tournament.laptop.backups.automatic import back_up_changes
from tournament.models import Event, LogEntry, Team


@dataclass(frozen=True)
class Actor:
    name: str
    is_director: bool = True  # of the event or of the floor: may accept a sheet as written


COMMAND_LINE = Actor("Command line")
# Sent once the outermost change is over and its locks are free, with the ids of the `events` that it locked.
ended = Signal()
_SQLITE_WRITER = threading.RLock()
_locked: ContextVar[set[int] | None] = ContextVar("locked", default=None)


@contextmanager
def changing(event: Event, *, only_for: Collection[int | None] | None = None) -> Iterator[None]:
    """One transaction, during which nobody else changes this event.

    The first write takes the event's lock on either database, so whatever decides the change must be read
    inside the block. It also tells polling screens to look again: the whole room's, or with `only_for`
    just the staff's and the phones of the teams with these ids. A backup follows the commit.
    """
    counters = {"revision": F("revision") + 1}
    if only_for is None:
        counters["room_revision"] = F("room_revision") + 1
    with _noting_events() as locked, writing():
        if not Event.objects.filter(pk=event.pk).update(**counters):
            raise Refused("This event is no longer here. Go back to the list of events.")
        locked.add(event.pk)
        if only_for:
            tell_teams(only_for)
        back_up_changes()
        yield


@contextmanager
def changing_the_installation() -> Iterator[None]:
    """The same for what has no event to lock, such as a login. It may decorate a function."""
    with _noting_events(), writing():
        back_up_changes()
        yield


@contextmanager
def changing_many(events: Collection[int], *, tell_the_room: bool = True) -> Iterator[None]:
    """`changing` for each of the events with these ids, in two queries however many hundreds they are."""
    with _noting_events() as locked, writing():
        rows = Event.objects.filter(pk__in=events)
        locked.update(rows.select_for_update().order_by("pk").values_list("pk", flat=True))
        rows.update(revision=F("revision") + 1, room_revision=F("room_revision") + int(tell_the_room))
        back_up_changes()
        yield


@contextmanager
def writing() -> Iterator[None]:
    """A transaction and no more, for what is only worked out from other data."""
    with _in_turn(), transaction.atomic():
        yield


@contextmanager
def _noting_events() -> Iterator[set[int]]:
    if (locked := _locked.get()) is not None:
        yield locked
        return
    token = _locked.set(locked := set())
    try:
        yield locked
    finally:
        _locked.reset(token)
    ended.send_robust(None, events=locked)  # the change is made, so a failure here is only logged


def _in_turn() -> AbstractContextManager[object]:
    """SQLite's waiting writers sleep and try again, so newcomers can keep passing one. Here they queue."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        return _SQLITE_WRITER
    return nullcontext()


def tell_the_room(event: Event) -> None:
    """Makes every screen look again, for a change that began as one table's."""
    Event.objects.filter(pk=event.pk).update(room_revision=F("room_revision") + 1)


def tell_teams(ids: Collection[int | None]) -> None:
    """Makes these teams' phones look again, inside a change."""
    Team.objects.filter(pk__in=[pk for pk in ids if pk]).update(revision=F("revision") + 1)


def log(event: Event, by: Actor, text: str) -> None:
    LogEntry.objects.create(event=event, by=by.name, text=text)
    back_up_changes()  # what is worth a line is worth keeping, also where there was no event to lock
