import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.factories import BY, drawn_event, finish, make_event, make_staff, name_player
from tests.money.tools import account, all_pay, pay, with_fees, with_shares
from tests.previews import choose, press
from tournament.models import LedgerLine, Role
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.teams.search import find

PAGES = ["money", "money_fees", "money_door", "money_prizes", "money_payouts", "money_ledger", "results"]
HTMX = {"HX-Request": "true"}


@pytest.fixture
def event(db):
    return with_fees(make_event(4), boston=500)


def url(name, event, *more):
    return reverse(name, args=[event.slug, *more])


def at_door(director, event, number, cents=4000, player=0, expected=0, how="cash"):
    offer = f"team={number}&purpose=entry&cents={cents}&player={player}&expected_lines={expected}"
    return director.post(url("money_door", event), {"pay": offer, f"how-{number}": how}, headers=HTMX)


@pytest.mark.parametrize("role", [Role.FLOOR, Role.SCOREKEEPER])
def test_money_and_results_are_for_directors_alone(client, event, role):
    client.force_login(make_staff(event, role))
    pay(event, 1)
    urls = [url(name, event) for name in [*PAGES, "results_workbook", "results_web_page"]]
    urls += [
        url("money_account", event, 1),
        url("money_reverse", event, 1, 1),
        url("pdf", event, "treasurer"),
    ]
    assert {client.get(each).status_code for each in urls} == {403}


def test_every_page_of_an_empty_event_opens_and_writes_nothing(director):
    event = make_event()
    assert {director.get(url(name, event)).status_code for name in PAGES} == {200}
    assert plan_of(event).pk is None
    assert "Set the entry fee" in director.get(url("money", event)).text


def test_a_team_is_found_by_any_name_or_its_number(db):
    event = make_event(12)
    event.teams.filter(number=5).update(name="Đặng & Łukasz", club="Club 12")
    name_player(event.teams.get(number=5), "Renée O'Neal")
    teams = list(event.teams.all())
    for typed in ("dang", "LUKASZ renee", "oneal", "#5"):
        assert [team.number for team in find(teams, typed)] == [5]
    assert [team.number for team in find(teams, "12")] == [12, 5]


def test_the_second_half_checks_the_team_in(director, event):
    event.teams.update(checked_in=False)
    assert "from North 1" in at_door(director, event, 1, 2000, player=1).text
    assert not account(event, 1).team.checked_in
    at_door(director, event, 1, 2000, player=2, expected=1, how="app")
    assert account(event, 1).team.checked_in
    assert [line.method for line in account(event, 1).lines] == ["cash", "app"]
    assert director.get(url("teams", event)).text.count("Not paid") == 3


def test_a_team_left_out_of_the_draw_pays_once_as_it_is_seated(director, event):
    event.teams.filter(number=4).update(checked_in=False)
    draw_level(event.current_level(), by=BY, seed=1, leave_out=[4])
    preview = press(director, at_door(director, event, 4, how="app"), joins=1)
    assert not event.ledger.exists()
    assert "Print only what changed" in choose(director, preview).text
    assert account(event, 4).team.seats.exists()
    assert [(line.cents, line.method) for line in event.ledger.all()] == [(4000, "app")]


@pytest.mark.parametrize(
    "wrong", [{"number": 99}, {"cents": "9" * 30}, {"cents": -5}, {"how": "\x00"}, {"expected": 7}]
)
def test_a_button_that_is_out_of_date_records_nothing(director, event, wrong):
    assert "note error" in at_door(director, event, **{"number": 1, **wrong}).text
    assert not LedgerLine.objects.exists()


def test_a_bad_sum_is_named_and_what_was_typed_stays(director, event):
    page = director.post(
        url("money_fees", event), {"entry_fee": "20,50", "fee_per": "team", "boston_fee": "7"}
    )
    assert "a point before any cents" in page.text and 'value="20,50"' in page.text
    assert plan_of(event).team_fee == 4000


def test_the_preview_saves_nothing_and_saving_keeps_the_plan(director, event):
    pay(event, 1)
    plan = {"place_1": "75%", "place_3": "$100", "house": "10%"}
    preview = director.post(url("money_prizes", event), plan, headers=HTMX).text
    for words in (
        "$27.00",
        "$108.00",
        "$91.00 more than the pot",
        "3rd place gets more than 2nd",
        "Not saved",
    ):
        assert words in preview
    assert plan_of(event).prizes == []
    director.post(url("money_prizes", event), plan)
    assert plan_of(event).prizes == [[0, 7500], [0, 0], [10_000, 0]]


def test_a_refund_and_its_reversal_from_the_teams_page(director, event):
    pay(event, 1)
    refund = {"refund": "", "expected": 1, "refund-purpose": "entry", "refund-method": "cash"}
    page = director.post(url("money_account", event, 1), refund | {"refund-cents": "$41"})
    assert "A refund cannot be more" in page.text and 'value="$41"' in page.text
    director.post(url("money_account", event, 1), refund | {"refund-cents": "12.5"})
    assert account(event, 1).paid("entry") == 2750
    director.post(url("money_reverse", event, 1, 2), {"reason": "the other Aces"})
    assert account(event, 1).paid("entry") == 4000
    assert "the other Aces" in director.get(url("money_ledger", event), {"page": "²"}).text


def test_queries_do_not_grow_with_the_field(director):
    def queries(teams):
        event = with_fees(drawn_event(teams, "Night:all:1", game="palace", set_fee="0.25"))
        finish(with_shares(all_pay(event), 60, 40))
        counts = []
        for name in [*PAGES, "results_workbook", "results_web_page"]:
            with CaptureQueriesContext(connection) as seen:
                assert director.get(url(name, event)).status_code == 200
            counts.append(len(seen))
        return counts

    assert queries(6) == queries(14)  # four teams in one round would be a final four, which reads less
