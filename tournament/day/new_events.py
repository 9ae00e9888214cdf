"""Making an event together with its date, its place, its season and its sign-up."""

import datetime
from dataclasses import dataclass, fields, replace

from django.contrib.auth.models import User
from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import one_line, tidy_text
from tournament.models import Event, Season
from tournament.subjects.changes import Actor, changing_the_installation
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import Plan
from tournament.subjects.events.when import set_when_and_where
from tournament.subjects.seasons.actions import set_season
from tournament.subjects.signups.opening import set_signup

_JUST_NOW = datetime.timedelta(hours=1)


@dataclass(frozen=True)
class Occasion:
    """What an event has besides its plan, under the names that Event gives it."""

    date: datetime.date | None = None
    start_time: datetime.time | None = None
    venue: str = ""
    host: str = ""
    season: Season | None = None
    signup_open: bool = False
    cap: int | None = None

    @classmethod
    def of(cls, event: Event) -> "Occasion":
        return cls(*(getattr(event, field.name) for field in fields(cls)))


@changing_the_installation()
def start_event(
    name: str, plan: Plan, at: Occasion, *, by: Actor, slug: str | None = None, director: User | None = None
) -> Event:
    """All of it, or on any refusal none."""
    event = create_event(name, plan, by=by, slug=slug, director=director)
    set_when_and_where(event, by=by, date=at.date, start_time=at.start_time, venue=at.venue, host=at.host)
    set_season(event, at.season, by=by)
    set_signup(event, is_open=at.signup_open, cap=at.cap, by=by)
    return event


@changing_the_installation()
def start_event_once(name: str, plan: Plan, at: Occasion, *, by: Actor, director: User) -> tuple[Event, bool]:
    """The event, and whether it is new: a form sent twice finds the one of that name and date that it just made."""
    User.objects.select_for_update().get(pk=director.pk)  # so that two clicks take turns
    name = tidy_text(name, "the event's name", most=limits.NAME_LENGTH)
    recent = Event.objects.filter(staff__user=director, created__gt=timezone.now() - _JUST_NOW)
    made = recent.filter(name=name, date=at.date).last()
    if made is None:
        return start_event(name, plan, at, by=by, director=director), True
    at = replace(at, venue=one_line(at.venue), host=one_line(at.host))
    if (Plan.of(made), Occasion.of(made)) != (replace(plan, levels=list(plan.levels), money={}), at):
        raise Refused(
            f"You have just made an event called “{name}” for that date. "
            "Change that one under its Setup, or give this one another name."
        )
    return made, False
