"""The list of events is the club's front page."""

from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tournament.models import Event, Level, Season


def add(days, *, finished=False, season=None):
    """An event for each number of days from today, named after it."""
    events = Event.objects.bulk_create(
        Event(
            slug=f"d{n}",
            name=f"Day {n}",
            game="detroit",
            date=timezone.localdate() + timedelta(n),
            season=season,
        )
        for n in days
    )
    state = "posted" if finished else "playing"
    Level.objects.bulk_create(Level(event=event, position=1, name="Night", state=state) for event in events)


def names(page):
    return [[each.name for each in listing.page] for listing in page.context["listings"]]


def test_running_and_coming_events_are_first_and_a_season_leads_on_from_its_last(director):
    add([14, -1, 7, -30])
    add([-14, -7], finished=True, season=Season.objects.create(slug="s", name="Winter"))
    page = director.get("/")
    assert names(page) == [["Day -1", "Day -30"], ["Day 7", "Day 14"], ["Day -7", "Day -14"]]
    assert "/run/d-7/next/" in page.text and "/run/d-14/next/" not in page.text


def test_500_events_are_paged_and_searched_with_the_queries_of_one(director):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            director.get("/")
        return len(asked)

    add([-1], finished=True)
    few = queries()
    add(range(-500, -1), finished=True, season=Season.objects.create(slug="s", name="Winter"))
    assert queries() == few
    assert names(director.get("/?past=50"))[2] == [f"Day -{n}" for n in range(491, 501)]
    assert names(director.get("/?find=DAY+-499&past=x"))[2] == ["Day -499"]
    assert "?find=winter&amp;past=2#past" in director.get("/?find=winter").text
    assert "No finished event" in director.get("/?find=poker").text
