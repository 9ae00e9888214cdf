"""The server knows no time zone, and the room still reads the hall's time."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.factories import BY, drawn_event, play
from tournament.base.dates import time_words
from tournament.models import SheetVersion
from tournament.subjects.calendar.breaks import set_breaks
from tournament.subjects.calendar.days import Break
from tournament.subjects.events.when import set_when_and_where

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


@pytest.mark.parametrize(("late", "columns"), [(-30, 2), (40, 3), (24 * 60, 2)])
def test_a_late_start_shows_before_any_clock_or_sheet(new_page, late, columns):
    event = drawn_event(4, "Night:all:2")
    start = datetime.now(ZoneInfo(ZONE)) - timedelta(minutes=late)
    set_when_and_where(
        event, by=BY, date=start.date(), start_time=start.time().replace(second=0, microsecond=0)
    )
    page = new_page(timezone_id=ZONE, locale="en-US")
    page.goto(f"/e/{event.slug}/")
    cells = page.locator(".timetable").get_by_role("row", name="Round 2").locator("th, td")
    expect(cells).to_have_count(columns)
    if columns == 3:  # 15 minutes of play and 5 to change tables, from now
        soon = [time_words((start + timedelta(minutes=late + 20 + slack)).time()) for slack in range(3)]
        assert " ".join(cells.last.inner_text().split()) in soon
