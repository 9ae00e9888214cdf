"""What a door volunteer can do. tests/access holds what they cannot open."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.factories import BY, make_event
from tests.money.tools import account, pay, with_fees
from tournament.day.leaving import withdraw_team
from tournament.models import Match, Role
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.staff.actions import add_staff, make_join_code
from tournament.subjects.staff.roles import actor_for

PAY = {"pay": "team=4&purpose=entry&cents=4000&player=0&expected_lines=0", "how-4": "cash"}
TAKE_BACK = {"take_back": "team=4&serial=1"}


@pytest.fixture
def event(db):
    event = make_event(4)
    event.teams.update(checked_in=False)
    return event


@pytest.fixture
def press(event, owner):
    member, phone = add_staff(event, "Dee", Role.DOOR, by=BY), Client()
    make_join_code(member, by=owner)
    landed = phone.post(reverse("join"), {"code": member.join_code.code}, follow=True)
    door = reverse("money_door", args=[event.slug])
    assert landed.redirect_chain[-1][0] == door and not actor_for(member.user, member.role).is_director
    return lambda sent: phone.post(door, sent, headers={"HX-Request": "true"}).text


def is_here(event):
    return event.teams.get(number=4).checked_in


def test_checking_in_where_there_is_no_fee_is_undone(event, press):
    assert 'name="not_here" value="4"' in press({"here": 4}) and is_here(event)
    assert 'name="here" value="4"' in press({"not_here": 4}) and not is_here(event)


def test_a_slip_is_taken_back_once_with_its_check_in(event, press):
    with_fees(event)
    assert "Take it back" in press(PAY) and is_here(event)
    for _ in range(2):
        assert "is not checked in" in press(TAKE_BACK)
    assert [(line.cents, line.by) for line in event.ledger.all()] == [(4000, "Dee"), (-4000, "Dee")]


@pytest.mark.parametrize("whose", ["another's", "their own, but old"])
def test_any_other_payment_is_left_to_a_director(event, press, whose):
    with_fees(event)
    if whose == "another's":
        pay(event, 4)
    else:
        press(PAY)
        event.ledger.update(at=timezone.now() - timedelta(minutes=16))
    assert "A director can reverse" in press(TAKE_BACK) and account(event, 4).has_paid


def test_money_taken_from_a_team_that_has_just_withdrawn_is_pointed_out(event, press):
    withdraw_team(with_fees(event).teams.get(number=4), by=BY)
    assert "has left the event: tell the director" in press(PAY) and not is_here(event)


def test_the_door_cannot_waive_a_fee(event, press):
    with_fees(event)
    assert "cash, app or check" in press(PAY | {"how-4": "waived"}) and not event.ledger.exists()


def test_a_team_that_the_draw_left_out_pays_and_is_sent_on(event, press):
    draw_level(with_fees(event).current_level(), by=BY, seed=1, leave_out=[4])
    before = list(Match.objects.values())
    for sent in ({"here": 4}, PAY):
        assert "Send it to the director" in press(sent)
    assert account(event, 4).has_paid and not is_here(event) and list(Match.objects.values()) == before
