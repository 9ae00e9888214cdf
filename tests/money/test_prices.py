"""The early price and the door price."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.factories import BY, made_up, make_event
from tests.money.tools import account, pay, refund, with_fees
from tournament.day.arrivals import add_teams
from tournament.models import Event
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.money.actions import reverse_line
from tournament.subjects.money.beforehand import booked_words
from tournament.subjects.money.books import Books
from tournament.subjects.money.summary import summary
from tournament.subjects.money.terms import terms_of

pytestmark = pytest.mark.django_db
LAST_DAY = date(2027, 3, 1)


@pytest.fixture
def now_is(monkeypatch, settings):
    settings.SESSION_COOKIE_AGE = 10**10  # so that nobody is signed out as the days go by
    return lambda day, hour=18, minute=0: monkeypatch.setattr(
        timezone, "now", lambda: datetime(2027, 3, day, hour, minute, tzinfo=UTC)
    )


@pytest.fixture
def event(now_is):
    now_is(1)
    return with_fees(make_event(5), 2500, early_fee=2000, early_until=LAST_DAY)


def owed(event):
    return [each.owes - each.overpaid for each in Books(event).accounts]


def test_the_first_payment_or_waiver_holds_the_price(event, now_is):
    pay(event, 1), pay(event, 2, 2000, player=1), pay(event, 3, method="waived")
    assert owed(event) == [0, 2000, 0, 4000, 4000]
    now_is(6)
    assert owed(event) == [0, 2000, 0, 5000, 5000]
    pay(event, 2), pay(event, 4)
    assert summary(Books(event)).came_in.lines == [
        ("Entry fee, early price", 8000),
        ("Entry fee, door price", 5000),
    ]


@pytest.mark.parametrize(("moment", "fee"), [((2, 4, 59), 4000), ((2, 9, 59), 4000), ((2, 10, 0), 5000)])
def test_the_last_day_lasts_until_midnight_in_every_state(event, now_is, moment, fee):
    now_is(*moment)
    assert account(event, 1).fee == fee


def test_handing_it_all_back_lets_go_of_the_price(event, now_is):
    pay(event, 1), pay(event, 2)
    mistake = pay(event, 3)
    now_is(6)
    refund(event, 1, 4000), refund(event, 2, 1000), reverse_line(mistake, by=BY, reason="Another team")
    assert owed(event)[:3] == [5000, 1000, 5000]


@pytest.mark.parametrize("moved_to", [date(2027, 2, 1), date(2027, 4, 1)])
def test_moving_the_last_day_leaves_those_who_paid_alone(event, now_is, moved_to):
    pay(event, 1), now_is(6), pay(event, 2)
    assert owed(with_fees(event, 2500, early_fee=2000, early_until=moved_to))[:2] == [0, 0]


@pytest.mark.parametrize("one_price", [2000, 2500])
def test_a_second_price_leaves_alone_those_who_paid_either(now_is, one_price):
    now_is(6)
    event = with_fees(make_event(2), one_price)
    pay(event, 1)
    assert owed(with_fees(event, 2500, early_fee=2000, early_until=LAST_DAY)) == [0, 5000]


def test_a_list_marked_as_paid_gets_the_early_price_whenever_it_is_read(event, now_is):
    now_is(6)
    teams = add_teams(event, [replace(made_up(6), paid=True)], by=BY).teams
    assert booked_words(event, teams).endswith("paid $40.00 beforehand, at the early price.")
    assert account(event, 6).stands == "paid"


def test_with_no_last_day_it_ends_the_day_before_the_event(now_is):
    now_is(5)
    event = with_fees(make_event(1), 2500, early_fee=2000)
    assert terms_of(event).entry == ["$20 a player if paid beforehand", "$25 a player at the door"]
    assert owed(event) == [5000]
    Event.objects.update(date=date(2027, 3, 6))
    event.refresh_from_db()
    assert (owed(event), terms_of(event).entry[0]) == ([4000], "$20 a player if paid by March 5, 2027")
    now_is(6)
    assert (owed(event), terms_of(event).entry) == ([5000], ["$25 a player"])


def test_an_event_brought_forward_has_the_door_price_on_its_day(event, now_is):
    with_fees(event, 2500, early_fee=2000, early_until=date(2027, 3, 20))
    Event.objects.update(date=date(2027, 3, 6))
    event.refresh_from_db()
    assert terms_of(event).entry[0] == "$20 a player if paid by March 5, 2027"
    now_is(6)
    assert account(event, 1).fee == 5000


def test_the_door_says_todays_price_and_what_yesterdays_button_leaves_to_pay(event, now_is, director):
    url = reverse("money_door", args=[event.slug])
    assert "Today has the early price, $40 a team." in director.get(url).text
    now_is(6)
    stale = {"pay": "team=1&purpose=entry&cents=4000&player=0&expected_lines=0", "how-1": "cash"}
    page = director.post(url, stale, follow=True).text
    assert "Still to pay: $10." in page and "Today has the door price, $50 a team." in page


def test_a_check_mailed_in_time_is_given_the_early_price_and_that_is_undone(event, now_is, director):
    now_is(6)
    url = reverse("money_account", args=[event.slug, 1])
    pay(event, 1, 4000, method="cheque")
    assert "will then owe nothing" in director.get(url).text
    assert "will then owe $10" in director.post(url, {"price": "early"}, follow=True).text
    assert owed(event)[0] == 0
    director.post(url, {"price": "door"})
    assert (owed(event)[0], account(event, 1).team.price) == (1000, "")


def test_the_fees_page_previews_an_early_price_and_refuses_one_that_is_no_less(event, director):
    pay(event, 1)
    url, typed = reverse("money_fees", args=[event.slug]), {"entry_fee": "25", "fee_per": "player"}
    assert "must be less than" in director.post(url, typed | {"early_fee": "25"}).text
    assert "or clear its last day" in director.post(url, typed | {"early_until": "2027-03-01"}).text
    page = director.post(url, typed | {"early_fee": "18", "early_until": "2027-03-01"})
    assert "1 team will be owed a refund of $4.00" in page.text and plan_of(event).early_fee == 2000
