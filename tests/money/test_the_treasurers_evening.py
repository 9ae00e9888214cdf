"""Expenses, donations, prizes that are not money, and the page that adds them up."""

import csv
import io
import json
from datetime import date

import pytest
from django.urls import reverse

from scoring.standings.prizes import Portion
from tests.factories import BY, make_event, post, totals
from tests.money.test_books import one_round
from tests.money.tools import all_pay, donate, pay, spend, with_fees, with_shares
from tests.results.test_printouts import pages_of
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.files.setups import read_setup, write_setup
from tournament.models.money import Award
from tournament.subjects.events.actions import create_event, setup_of
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.money.actions import set_prizes
from tournament.subjects.money.awards import awarded
from tournament.subjects.money.books import Books
from tournament.subjects.money.own_lines import reverse_own_line
from tournament.subjects.money.summary import summary
from tournament.subjects.money.terms import terms_of

pytestmark = pytest.mark.django_db
AWARDS = [
    Award("1", "Trophy"),
    Award("3", "Ham"),
    Award("9", "Mug"),
    Award("bostons", "Cap"),
    Award("door", "Pie"),
]


def with_awards(event):
    set_prizes(event, by=BY, house=Portion(), prizes=[Portion(share=10_000)], awards=AWARDS[::-1])
    return event


def test_expenses_leave_the_pot_alone_and_a_loss_is_said(director):
    event = with_shares(with_fees(make_event(3), 5000, "team"), 100, house=20)
    pay(event, 1), pay(event, 2), pay(event, 3, method="app")
    donate(event, 1001, donor="Ann"), donate(event, 2500, "cheque", to_pot=True)
    spend(event, 1250), spend(event, 6000, "cheque", "The hall")
    books = Books(event)
    assert books.purse.prizes == (14_500,)
    assert summary(books).headline == [
        ("Came in", 18_501),
        ("Went out", 7250),
        ("Still to go out", 14_500),
        ("The club loses", 3249),
    ]
    for text in (director.get(reverse("money", args=[event.slug])).text, *pages_of(event, "treasurer")):
        for words in (
            "The club loses",
            "$32.49",
            "box should hold $97.51",
            "from Ann",
            "never out of the pot",
        ):
            assert words in text


def test_an_expense_counts_once_is_reversed_once_and_is_exported(director, command):
    event = make_event(2)
    url = reverse("money", args=[event.slug])
    typed = {
        "expense": "",
        "expense-what": "=Ice",
        "expense-cents": "12.50",
        "expense-method": "cash",
        "expected": 0,
    }
    page = director.post(url, typed | {"expense-cents": ""})
    assert "more than nothing" in page.text and 'value="=Ice"' in page.text
    for sent in (typed, typed, typed | {"expected": 1}):
        director.post(url, sent)
    for _ in range(2):
        director.post(reverse("money_reverse_own", args=[event.slug, 2]), {"reason": "Twice"})
    gift = {"donation": "", "donation-donor": "Ann", "donation-cents": "20", "donation-method": "app"}
    assert "to the club or to the pot" in director.post(url, gift).text
    director.post(url, gift | {"donation-to_pot": "club"})
    rows = csv.DictReader(io.StringIO(command("export", event.slug, "money").out))
    assert [[row[key] for key in ("kind", "amount", "for", "payer", "note")] for row in rows] == [
        ["expense", "-12.50", "expense", "", "'=Ice"],
        ["expense", "-12.50", "expense", "", "'=Ice"],
        ["reversal", "12.50", "expense", "", "Twice"],
        ["donation", "20.00", "donation", "Ann", ""],
    ]
    assert Books(event).in_hand == 750


def test_added_money_that_the_plan_leaves_to_the_club_is_pointed_out():
    assert (
        "promises $25.00 of the pot to nobody"
        in Books(with_shares(make_event(2), 75, added=10_000)).warnings[0]
    )


def test_added_money_that_was_reduced_cannot_be_reversed_below_nothing():
    event = make_event(2)
    added = donate(event, 10_000, to_pot=True)
    event.ledger.create(serial=2, by="Director", purpose="added", cents=-2500)
    with pytest.raises(Refused, match="Reverse the reduction first"):
        reverse_own_line(added, by=BY, reason="Never came")
    assert summary(Books(event)).held.total == 7500


def test_the_most_donations_and_expenses_still_print_on_one_page():
    event = with_shares(all_pay(with_fees(make_event(4))), 100, house=10)
    for n in range(limits.DONATIONS_AND_EXPENSES // 2):
        spend(event, 100 + n, what=f"Ice for the hall, bag {n}"), donate(event, 300, donor=f"Friend {n}")
    with pytest.raises(Refused, match="at most 200"):
        spend(event, 1)
    (page,) = pages_of(event, "treasurer")
    assert "other expenses" in page and "bag 99" in page and "Went out $149.50" in page


def test_prizes_that_are_not_money_go_to_their_winners_and_ties_are_said(director):
    event, (a, _, c, _, e, _) = one_round(totals(25, 0, bostons_a="1"), totals(12, 4), totals(12, 4))
    assert [each.teams for each in awarded(Books(with_awards(event)))] == [[]] * 5
    post(event)
    assert [([team.number for team in each.teams], each.note[:22]) for each in awarded(Books(event))] == [
        ([a], ""),
        (sorted([c, e]), "Tied for 2nd. It canno"),
        ([], "Nobody took this place"),
        ([a], "1 Boston"),
        ([], "Drawn in the hall"),
    ]
    for text in (director.get(reverse("money_payouts", args=[event.slug])).text, *pages_of(event, "payouts")):
        assert all(award.what in text for award in AWARDS) and "Tied for 2nd" in text
    assert terms_of(event).prizes[:2] == [("1st place", "100% of the pot + Trophy"), ("3rd place", "Ham")]


def test_the_prize_form_asks_what_wins_each_prize(director):
    event = make_event(2)
    url, typed = reverse("money_prizes", args=[event.slug]), {"award_what_2": "A ham", "award_for_2": ""}
    assert "Choose what wins it" in director.post(url, typed).text
    director.post(url, typed | {"award_for_2": "door"})
    assert plan_of(event).awards == [Award("door", "A ham")]


def test_a_setup_file_carries_prices_and_prizes_but_no_last_day_and_no_lines():
    last = with_awards(with_fees(make_event(2), 2500, early_fee=2000, early_until=date(2027, 3, 1)))
    spend(last, 500)
    event = create_event("Next", read_setup(write_setup("Ours", setup_of(last)).encode())[1], by=BY)
    plan = plan_of(event)
    assert (plan.early_fee, plan.early_until, plan.awards, event.ledger.count()) == (2000, None, AWARDS, 0)


@pytest.mark.parametrize(
    "wrong",
    [{"early_fee": "$25"}, {"other_prizes": ["Ham"]}, {"other_prizes": [{"for": 0, "prize": "Ham"}]}],
)
def test_a_setup_file_with_a_wrong_price_or_prize_names_it(wrong):
    data = json.loads(write_setup("Ours", setup_of(with_fees(make_event(2), 2500))))
    data["money"] |= wrong
    with pytest.raises(Unreadable, match=f'Look at "{next(iter(wrong))}"'):
        read_setup(json.dumps(data).encode())
