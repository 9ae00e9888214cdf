"""The sign-up page and each sign-up's private page."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.factories import BY, finish
from tests.previews import words
from tests.signups.tools import asks, let_in, open_event, standing
from tournament.base import limits
from tournament.day.arrivals import add_teams
from tournament.models import Event, SignupRequest
from tournament.subjects.money.actions import set_fees
from tournament.subjects.signups.asking import decline
from tournament.subjects.signups.opening import move_signup, set_signup
from tournament.subjects.teams.signups import Signup

URL = "/e/day/signup/"
TEAM = {"player_1": "Ann Lee", "phone_1": "(313) 555-0101", "player_2": "Bo Ray"}


@pytest.fixture
def event():
    return open_event(1, cap=2, slug="day")


def page_of(sent):
    return words(Client().get(f"{URL}{sent.token}/"))


def test_the_page_gives_the_place_the_price_and_the_places_left(event, client):
    set_fees(event, by=BY, entry_fee=2000, fee_per="team", boston_fee=0)
    Event.objects.update(venue="Elks Lodge")
    page = words(client.get(URL))
    for said in ("Elks Lodge", "$20 a team", "Pay at the door", "no card payments", "1 of 2 places left"):
        assert said in page
    asks(event, "Cy")
    assert "join the waiting list. There is still room for one player" in words(client.get(URL))


@pytest.mark.parametrize("why", ["closed", "moved", "finished", "hosted and past"])
def test_nothing_is_taken_once_it_is_closed_or_over(why, client, settings):
    event = open_event(4, slug="day")
    if why == "closed":
        set_signup(event, is_open=False, cap=None, by=BY)
    elif why == "moved":
        move_signup(event, by=BY)
    elif why == "finished":
        finish(event)
    else:
        settings.PUBLIC_URL = "https://whist.example.org"
        Event.objects.update(date=timezone.now().date() - timedelta(days=2))
    assert "<form" not in client.get(URL).text
    assert "Your sign-up was not sent" in words(client.post(URL, TEAM))
    assert not SignupRequest.objects.exists()


def test_sending_twice_makes_one_request_which_the_phone_remembers(event, client):
    client.get(URL)
    first = client.post(URL, TEAM)
    del client.cookies["signups"]  # the second click left before the first was answered
    assert client.post(URL, TEAM | {"player_1": "ann  lee"}).url == first.url
    assert first.url == f"{URL}{SignupRequest.objects.get().token}/"
    assert first.url in client.get(URL).text
    assert first.url not in Client().get(URL).text


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"player_1": "\u200b "}, "Give your name"),
        ({"player_1": "ann@example.org"}, "Give a name here"),
        ({"player_1": "A" * (limits.NAME_LENGTH + 1)}, "at most 120"),
        ({"player_2": ""}, "Give your partner's name, or check"),
        ({"player_2": "ANN LEE"}, "That is your own name"),
        ({"alone": "on"}, "Clear this, or uncheck that"),
        ({"email_2": "bo@"}, "Give the whole email address"),
    ],
)
def test_a_fault_is_named_and_what_was_typed_stays(event, client, typed, problem):
    page = client.post(URL, TEAM | typed)
    assert problem in words(page)
    assert TEAM["phone_1"] in page.text
    assert not SignupRequest.objects.exists()


def test_a_mixer_asks_for_no_partner(client):
    open_event(level="Mixer:all:2:mixer", slug="day")
    assert not re.search("partner|team", words(client.get(URL)).lower())
    assert "once the director accepts it" in words(client.post(URL, TEAM, follow=True))
    assert SignupRequest.objects.get().player_2 == ""


def test_the_private_page_follows_the_request(event):
    ann, bo, cy, ed = asks(event, "Ann", "Bo", "Cy+Di", "Ed+Fay")
    assert "once the director has found you a partner" in page_of(ann)
    assert "You are 2nd on the waiting list" in page_of(ed)
    let_in(ann, bo)
    decline(event, [cy.pk], by=BY)
    assert "You are in #2 Ann & Bo Your partner is Bo." in page_of(ann)
    assert "declined" in page_of(cy)
    assert "You are 1st on the waiting list" in page_of(ed)
    Client().post(f"{URL}{bo.token}/cancel/")
    assert "You have canceled" in page_of(bo)
    assert "Your partner, Bo, has canceled. You keep your place" in page_of(ann)


def test_the_private_page_is_kept_quiet_and_only_a_post_cancels(event, client):
    page = client.post(URL, TEAM, follow=True)
    assert "no-store" in page["Cache-Control"]
    assert (page["X-Robots-Tag"], page["Referrer-Policy"]) == ("noindex", "no-referrer")
    assert "555" not in words(page).partition("http")[0]
    token = SignupRequest.objects.get().token
    assert "Yes, cancel it" in client.get(f"{URL}{token}/cancel/").text
    open_event(slug="other")
    assert client.post(f"/e/other/signup/{token}/cancel/").status_code == 404
    assert SignupRequest.objects.get().state == "asked"


def test_a_known_name_and_phone_are_answered_like_unknown_ones():
    event = open_event(slug="day")
    add_teams(event, [Signup(player_1="Ann Lee", phone_1=TEAM["phone_1"], player_2="Bo Ray")], by=BY)
    Client().post(URL, TEAM)
    unknown = {"player_1": "Zed Orr", "phone_1": "555-0999", "player_2": "Yul Ash"}
    seen = [words(Client().post(URL, typed, follow=True)) for typed in (TEAM, unknown)]
    alike = {re.sub("Ann Lee & Bo Ray|Zed Orr & Yul Ash|[0-9a-f]{32}", "", page) for page in seen}
    assert len(alike) == 1
    assert event.signups.count() == 3


@pytest.mark.parametrize(
    ("limit", "new_phones", "new_addresses", "eases"),
    [
        ("SIGNUPS_AN_HOUR_A_PHONE", False, True, True),
        ("SIGNUPS_AN_HOUR_AN_ADDRESS", True, False, True),
        ("SIGNUPS_AN_HOUR", True, True, True),
        ("SIGNUPS_IN_LINE", True, True, False),
        ("SIGNUPS", True, True, False),
    ],
)
def test_each_limit_holds_behind_a_proxy(
    event, client, settings, monkeypatch, server_time, limit, new_phones, new_addresses, eases
):
    settings.PUBLIC_URL = "https://whist.example.org"
    monkeypatch.setattr(limits, limit, 2)

    def send(number):
        forwarded = f"198.51.100.{number}, 192.0.2.{number if new_addresses else 1}"
        typed = {"player_1": f"Player {number}", "alone": "on"}
        answer = (Client() if new_phones else client).post(URL, typed, headers={"X-Forwarded-For": forwarded})
        event.signups.filter(player_1=typed["player_1"]).update(asked=server_time.now)
        return answer

    assert [send(1).status_code, send(2).status_code] == [302, 302]
    assert "Try again later" in words(send(3))
    server_time.passes(minutes=61)
    send(4)
    assert event.signups.count() == 2 + eases


def test_after_a_move_nobody_cancels_where_the_director_would_not_see_it(event, client):
    ann, cy = asks(event, "Ann+Bo", "Cy+Di")
    let_in(ann)
    move_signup(event, by=BY)
    for sent, heading in ((ann, "You are in"), (cy, "1st on the waiting list")):
        page = words(client.post(f"{URL}{sent.token}/cancel/", follow=True))
        assert heading in page and "tell the director" in page and "Cancel my" not in page
    assert standing(event) == {"Ann": "IN", "Cy": 1}


def test_whoever_comes_from_the_flyer_is_offered_the_calendar_file(event, client):
    Event.objects.update(date=timezone.now().date())
    for page in (client.get(URL), client.post(URL, TEAM, follow=True)):
        assert 'href="/e/day/calendar.ics"' in page.text
