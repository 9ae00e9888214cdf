"""A few words for the whole room."""

from tournament import limits
from tournament.changes import Actor, changing, log, tidy_text
from tournament.errors import Refused
from tournament.models import Event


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
