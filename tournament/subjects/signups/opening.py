"""Opening and closing sign-up, its cap, and the address at which it is found."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.laptop.hall.address import hall_url
from tournament.models import Event, Round
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.teams.actions import is_closed


def set_signup(event: Event, *, is_open: bool, cap: int | None, by: Actor) -> None:
    """Opens or closes sign-up, and sets the most teams that it lets in. With no cap there is no waiting list."""
    if cap is not None and not 1 <= cap <= limits.TEAMS:
        raise Refused(event.words(f"The cap is from 1 to {limits.TEAMS:,} teams. Leave it out for no cap."))
    with changing(event):
        event.refresh_from_db(fields=["signup_open", "signup_moved", "cap"])
        if event.signup_moved:
            raise Refused("Sign-up has moved to another computer. Change it there, or take it back first.")
        if is_open != event.signup_open:
            if is_open and is_closed(event):
                raise Refused("The first level is posted, so nobody can sign up now.")
            if is_open and is_over(event):
                raise Refused(f"Nobody can sign up for {event.when}, which has passed. Check the date.")
            log(event, by, "Opened sign-up." if is_open else "Closed sign-up.")
        if cap != event.cap:
            log(event, by, f"Capped sign-up at {event.words.count(cap)}." if cap else "Took the cap off.")
        event.signup_open, event.cap = is_open, cap
        event.save(update_fields=["signup_open", "cap"])


def move_signup(event: Event, *, by: Actor) -> None:
    """It leaves with the event's file, open or closed as it is. Nobody can join or cancel here, unseen there."""
    with changing(event):
        event.refresh_from_db(fields=["signup_open", "signup_moved"])
        if is_under_way(event):
            event.signup_moved = timezone.now()
            event.save(update_fields=["signup_moved"])
            log(event, by, "Moved sign-up to another computer, with the event's file.")


def take_signup_back(event: Event, *, by: Actor) -> None:
    with changing(event):
        if Event.objects.filter(pk=event.pk).exclude(signup_moved=None).update(signup_moved=None):
            log(event, by, "Took sign-up back.")
        event.signup_moved = None


def is_under_way(event: Event) -> bool:
    """Whether anyone can still sign up or cancel here."""
    return (event.signup_open or event.signups.exists()) and not is_over(event)


def takes_signups(event: Event) -> bool:
    """Whether sign-up is open, and a team can still join."""
    return event.signup_open and not is_over(event)


def is_over(event: Event) -> bool:
    """Whether it is too late to join or cancel here.

    A hosted event that was played on a laptop may have only its date to go by. It gets a day's grace, since the
    hall's time zone is not known.
    """
    is_past = event.date and event.date < timezone.now().date() - timedelta(days=1)
    if event.signup_moved or (settings.PUBLIC_URL and is_past and not is_drawn(event)):
        return True
    return is_closed(event)


def is_drawn(event: Event) -> bool:
    return Round.objects.filter(level__event=event).exists()


def signup_url(event: Event) -> str | None:
    """What a QR code should carry: the hosted address or the hall's. None while no phone can reach either."""
    site = hall_url()
    return f"{site}/e/{event.slug}/signup/" if site else None
