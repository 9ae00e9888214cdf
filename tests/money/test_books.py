import pytest

from scoring.standings.prizes import Portion
from tests.factories import BY, drawn_event, make_event, post, save, tables, totals
from tests.money.tools import all_pay, pay, refund, with_fees, with_shares
from tournament.base.errors import Refused
from tournament.day.leaving import withdraw_team
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.money.actions import set_prizes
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
    assert lines(event, "What the club keeps") == {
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
    assert lines(event, "What the club keeps") == {"Boston stakes of removed teams": 500}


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
    assert summary(Books(event)).headline[-1] == ("The club loses", 6000)
