"""After anything in any order, the summary agrees with the ledger, to the cent."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from tests.factories import BY, drawn_event, play_level, post
from tests.money.tools import account, donate, pay, refund, spend, with_fees, with_shares
from tournament.base.errors import Refused
from tournament.day.leaving import withdraw_team
from tournament.subjects.money.actions import pay_out, reverse_line
from tournament.subjects.money.books import Books
from tournament.subjects.money.own_lines import reverse_own_line
from tournament.subjects.money.prices import give_price
from tournament.subjects.money.summary import summary

pytestmark = pytest.mark.django_db
START, STEPS = datetime(2027, 3, 1, tzinfo=UTC), 60


def hand_over(event, rng):
    for due in rng.sample(payouts := Books(event).payouts, min(2, len(payouts))):
        way, seen = rng.choice(["cash", "cheque"]), due.team.ledger.count()
        pay_out(due.team, due.purpose, due.to_hand, way, by=BY, expected_lines=seen)


def act(event, rng, boston):
    number, purpose = rng.randint(1, 7), rng.choice(["entry", "entry", "boston", "sets"])
    way, cents = rng.choice(["cash", "app", "cheque"]), rng.choice([35, 333, 1237])
    team = event.teams.get(number=number)

    def take_back():
        if lines := list(event.ledger.all()):
            line = rng.choice(lines)
            (reverse_line if line.team else reverse_own_line)(line, by=BY, reason="A mistake")

    def reprice():
        until = START.date() + timedelta(days=rng.randint(0, STEPS))
        with_fees(event, rng.choice([1237, 1500]), boston=boston, early_fee=1001, early_until=until)

    rng.choice(
        [
            *[lambda: pay(event, number, None, purpose, way, note="Late")] * 4,
            lambda: pay(event, number, cents, purpose, rng.choice([way, "waived"]), note="Late"),
            lambda: refund(event, number, cents, purpose, way, note="Asked"),
            lambda: spend(event, cents * rng.choice([1, 9]), way),
            lambda: donate(event, cents, way, to_pot=rng.random() < 0.5),
            lambda: give_price(team, rng.choice(["early", "door"]), by=BY),
            lambda: with_shares(
                event, 47, 31, rng.choice([0, 13, 40]), house=7, sets_to_pot=rng.random() < 0.5
            ),
            lambda: number < 3 and withdraw_team(team, by=BY, removed_for=rng.choice(["", "Cheating"])),
            lambda: hand_over(event, rng),
            take_back,
            reprice,
        ]
    )()


@pytest.mark.parametrize("seed", range(4))
def test_what_came_in_is_what_went_out_will_go_out_and_is_kept(monkeypatch, seed):
    rng, boston = random.Random(seed), 0 if seed % 2 else 333
    game = {} if boston else {"game": "palace", "set_fee": "0.35"}
    event = with_fees(drawn_event(7, "Night:all:2", seed=seed, **game), 1237, boston=boston)
    play_level(with_shares(event, 47, 31, 22), seed)
    for step in range(STEPS):
        settled = [each.team.number for each in Books(event).accounts if each.has_paid]
        monkeypatch.setattr(timezone, "now", lambda step=step: START + timedelta(days=step))
        assert all(account(event, number).has_paid for number in settled), "a day's passing made a debt"
        if step == STEPS // 2:
            post(event), hand_over(event, rng)
        with suppress(Refused):
            act(event, rng, boston)
        books, money = Books(event), list(event.ledger.exclude(method="waived"))
        sums, in_hand = summary(books, most=rng.choice([None, 1, 3])), sum(line.cents for line in money)
        assert sums.came_in.total - sums.went_out.total == sums.held.total == in_hand
        assert in_hand - sums.to_go_out.total == sums.keeps.total
        assert books.in_cash_box == sum(line.cents for line in money if line.method == "cash")
        assert all(cents > 0 for part in sums[:3] for _, cents in part.lines)
    assert {"entry", "prize"} <= {line.purpose for line in money}
