"""Opening sign-up, answering requests and pairing singles, as a director and at the door."""

import re
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.factories import BY, make_event, make_staff
from tests.previews import choose, press, words
from tests.signups.tools import asks, let_in, open_event, standing
from tournament.day.signups import cancel
from tournament.models import Event, Role, SignupRequest
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.signups.opening import move_signup, takes_signups

URL = "/run/day/teams/signups/"
ANSWER, OPENING = f"{URL}answer/", f"{URL}opening/"


def click(client, label):
    [(name, value)] = re.findall(rf'name="(\w+)" value="([^"]*)"[^>]*>{label}<', client.get(URL).text)
    return client.post(ANSWER, {name: value}, follow=True)


def test_today_and_teams_say_nothing_until_it_is_opened_and_then_how_many_wait(director, settings):
    settings.PUBLIC_URL = "https://whist.example.org"
    event = make_event(2, slug="day")
    pages = ("/run/day/", "/run/day/teams/")
    assert not [url for url in pages if re.search("[Ss]ign-ups? (is|wait)", director.get(url).text)]
    page = director.post(OPENING, {"turn": "open", "cap": "3"}, follow=True)
    assert "QR code for https://whist.example.org/e/day/signup/" in page.text
    asks(event, "Ann+Bo", "Cy+Di")
    director.post(OPENING, {"turn": "close", "cap": "3"})
    assert all("2 sign-ups wait, 1 of them on the waiting list" in words(director.get(url)) for url in pages)


def test_all_that_fit_are_accepted_without_the_doubles_the_singles_or_the_waiting(director):
    event = open_event(1, cap=5, slug="day")
    asks(event, "Ann+Bo", "North 1+Zed", "Cy", "Di+Ed", "Fay+Gil")
    assert "Cy is left over" in words(click(director, r"Accept all that fit \(2\)"))
    assert standing(event) == {"Ann": "IN", "North 1": "ASKED", "Cy": "ASKED", "Di": "IN", "Fay": 1}


def test_singles_are_paired_in_one_step_in_the_order_of_asking(director):
    event = open_event(slug="day")
    asks(event, "Ann", "Bo", "Cy", "Di", "Ed")
    assert "Ed is left over" in words(click(director, "Accept these 2 pairs"))
    assert [team.name for team in event.teams.all()] == ["Ann & Bo", "Cy & Di"]


def test_the_pairs_can_be_changed(director):
    event = open_event(cap=1, slug="day")
    ann, bo, cy = (f"single-{each.pk}" for each in asks(event, "Ann", "Bo", "Cy"))
    pairs = f"{URL}pairs/"
    assert "Number 1 is given to Ann, Bo and Cy" in words(director.post(pairs, {ann: 1, bo: 1, cy: 1}))
    assert "Cy is 1st on the waiting list" in words(director.post(pairs, {ann: 1, cy: 1}))
    for _ in range(2):
        director.post(pairs, {ann: 1, bo: "", cy: 1, "anyway": "on"})
    assert event.teams.get().name == "Ann & Cy"


def test_after_the_draw_accepting_and_undoing_it_are_previewed(director):
    event = open_event(5, slug="day")
    draw_level(event.current_level(), by=BY, seed=1)
    [sent] = asks(event, "Ann+Bo")
    preview = press(director, click(director, "Accept"), joins="1")
    assert "Nothing has changed yet" in words(preview)
    assert standing(event) == {"Ann": "ASKED"}
    choose(director, preview)
    assert event.teams.get(number=6).seats.exists()
    choose(director, director.post(ANSWER, {"take_back": sent.pk}))
    assert (standing(event), event.teams.count()) == ({"Ann": "ASKED"}, 5)


def test_a_cancellation_after_the_draw_is_told_on_today(director):
    event = open_event(5, slug="day")
    draw_level(event.current_level(), by=BY, seed=1)
    [sent] = asks(event, "Ann+Bo")
    let_in(sent)
    cancel(sent)
    assert "1 sign-up was canceled, and is still on the list" in words(director.get("/run/day/"))
    click(director, "Keep the team on the list")
    assert "canceled" not in words(director.get("/run/day/"))


