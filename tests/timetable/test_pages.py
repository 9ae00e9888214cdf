import re
from datetime import date, datetime, time
from html import unescape

import pytest
from django.urls import reverse
from icalendar import Calendar

from tests.factories import BY, make_event, make_staff
from tournament.models import Event, Role, Season
from tournament.subjects.events.when import set_when_and_where

pytestmark = pytest.mark.django_db
VENUE = "Elks; Lodge, 1 Main St \\ <b>" + " Đặng" * 20
DAY = date(2099, 3, 7)


@pytest.fixture
def event(client):
    event = make_event(8, "Night:all:4")
    client.force_login(make_staff(event, Role.DIRECTOR))
    return event


def send(client, event, **form):
    page = client.post(
        reverse("timetable", args=[event.slug]), {"change_minutes": "5"} | form, follow=True
    ).text
    event.refresh_from_db()
    return page


def entries(response):
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    assert max(map(len, response.content.split(b"\r\n"))) <= 75
    return Calendar.from_ical(response.content).walk("VEVENT")


def test_when_and_where_reach_the_public_page_as_text(client, event):
    send(client, event, date="3/6/2027", start_time="7pm", venue=VENUE, host="The club")
    page = client.get(reverse("public_event", args=[event.slug])).text
    assert "Saturday, March 6, 2027, 7:00 PM" in page and "Hosted by The club" in page
    assert "\\ &lt;b&gt;" in page and "calendar.ics" in page


def test_a_doubtful_time_saves_nothing_and_keeps_what_was_typed(client, event):
    page = send(client, event, start_time="7:30", venue="The Elks")
    assert "7:30 AM or 7:30 PM" in page and 'value="The Elks"' in page and not event.venue


def test_breaks_are_added_once_and_taken_out(client, event):
    lunch = {"change_minutes": "7", "name_0": "Lunch", "after_0": "2", "minutes_0": "45"}
    for _ in range(2):
        send(client, event, **lunch)
    assert (event.breaks, event.change_minutes) == ([{"name": "Lunch", "after": 2, "minutes": 45}], 7)
    assert event.log.filter(text__contains="Lunch").count() == 1
    assert "Two breaks follow round 2" in send(client, event, **lunch, after_1="2", minutes_1="5")
    assert "Say how long" in send(client, event, **lunch, after_1="3")
    assert "Choose the round" in send(client, event, **lunch, name_1="Cake", after_1="")
    assert len(event.breaks) == 1
    send(client, event, **lunch | {"after_0": ""})
    assert event.breaks == []


def test_a_calendar_file_keeps_its_entry_as_the_event_changes(client, event):
    address = reverse("event_calendar", args=[event.slug])
    assert client.get(address).status_code == 404
    set_when_and_where(event, by=BY, date=DAY, venue=VENUE)
    [all_day] = entries(client.get(address))
    assert (all_day.start, all_day.end, all_day["location"]) == (DAY, date(2099, 3, 8), VENUE)
    set_when_and_where(event, by=BY, date=DAY, start_time=time(23))
    [timed] = entries(client.get(address))
    assert (timed.start, timed.end) == (datetime(2099, 3, 7, 23), datetime(2099, 3, 8, 0, 15))
    assert timed["uid"] == all_day["uid"] and timed["sequence"] > all_day["sequence"]


def test_a_seasons_file_has_its_dated_events(client, event):
    for slug in ("week-1", "week-2", "elsewhere"):
        set_when_and_where(make_event(slug=slug), by=BY, date=DAY)
    Event.objects.exclude(slug="elsewhere").update(season=Season.objects.create(slug="fall", name="Fall"))
    found = entries(client.get(reverse("season_calendar", args=["fall"])))
    assert len({each["uid"] for each in found}) == len(found) == 2


def test_a_stale_page_is_told_before_it_replaces_what_another_saved(client, event):
    def seen(page):
        return unescape(re.search(r'name="seen" value="([^"]*)"', page)[1])

    first = seen(client.get(reverse("timetable", args=[event.slug])).text)
    for _ in range(2):
        assert "Saved." in send(
            client, event, seen=first, venue="Elks", name_0="Lunch", after_0="2", minutes_0="45"
        )
    assert seen(send(client, event, seen=first, start_time="7")) == first
    page = send(client, event, seen=first, host="The club")
    assert "to “Elks. Breaks: Lunch after round 2, 45 min" in page and 'value="The club"' in page
    assert (event.venue, event.host, len(event.breaks)) == ("Elks", "", 1)
    send(client, event, seen=seen(page), host="The club")
    assert (event.venue, event.host, event.breaks) == ("", "The club", [])


def test_a_leagues_entry_says_that_it_is_only_the_first_day(client, event):
    Event.objects.update(date=DAY, name="League", house_rules=event.house_rules | {"rounds_a_day": "2"})
    [entry] = entries(client.get(reverse("event_calendar", args=[event.slug])))
    assert entry["summary"] == "League (first day)" and "the other days" in entry["description"]
