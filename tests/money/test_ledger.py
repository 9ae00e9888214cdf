from dataclasses import replace

import pytest

from scoring import Entry, Hand
from tests.factories import BY, drawn_event, make_event, play, save, tables
from tests.money.tools import account, pay, refund, with_fees
from tournament.base.errors import Refused
from tournament.day.arrivals import delete_team
from tournament.day.deleting_events import delete_event
from tournament.day.leaving import withdraw_team
from tournament.models import LedgerLine
from tournament.subjects.money.actions import reverse_line, take_payment


@pytest.fixture
def event(db):
    return with_fees(make_event(4), boston=500)


def offers(event, number):
    return [(offer.label, offer.cents) for offer in account(event, number).offers(has_played=False)]


def test_each_player_may_pay_a_half_and_the_halves_make_the_whole(db):
    event = with_fees(make_event(2), 2501, "team")
    assert offers(event, 1) == [("Team", 2501), ("North 1", 1250), ("South 1", 1250)]
    assert pay(event, 1, 1250, player=2).payer == "South 1"
    assert offers(event, 1) == [("North 1", 1251)]
    pay(event, 1, 1251, method="app", player=1)
    assert account(event, 1).has_paid and offers(event, 1) == []


def test_a_double_click_counts_once(event):
    assert pay(event, 1, 1000, expected_lines=0) == pay(event, 1, 1000, expected_lines=0)
    assert refund(event, 1, 300, expected_lines=1) == refund(event, 1, 300, expected_lines=1)
    assert account(event, 1).paid("entry") == 700


def test_a_second_volunteer_is_told_that_the_account_changed(event):
    pay(event, 1, 2000, expected_lines=0, player=1)
    with pytest.raises(Refused, match="has just changed"):
        pay(event, 1, 4000, expected_lines=0)
    assert LedgerLine.objects.count() == 1


def test_another_volunteers_very_same_payment_is_no_double_click(event):
    team = pay(event, 1).team
    with pytest.raises(
        Refused, match=rf"nothing was recorded. {BY.name} entered this first: Payment of \$40.00"
    ):
        take_payment(team, "entry", 4000, "cash", by=replace(BY, name="Walt"), expected_lines=0)
    assert LedgerLine.objects.count() == 1


def test_no_more_is_taken_than_is_owed_or_refunded_than_was_paid(event):
    with pytest.raises(Refused, match=r"owes only \$40.00"):
        pay(event, 1, 5000)
    pay(event, 1)
    refund(event, 1, 3000)
    with pytest.raises(Refused, match=r"has paid only \$10.00"):
        refund(event, 1, 1001)


def test_a_withdrawn_team_may_be_refunded_and_a_removed_team_may_not(event):
    pay(event, 1), pay(event, 2)
    withdraw_team(event.teams.get(number=1), by=BY)
    withdraw_team(event.teams.get(number=2), by=BY, removed_for="cheating")
    refund(event, 1, 4000)
    assert account(event, 1).owes == 0
    with pytest.raises(Refused, match="no refund"):
        refund(event, 2, 1)


def test_a_mistake_is_reversed_once_and_stays_in_the_ledger(event):
    mistake = pay(event, 1)
    reversal = reverse_line(mistake, by=BY, reason="wrong team")
    assert reverse_line(mistake, by=BY, reason="wrong team") == reversal
    assert [line.cents for line in account(event, 1).lines] == [4000, -4000]
    assert account(event, 1).owes == 4000
    with pytest.raises(Refused, match="cannot be reversed"):
        reverse_line(reversal, by=BY, reason="again")
    with pytest.raises(Refused, match="has payments"):
        delete_team(mistake.team, by=BY)


def test_a_refunded_payment_cannot_be_reversed_before_its_refund(event):
    payment, back = pay(event, 1), refund(event, 1, 100)
    with pytest.raises(Refused, match="Reverse the refund first"):
        reverse_line(payment, by=BY, reason="mistake")
    reverse_line(back, by=BY, reason="mistake")
    reverse_line(payment, by=BY, reason="mistake")
    assert account(event, 1).paid("entry") == 0


def test_a_waived_fee_is_settled_and_is_no_money(event):
    pay(event, 1, method="waived")
    assert account(event, 1).has_paid and account(event, 1).paid("entry") == 0
    with pytest.raises(Refused, match="has paid nothing"):
        refund(event, 1, 1)


def test_every_stake_in_the_boston_pot_is_the_same(event):
    with pytest.raises(Refused, match="pays the same"):
        pay(event, 1, 200, "boston")
    pay(event, 1, 500, "boston")
    with pytest.raises(Refused, match="already in"):
        pay(event, 1, 500, "boston")
    with pytest.raises(Refused, match="whole stake"):
        refund(event, 1, 200, "boston")
    with pytest.raises(Refused, match="before changing its price"):
        with_fees(event, boston=1000)
    back = refund(event, 1, 500, "boston")
    pay(event, 1, 500, "boston")
    with pytest.raises(Refused, match="not its price"):
        reverse_line(back, by=BY, reason="mistake")


def test_buying_in_after_playing_takes_a_reason(db):
    event = with_fees(drawn_event(4), boston=500)
    play(event, 1)
    with pytest.raises(Refused, match="has already played"):
        pay(event, 1, 500, "boston")
    assert pay(event, 1, 500, "boston", note="paid at the door, not written down").cents == 500


def test_each_set_is_charged_to_the_bidders_and_follows_a_correction(db):
    event = drawn_event(2, "Night:all:1", game="palace", set_fee="0.25")
    (match,) = tables(event)
    was_set = Hand(bidder="A", bid="3 uptown", books="6")
    save(match, Entry((was_set, was_set), time_called=True))
    a, b = match.team_a.number, match.team_b.number
    assert (account(event, a).owes, account(event, b).owes) == (50, 0)
    pay(event, a, purpose="sets")
    save(match, Entry((was_set,), time_called=True), reason="keyed twice")
    assert (account(event, a).owes, account(event, a).overpaid) == (0, 25)


def test_a_ledger_keeps_its_event_unless_that_is_made_up(event):
    reverse_line(pay(event, 1), by=BY, reason="wrong team")
    with pytest.raises(Refused, match="payments"):
        delete_event(event)
    event.made_up = True
    event.save(update_fields=["made_up"])
    delete_event(event)
    assert not LedgerLine.objects.exists()
