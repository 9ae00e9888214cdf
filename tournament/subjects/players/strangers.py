"""Erasing somebody who has no player's record: they only asked for a place, gave money, or were taken off a list."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction

from tournament.base.errors import Refused
from tournament.laptop.backups.automatic import no_backups
from tournament.models import Event, Player
from tournament.models.players import name_key
from tournament.subjects.changes import Actor, changing_the_installation
from tournament.subjects.players.erasing import Erasure, changed_texts, erase, what_goes
from tournament.subjects.players.matching import who_are
from tournament.subjects.players.people import Person
from tournament.subjects.players.traces import Traces


@dataclass(frozen=True)
class Mentions:
    erasure: Erasure
    events: list[Event]  # whose text holds the name or a contact


def record_of(person: Person) -> Player | None:
    return who_are([person])[0].player


def mentions_of(person: Person, asked: Collection[int] = ()) -> Mentions:
    """It changes nothing."""
    with no_backups(), changing_the_installation():
        traces = _traces(person, asked)
        events = Event.objects.filter(pk__in={edit.event for edit in changed_texts(traces)})
        found = Mentions(what_goes(traces), list(events.order_by("pk")))
        transaction.set_rollback(True)
    return found


@changing_the_installation()
def erase_stranger(person: Person, asked: Collection[int] = (), *, by: Actor) -> None:
    """It cannot be undone. `asked` has the ids of sign-ups in which the name is known to be theirs."""
    if player := record_of(person):
        raise Refused(f"Nothing was erased, because {player} has a record. Erase it on their page.")
    traces = _traces(person, asked)
    erase(traces, by)
    traces.player.delete()


def _traces(person: Person, asked: Collection[int]) -> Traces:
    """Through a record that lasts only as long as the change."""
    record = Player.objects.create(
        name=person.name, key=name_key(person.name), phone=person.phone, email=person.email
    )
    return Traces(record, asked=asked)
