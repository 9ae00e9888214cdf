"""The server knows no time zone, and the room still reads the hall's time."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.factories import BY, drawn_event, play
from tournament.base.dates import time_words
from tournament.models import SheetVersion
from tournament.subjects.calendar.breaks import set_breaks
from tournament.subjects.calendar.days import Break

ZONE = "America/Detroit"


def test_the_projector_and_a_phone_learn_when_lunch_ends_by_the_halls_clock(new_page):
    event = drawn_event(4, "Night:all:2")
    set_breaks(event, [Break("Lunch", 1, 45)], change_minutes=5, by=BY)
    screens = [new_page(timezone_id=ZONE, locale="en-US") for _ in range(2)]
    screens[0].goto(f"/e/{event.slug}/projector/")
    screens[1].goto(f"/t/{event.teams.first().code}/")
    play(event, 1)
    ends = (SheetVersion.objects.latest("at").at + timedelta(minutes=45)).astimezone(ZoneInfo(ZONE))
    for screen in screens:
        expect(screen.get_by_text("Lunch until about")).to_contain_text(
            time_words(ends.time()), timeout=15_000
        )
