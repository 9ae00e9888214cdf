"""The list of an event that people enter alone, and its money."""

import pytest
from django.urls import reverse

from scoring import Entry, Hand
from tests.factories import BY, make_event, save, tables
from tests.singles.drives import NAMES, drawn_drive, make_drive
from tournament.base.errors import Refused
from tournament.subjects.money.accounts import accounts, teams_that_played
from tournament.subjects.money.actions import set_fees, take_payment

pytestmark = pytest.mark.django_db


def listed(event):
    return [(team.number, team.name, team.player_names) for team in event.teams.all()]


@pytest.fixture
def load(command, tmp_path):
    def load(event, text):
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        return command("import_teams", event.slug, tmp_path / "list.csv")

    return load


def test_an_export_reads_back_as_the_same_players(command, load):
    event, other = make_drive(), make_drive(slug="other")
    ran = load(event, 'number,player,club\n7,Ann Lee,Flint\n3,Ann Lee,Gary\n9,"Hayes, Jr.",\n4,=Bo,')
    assert (ran.status, ran.out.splitlines()[0]) == (0, "Added 4 players.")
    assert "Row 3 shares the name “Ann Lee” with row 2. Both are kept." in ran.err
    exported = command("export", event.slug, "teams").out
    assert exported.lstrip("\ufeff").splitlines()[0] == "number,player,club,phone,email,stays,paid"
    assert load(other, exported).status == 0
    assert listed(other) == listed(event)
    assert listed(event)[0] == (3, "Ann Lee", ("Ann Lee", ""))
    assert load(event, exported).out.strip() == "Added 0 players."


def test_a_list_for_the_other_kind_of_event_adds_nobody_and_says_why(load):
    drive, for_teams = make_drive(), make_event(slug="teams")
    ran = load(drive, "team,player_1,player_2\nAces,Ann Lee,Bo Ray\nKings,Cy Dow,Di Fox")
    assert (ran.status, "give each player a row of their own" in ran.err) == (1, True)
    ran = load(for_teams, "number,player\n" + "\n".join(f"{n},{name}" for n, name in enumerate(NAMES, 1)))
    assert (ran.status, "make the first level a mixer" in ran.err) == (1, True)
    assert listed(drive) == listed(for_teams) == []


def test_one_player_is_typed_respelled_and_replaced(director):
    event = make_drive()
    url, own = reverse("teams", args=[event.slug]), reverse("team_edit", args=[event.slug, 1])
    assert director.post(url, {"player_1": "Ann Lea"}).status_code == 302
    for typed, fault in (("", "Give the player"), ("ann lea", "add an initial"), ("Bo & Cy", "two players")):
        assert fault in director.post(url, {"player_1": typed}).text
    director.post(own, {"player_1": "Ann Lee"})
    assert listed(event) == [(1, "Ann Lee", ("Ann Lee", ""))]
    director.post(own, {"replace": "1", "replace-leaving": "Ann Lee", "replace-joining": "Di Fox"})
    assert listed(event) == [(1, "Di Fox", ("Di Fox", ""))]


def test_the_import_page_asks_which_half_of_a_name_is_which(director):
    event = make_drive()
    url = reverse("teams_import", args=[event.slug])
    asked = director.post(url, {"pasted": "Lee\tAnn\nRay\tBo"})
    assert "Player 2" not in asked.text
    answers = {"step": "chosen", "first_row": 0, "column_0": "last_1", "column_1": "first_1"}
    preview = director.post(url, {"draft": asked.context["draft"], **answers})
    director.post(url, {"draft": preview.context["draft"], "step": "add"})
    assert [name for _, name, _ in listed(event)] == ["Ann Lee", "Bo Ray"]


@pytest.mark.parametrize("fee_per", ["player", "team"])
def test_a_player_pays_one_fee(fee_per, load):
    event = make_drive()
    set_fees(event, by=BY, entry_fee=1000, fee_per=fee_per)
    assert (
        "Booked $10.00 in the ledger: 1 player paid" in load(event, "player,paid\nAnn Lee,yes\nBo Ray,no").err
    )
    assert [account.owes for account in accounts(event)] == [0, 1000]
    assert [(offer.label, offer.cents) for offer in accounts(event)[1].offers(has_played=False)] == [
        ("Entry", 1000)
    ]


def test_both_bidders_are_charged_for_a_set_and_all_four_have_played():
    event = drawn_drive(5, game="palace", set_fee="1")
    match = tables(event, 1)[0]
    save(match, Entry(hands=(Hand(bidder="B", bid="7 uptown", books="7"),)))
    charged = {account.team: account.owes for account in accounts(event) if account.owes}
    assert charged == {match.team_b: 100, match.partner_b: 100}
    assert teams_that_played(event) == set(match.entrant_ids)
    take_payment(match.partner_b, "sets", 100, "cash", by=BY, expected_lines=0)
    with pytest.raises(Refused, match="owes nothing"):
        take_payment(match.partner_a, "sets", 100, "cash", by=BY, expected_lines=0)
