"""Saving an event as a file."""

from django.db import transaction

from tournament.files.moving.belongings import read_event
from tournament.files.moving.event_file import pack
from tournament.models import Event
from tournament.subjects.changes import Actor
from tournament.subjects.signups.opening import move_signup

HOLDS_CONTACTS = "The file holds phone numbers, emails and team codes, so keep it to the staff."


def export_event(event: Event, *, by: Actor, close_signup: bool = False) -> bytes:
    """The event at one instant. With `close_signup`, no request or cancellation comes that the file lacks."""
    with transaction.atomic():
        now = Event.objects.select_for_update().get(pk=event.pk)
        if close_signup:
            move_signup(now, by=by)
        rows, main = read_event(now.pk), main_event(now.slug)
    return pack(rows, side_of=main.created if main else None)


def main_event(slug: str) -> Event | None:
    """The event here that takes one of this address for its side event."""
    stem, _, number = slug.rpartition("-side-")
    events = Event.objects.filter(slug__startswith=stem) if stem and number.isdigit() else []
    return next((event for event in events if event.slug[:50] == stem), None)


def left_behind(event: Event) -> list[str]:
    """What a director may take to be in the file, and is not."""
    sides = filter(None, (level.side_event() for level in event.reached_levels()))
    return [
        f"“{side}” is an event of its own. To move it too, save it as a file of its own." for side in sides
    ]