def test_the_door_accepts_those_who_fit_before_the_draw_and_does_nothing_else(client):
    event = open_event(4, cap=6, slug="day")
    client.force_login(make_staff(event, Role.DOOR))
    ann, cy, ed = asks(event, "Ann+Bo", "Cy+Di", "Ed+Fay")
    for url, form in [(ANSWER, {"anyway": ed.pk}), (ANSWER, {"decline": cy.pk}), (OPENING, {"cap": 9})]:
        assert client.post(url, form).status_code == 403
    client.post(ANSWER, {"accept": ed.pk})
    assert client.post(ANSWER, {"accept": ann.pk}).url == "/run/day/money/door/?q=5"
    draw_level(event.current_level(), by=BY, seed=1)
    assert "Send them to the director" in words(client.post(ANSWER, {"accept": cy.pk}, follow=True))
    assert standing(event) == {"Ann": "IN", "Cy": "ASKED", "Ed": 1}


def test_all_from_one_phone_are_declined_together(director):
    event = open_event(slug="day")
    asks(event, "Ann", "Bo", "Cy", "Di")
    SignupRequest.objects.exclude(player_1="Bo").update(sender="one")
    click(director, "Decline all 3 from this phone")
    assert list(standing(event).values()) == ["DECLINED", "ASKED", "DECLINED", "DECLINED"]


def test_the_director_can_show_a_link_again(director, settings):
    settings.PUBLIC_URL = "https://whist.example.org"
    [sent] = asks(open_event(slug="day"), "Ann+Bo")
    assert f"https://whist.example.org/e/day/signup/{sent.token}/" in words(director.get(f"{URL}{sent.pk}/"))


@pytest.mark.parametrize("url", [URL, f"{URL}answered/", f"{URL}pairs/", "/e/day/signup/"])
def test_more_requests_take_no_more_queries(director, url):
    event, counts = open_event(cap=9, slug="day"), []
    for batch in "AB":
        one, two, three, *_ = asks(event, *(f"{batch}{n}" for n in range(5)))
        let_in(one, two)
        cancel(three)
        with CaptureQueriesContext(connection) as queries:
            director.get(url)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_menu_marks_teams(director):
    open_event(slug="day")
    assert re.findall('aria-current="page">([^<]*)', director.get(URL).text) == ["Teams"]


def test_the_director_is_told_who_moved_up_from_the_waiting_list(director):
    ann, *_ = asks(open_event(cap=2, slug="day"), "Ann+Bo", "Cy+Di", "Ed+Flo", "Gus+Hal")
    assert "moved up" not in director.get(URL).text
    cancel(ann)
    assert re.findall(r"(\w+ & \w+) moved up", words(director.get(URL))) == ["Ed & Flo"]
    assert "Tell Ed: they were on the waiting list" in words(click(director, r"Accept all that fit \(2\)"))


def test_a_sign_up_that_moved_says_so_and_can_be_taken_back(director):
    event = open_event(cap=2, slug="day")
    move_signup(event, by=BY)
    assert "This event moved to another computer" in words(director.get("/run/day/"))
    assert "take it back first" in words(director.post(OPENING, {"turn": "open", "cap": "9"}, follow=True))
    assert "Sign-up is back here" in words(director.post(OPENING, {"turn": "back"}, follow=True))
    event.refresh_from_db()
    assert takes_signups(event) and event.cap == 2


def test_a_hosted_sign_up_is_not_opened_for_a_day_gone_by(director, settings):
    settings.PUBLIC_URL = "https://whist.example.org"
    make_event(slug="day")
    Event.objects.update(date=date(2020, 3, 7))
    assert "March 7, 2020, which has passed" in words(director.post(OPENING, {"turn": "open"}, follow=True))
    assert not Event.objects.get().signup_open
