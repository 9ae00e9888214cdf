"""No money appears or goes without a line."""

import csv
import io
from dataclasses import replace
from decimal import Decimal

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from tests.factories import BY, drawn_event, finish, made_up, make_event, post
from tests.money.tools import account, all_pay, pay, refund, with_fees, with_shares
from tests.standings.days import level, one_round
from tournament.base.errors import Refused
from tournament.day.arrivals import add_teams
from tournament.day.leaving import withdraw_team
from tournament.day.side_events import start_side_event
from tournament.models import Event
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.money.actions import pay_out, reverse_line
from tournament.subjects.money.beforehand import booked_words
from tournament.subjects.money.books import Books
from tournament.subjects.money.summary import summary
from tournament.subjects.teams.actions import edit_team, signup_of

pytestmark = pytest.mark.django_db


def sign_up_paid(event, numbers):
    return add_teams(event, [replace(made_up(number), paid=True) for number in numbers], by=BY).teams


def url(name, event):
    return reverse(name, args=[event.slug])


def exported(command, event, what):
    return list(csv.DictReader(io.StringIO(command("export", event.slug, what).out)))


def set_fee(director, event, fee, **answers):
    """Types the fee, and with `answers` presses the button of its preview. Gives the last page."""
    typed = {"entry_fee": fee, "fee_per": "team"}
    page = director.post(url("money_fees", event), typed)
    if answers.pop("confirm", False):
        page = director.post(
            url("money_fees", event), {**typed, "confirmed": page.context["seen"], **answers}
        )
    return page


def test_a_paid_sign_up_books_one_line_at_the_fee_of_that_moment():
    event = with_fees(make_event(), 5000, "team")
    teams = sign_up_paid(event, range(1, 12))
    assert booked_words(event, teams) == "Booked $550.00 in the ledger: 11 teams paid $50.00 each beforehand."
    with_fees(event, 6000, "team")
    sign_up_paid(event, [12])
    assert [line.cents for line in event.ledger.all()] == [5000] * 11 + [6000]
    assert booked_words(event, add_teams(event, [made_up(13)], by=BY).teams) == ""


@pytest.mark.parametrize(
    ("fee", "words", "owes", "over"),
    [("60", "11 teams will owe $10.00 each", 1000, 0), ("45", "be owed a refund of $5.00 each", 0, 500)],
)
def test_another_fee_is_previewed_and_leaves_the_cash_alone(director, fee, words, owes, over):
    event = with_fees(make_event(), 5000, "team")
    sign_up_paid(event, range(1, 12))
    assert words in set_fee(director, event, fee).text and plan_of(event).team_fee == 5000
    set_fee(director, event, fee, confirm=True)
    books = Books(event)
    assert (books.in_hand, event.ledger.count()) == (55_000, 11)
    assert {(each.owes, each.overpaid) for each in books.accounts} == {(owes, over)}
    assert books.purse.pot == summary(books).keeps.total == 55_000 - 11 * over
    assert summary(books).to_go_out.total == 11 * over
    to_refund = [part.lines for part in summary(books).parts if part.total_label == "To refund"]
    assert to_refund == ([[(str(team), over) for team in event.teams.all()]] if over else [])
    warning = f"Teams have paid ${11 * over // 100}.00 too much"
    assert (warning in director.get(url("money_prizes", event)).text) == bool(over)
    set_fee(director, event, "50", confirm=True)
    assert str(Books(event).tally) == "11 of 11 paid, 0 owing"


def test_a_fee_other_than_the_one_previewed_is_previewed_afresh(director):
    event = all_pay(with_fees(make_event(2), 5000, "team"))
    seen = set_fee(director, event, "60").context["seen"]
    page = director.post(url("money_fees", event), {"entry_fee": "70", "fee_per": "team", "confirmed": seen})
    assert "owe $20.00 each" in page.text and plan_of(event).team_fee == 5000


@pytest.mark.parametrize(("answer", "cash"), [("yes", 10_000), ("no", 0)])
def test_paid_before_there_is_a_fee_is_money_only_if_the_director_says_so(director, command, answer, cash):
    event = make_event(1)
    assert "has no entry fee" in booked_words(event, sign_up_paid(event, [2, 3]))
    assert [row["paid"] for row in exported(command, event, "teams")] == ["no", "yes", "yes"]
    assert "Say whether they paid" in set_fee(director, event, "50", confirm=True).text
    assert (plan_of(event).team_fee, event.ledger.count()) == (0, 0)
    set_fee(director, event, "50", confirm=True, marked_paid=answer)
    assert (Books(event).in_hand, Books(event).still_owed) == (cash, 15_000 - cash)
    assert Books(with_fees(event, 6000, "team")).in_hand == cash


def test_a_list_booked_by_mistake_is_reversed_whole_and_once(director):
    event = with_fees(make_event(1), 5000, "team")
    pay(event, 1), sign_up_paid(event, [2, 3, 4])
    ledger, typed = url("money_ledger", event), {"reason": "last month's list", "expected": 15_000}
    assert "$150.00</b> off the cash" in director.get(ledger).text
    assert "has just changed" in director.post(ledger, typed | {"expected": 10_000}).text
    assert [director.post(ledger, typed).status_code for _ in range(2)] == [302, 302]
    assert (Books(event).in_hand, Books(event).still_owed, event.ledger.count()) == (5000, 15_000, 7)


def test_a_teams_details_cannot_mark_it_paid_once_there_is_a_fee():
    team = with_fees(make_event(1)).teams.get()
    with pytest.raises(Refused, match="under Money"):
        edit_team(team, replace(signup_of(team), paid=True), by=BY)


