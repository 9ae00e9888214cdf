"""A few words for the whole room."""

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import Event
from tournament.subjects.changes import Actor, changing, log


def announce(event: Event, text: str, *, by: Actor) -> None:
    text = tidy_text(text, "the announcement", most=limits.ANNOUNCEMENT_LENGTH)
    with changing(event):
        if event.announcements.filter(text=text).exists():
            return
        if event.announcements.count() >= limits.ANNOUNCEMENTS:
            raise Refused(f"{limits.ANNOUNCEMENTS} announcements are up already. Take one down first.")
        event.announcements.create(text=text)
        log(event, by, f"Announced: {text}")


def take_down(event: Event, announcement_id: int) -> None:
    with changing(event):
        event.announcements.filter(pk=announcement_id).delete()
