import random
from contextlib import suppress

import pytest

from scoring.standings.prizes import Portion
from tests.factories import BY, drawn_event, finish, make_event, play_level, post, save, tables, totals
from tests.money.tools import account, all_pay, pay, refund, with_fees, with_shares
from tournament.base.errors import Refused
from tournament.day.leaving import withdraw_team
from tournament.models import LedgerLine
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.money.actions import reverse_line, set_prizes
from tournament.subjects.money.books import Books
from tournament.subjects.money.summary import summary

pytestmark = pytest.mark.django_db


def payouts(event):
    return [
        (f"{payout.what}, {payout.why}".strip(", "), payout.team.number, payout.cents)
        for payout in Books(event).payouts
    ]


def lines(event, heading):
    return dict(next(part for part in summary(Books(event)) if part.heading == heading).lines)


def one_round(*sheets, boston=0):
    event = all_pay(with_fees(drawn_event(2 * len(sheets), "Night:all:1"), 1001, "team", boston))
    if boston:
        all_pay(event, "boston")
    matches = tables(event)
    for match, sheet in zip(matches, sheets, strict=True):
        save(match, sheet)
    return event, [team.number for match in matches for team in match.teams]


def test_nothing_is_paid_until_it_is_posted_and_then_a_tie_is_split():
    event, (a, _, c, _, e, _) = one_round(totals(20, 0), totals(12, 4), totals(12, 4))
    set_prizes(event, by=BY, house=Portion(), prizes=[Portion(3000), Portion(2000), Portion(1001)])
    assert payouts(event) == []
    post(event)
    tied = [("2nd place, shared by 2 teams", number, 1500) for number in sorted([c, e])]
    assert payouts(event) == [("1st place", a, 3000), *tied]
    assert lines(event, "What the house keeps") == {
        "Not promised in the prize plan": 5,
        "Odd cents that would not divide": 1,
    }


def test_a_removed_champion_wins_nothing_and_the_next_team_moves_up():
    event, (a, _, c, _) = one_round(totals(25, 0, bostons_a="1"), totals(12, 4), boston=500)
    post(with_shares(event, 100))
    assert payouts(event) == [("1st place", a, 4004), ("Boston pot, 1 Boston", a, 2000)]
    withdraw_team(event.teams.get(number=a), by=BY, removed_for="cheating")
    refunds = [("Boston pot refund, nobody won it", n, 500) for n in range(1, 5) if n != a]
    assert payouts(event) == [("1st place", c, 4004), *refunds]
    assert lines(event, "What the house keeps") == {"Boston stakes of removed teams": 500}


def test_only_teams_that_bought_in_can_win_the_boston_pot():
    event, (a, _, c, _) = one_round(totals(34, 0, bostons_a="2"), totals(25, 0, bostons_a="1"), boston=500)
    with pytest.raises(Refused, match="has already played"):
        refund(event, a, 500, "boston")
    refund(event, a, 500, "boston", note="asked before round 1")
    post(event)
    assert payouts(event) == [("Boston pot, 1 Boston", c, 1500)]


@pytest.mark.parametrize("carry_over", ["no", "yes"])
@pytest.mark.parametrize("rule", ["first_set", "whole_event"])
def test_the_house_rule_says_which_bostons_count(rule, carry_over):
    event = drawn_event(4, "First:all:1", "Final:2:1", boston_pot=rule, carry_over=carry_over)
    all_pay(with_fees(event, boston=500), "boston")
    one, two = tables(event)
    save(one, totals(25, 0, bostons_a="1"))
    save(two, totals(16, 0))
    post(event)
    first_set = [("Boston pot, 1 Boston", one.team_a.number, 2000)]
    assert payouts(event) == (first_set if rule == "first_set" else [])
    draw_level(event.current_level(), by=BY)
    (final,) = tables(event)
    sheet = totals(34, 0, bostons_a="2")
    save(final, sheet if final.team_a == two.team_a else sheet.swapped())
    post(event)
    whole = [("Boston pot, 2 Bostons", two.team_a.number, 2000)]
    assert payouts(event) == (first_set if rule == "first_set" else whole)


def test_a_promise_beyond_the_pot_is_said():
    event = with_fees(make_event(4))
    set_prizes(event, by=BY, house=Portion(), prizes=[Portion(10_000)])
    pay(event, 1)
    assert "$60.00 more than the pot" in Books(event).warnings[0]
    assert "once everybody has paid" in Books(event).warnings[0]
    assert lines(event, "Where it goes")["Made up by the house"] == -6000


@pytest.mark.parametrize("seed", range(4))
def test_after_any_day_the_summary_counts_the_same_money_three_ways(seed):
    rng = random.Random(seed)
    game = {"game": "palace", "set_fee": "0.35"} if seed % 2 else {}
    event = with_fees(drawn_event(7, "Night:all:2", seed=seed, **game), 1237, boston=0 if game else 333)
    with_shares(event, 47, 31, rng.choice([13, 22, 40]), house=7, added=1001, sets_to_pot=seed < 2)
    play_level(event, seed)
    for _ in range(60):
        number, purpose = rng.randint(1, 7), rng.choice(["entry", "entry", "boston", "sets"])
        method, cents = rng.choice(["cash", "app", "cheque", "waived"]), rng.choice([35, 333, 1237])
        with suppress(Refused):
            if (chance := rng.random()) < 0.65:
                pay(event, number, cents, purpose, method, note="late")
            elif chance < 0.85:
                refund(event, number, cents, purpose, method)
            elif own := account(event, number).lines:
                reverse_line(rng.choice(own), by=BY, reason="mistake")
    withdraw_team(event.teams.get(number=rng.randint(1, 7)), by=BY, removed_for="cheating")
    for _ in ("before posting", "after"):
        books = Books(event)
        in_hand = sum(LedgerLine.objects.exclude(method="waived").values_list("cents", flat=True))
        assert [part.total for part in summary(books)[:3]] == [in_hand] * 3
        finish(event)
    assert books.to_pay + summary(books)[3].total == in_hand