def test_the_paid_column_round_trips_and_a_waiver_does_not_come_back_as_money(command, tmp_path):
    event = with_fees(make_event(4), 2500, "team")
    pay(event, 1), pay(event, 2, 1000), pay(event, 3, method="waived")
    sign_up_paid(event, [5])
    command("export", event.slug, "teams", "--output", tmp_path / "teams.csv")
    command("new_event", "next", "--fee", "25")
    assert command("import_teams", "next", tmp_path / "teams.csv").status == 0
    following = Event.objects.get(slug="next")
    assert [row["paid"] for row in exported(command, following, "teams")] == ["yes", "no", "no", "no", "yes"]
    assert exported(command, following, "teams") == exported(command, event, "teams")
    assert Books(following).in_hand == 5000


def test_paid_waived_and_owing_add_up_on_every_page(director):
    event = with_fees(make_event(14), 5000, "team")
    for number in [*range(1, 12), 14]:
        pay(event, number)
    pay(event, 12, method="waived")
    withdraw_team(event.teams.get(number=14), by=BY)
    for name in ("teams", "money_door"):
        page = director.get(url(name, event)).text
        assert "11 of 13 paid, 1 waived, 1 owing (not counting 1 that left)" in page
        assert page.count("Fee waived") == 1
    page = director.get(url("money", event))
    assert page.context["tally"] == (11, 1, 1, 1) and "11 of 13" in page.text


def test_a_payout_is_a_line_entered_once_and_a_smaller_prize_is_pointed_out(director):
    event = finish(with_shares(all_pay(with_fees(drawn_event(4, "Night:all:1"))), 75, 25))
    first = Books(event).payouts[0]
    number = first.team.number
    press = {
        "pay": f"team={number}&purpose=prize&cents=12000&expected_lines=1",
        f"how-{number}-prize": "cheque",
    }
    for _ in range(2):
        page = director.post(url("money_payouts", event), press, follow=True)
    books = Books(event)
    assert "Paid out $120" in page.text and (books.in_hand, books.left_to_pay) == (4000, 4000)
    assert [cents for _, cents in summary(books).headline] == [
        16_000,
        12_000,
        4000,
        0,
    ] and books.warnings == []
    with pytest.raises(Refused, match=r"now due \$0.00"):
        pay_out(first.team, "prize", 12_000, "cash", by=BY, expected_lines=2)
    with_shares(event, 50, 50)
    assert "was paid $120.00, but is now due $80.00" in Books(event).warnings[0]
    reverse_line(account(event, number).lines[-1], by=BY, reason="handed back")
    assert (Books(event).in_hand, Books(event).warnings) == (16_000, [])


def test_the_exported_ledger_adds_up_to_the_cash_on_hand(command, director):
    event = with_shares(with_fees(make_event(3), 2500, "team"), 100, added=1000)
    pay(event, 1, method="cheque"), pay(event, 2, method="waived"), refund(event, 1, 550)
    reverse_line(pay(event, 3, method="app"), by=BY, reason="=wrong team")
    rows = exported(command, event, "money")
    assert list(rows[0])[:6] == ["when", "number", "team", "kind", "method", "amount"]
    assert [list(row.values())[1:6] for row in rows] == [
        ["", "", "addition", "cash", "10.00"],
        ["1", "Team 1", "payment", "check", "25.00"],
        ["2", "Team 2", "waiver", "waived", "0.00"],
        ["1", "Team 1", "refund", "cash", "-5.50"],
        ["3", "Team 3", "payment", "app", "25.00"],
        ["3", "Team 3", "reversal", "app", "-25.00"],
    ]
    assert (rows[2]["waived"], rows[5]["note"]) == ("25.00", "'=wrong team")
    assert sum(Decimal(row["amount"]) for row in rows) * 100 == Books(event).in_hand == 2950
    link = reverse("export", args=[event.slug, "money", "xlsx"])
    assert link in director.get(url("money_ledger", event)).text
    sheet = load_workbook(io.BytesIO(director.get(link).content)).active
    assert [cell.value for cell in sheet["F"]][1:] == [10, 25, 0, -5.5, 25, -25]


@pytest.mark.parametrize(("fee", "cents"), [("25", 2500), ("$12.50", 1250), ("0", 0)])
def test_new_event_takes_the_fee_for_a_team(command, fee, cents):
    assert command("new_event", "cup", "--fee", fee).status == 0
    assert plan_of(Event.objects.get()).team_fee == cents


@pytest.mark.parametrize("fee", ["20,50", "-5", "free", "1.005", "2000000"])
def test_a_fee_that_is_no_sum_makes_no_event(command, fee):
    ran = command("new_event", "cup", f"--fee={fee}")
    assert (ran.status, Event.objects.count()) == (2, 0) and "--fee" in ran.err


def test_a_side_event_carries_neither_payments_nor_the_fee():
    event, _ = one_round([90, 80, 70], "Final:2:1")
    post(all_pay(with_fees(event)))
    books = Books(start_side_event(level(event, 1), by=BY))
    assert (books.in_hand, books.still_owed, books.tally.paid) == (0, 0, 0)


def test_two_fees_or_two_halves_pressed_from_one_page_are_all_taken():
    event = with_fees(make_event(1), boston=500)
    pay(event, 1, 2000, player=1, expected_lines=0)
    pay(event, 1, 500, "boston", expected_lines=0)
    pay(event, 1, 2000, player=2, expected_lines=0)
    assert Books(event).in_hand == 4500
