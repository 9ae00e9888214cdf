"""Events as a calendar file, which a phone or a mail program adds to its calendar."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

import icalendar
from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from tournament.base.wording import dotted
from tournament.models import Event
from tournament.subjects.calendar.timetable import ANY_DAY, planned_timetable


def calendar_file(events: Iterable[Event]) -> bytes:
    """Of those that have a date. Its times name no zone: 1 PM is 1 PM by the reader's calendar, as by the hall's."""
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Bid Whist Director//EN")
    calendar.add("version", "2.0")
    for event in events:
        if event.date:
            calendar.add_component(_entry(event))
    return bytes(calendar.to_ical())


def _entry(event: Event) -> icalendar.Event:
    assert event.date
    entry = icalendar.Event()
    # The same from every copy of the event, so that a calendar changes its entry and does not add another.
    entry.add("uid", str(uuid5(NAMESPACE_URL, f"bidwhist:{event.slug}:{int(event.created.timestamp())}")))
    entry.add("sequence", event.room_revision)
    entry.add("dtstamp", timezone.now())
    # A league's later days have no dates here, and a guess would send players to an empty hall.
    entry.add("summary", f"{event.name} (first day)" if event.from_day else event.name)
    later = event.from_day and "Ask the director for the other days"
    entry.add("description", dotted(event.rules.game.name, event.hosted_by, later))
    if event.venue:
        entry.add("location", event.venue)
    if settings.PUBLIC_URL:
        entry.add("url", settings.PUBLIC_URL + reverse("public_event", args=[event.slug]))
    if event.start_time is None:
        entry.add("dtstart", event.date)
        entry.add("dtend", event.date + timedelta(days=1))
        return entry
    entry.add("dtstart", datetime.combine(event.date, event.start_time))
    # A season may have years of events gone by, and when those ended is not worth working out.
    if event.date >= timezone.now().date() - timedelta(days=1) and (
        end := planned_timetable(event).end.planned
    ):
        entry.add("dtend", end + (event.date - ANY_DAY))
    return entry
