"""The flyer, and the date and place on the other printouts."""

from datetime import date, time

import pytest

from tests.factories import BY, drawn_event, finish, make_event
from tests.printing.reading import bare, layout_faults, letters_of, printed, scanned, smallest_type, text_of
from tournament.base import limits
from tournament.laptop.hall import network
from tournament.models import MoneyPlan, Season
from tournament.printing.flyer_words import code_note
from tournament.subjects.events.when import set_when_and_where
from tournament.subjects.signups.opening import set_signup

pytestmark = pytest.mark.django_db
WHEN = {
    "date": date(2099, 3, 7),
    "start_time": time(13),
    "venue": "Elks Lodge, 1 Main St",
    "host": "Q&A <Club>",
}


@pytest.fixture
def event():
    event = make_event(slug="x")
    set_signup(event, is_open=True, cap=12, by=BY)
    return event


def test_it_says_when_where_what_and_for_how_much(event):
    set_when_and_where(event, by=BY, **WHEN)
    MoneyPlan.objects.create(event=event, entry_fee=2500, early_fee=2000, prizes=[[0, 5000], [4000, 0]])
    [page] = printed(event, "flyer")
    for words in (
        *("Saturday, March 7, 2099", "1:00 PM", "Elks Lodge 1 Main St", "Hosted by Q&A <Club>"),
        *("Detroit Bid Whist", "4 rounds", "cut to 8, then 4.", "Room for 12 teams"),
        *("$20", "$25", "at the door", "1st place: 50% of the pot", "2nd place: $40"),
    ):
        assert words in text_of(page)


@pytest.mark.parametrize(
    ("hosted", "addresses", "site", "on_paper", "told"),
    [
        ("https://whist.example.org", [], "https://whist.example.org", "Sign up by phone", "from anywhere"),
        ("", ["192.168.1.5"], "http://192.168.1.5:8000", "Join the hall's Wi-Fi", "only on the network"),
        ("", [], "http://localhost:8000", "only on the director's laptop", "No phone can open"),
    ],
)
def test_its_code_scans_and_says_where_it_works(
    event, settings, monkeypatch, tmp_path, hosted, addresses, site, on_paper, told
):
    settings.PUBLIC_URL = hosted
    monkeypatch.setattr(network, "own_addresses", lambda: addresses)
    [page] = printed(event, "flyer")
    assert on_paper in text_of(page) and f"{site}/e/x/signup/" in letters_of(page)
    assert told in code_note(event)
    assert scanned(page, tmp_path) == [f"QR-Code:{site}/e/x/signup/"]


def test_a_leagues_date_is_only_its_first():
    league = make_event(0, "League:all:9:round_robin", rounds_a_day="3")
    set_when_and_where(league, by=BY, **WHEN)
    for what in ("flyer", "timetable"):
        assert "From Saturday, March 7, 2099" in text_of(*printed(league, what))


def test_it_has_no_code_until_sign_up_is_opened():
    event = make_event()
    assert "Sign up" not in text_of(*printed(event, "flyer")) and "not open" in code_note(event)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_most_that_can_be_stored_fits_one_page(event, paper):
    event.name, event.host, event.venue = (
        "W" * limits.NAME_LENGTH,
        "M" * limits.NAME_LENGTH,
        "Ж" * limits.VENUE_LENGTH,
    )
    event.date, event.start_time, event.slug, event.paper = WHEN["date"], time(12), "w" * 60, paper
    awards = [[str(place), "W" * limits.NAME_LENGTH] for place in range(1, 20)]
    MoneyPlan.objects.create(
        event=event, entry_fee=limits.CENTS, early_fee=1, boston_fee=5, other_prizes=awards
    )
    [page] = printed(event, "flyer")
    assert layout_faults(page) == [] and smallest_type(page) >= 8
    assert all(text in bare(letters_of(page)) for text in (event.name, event.host, event.venue))
    assert "and 14 more prizes" in text_of(page) and "…" not in text_of(page)


def test_the_keepsakes_and_the_lists_have_the_date_and_place():
    event = finish(drawn_event(4, "Night:all:1"))
    set_when_and_where(event, by=BY, **WHEN)
    for what in ("book", "certificates", "bracket", "standings", "seating", "rules", "timetable"):
        words = text_of(printed(event, what)[0])
        assert all(each in words for each in ("March 7, 2099", "Elks Lodge, 1 Main St", "Q&A <Club>")), what


@pytest.mark.parametrize("name", ["Week 1", "Wednesday Night League 1"])
def test_a_week_of_a_league_names_its_season_once(event, name):
    event.name = name
    event.season = Season.objects.create(slug="wed", name="Wednesday Night League")
    event.save()
    [page] = printed(event, "flyer")
    assert text_of(page).count("Wednesday") == 1
