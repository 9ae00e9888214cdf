"""A team's form cannot undo what was changed after it was opened."""

import pytest
from django.urls import reverse

from tests.factories import BY, make_event
from tests.money.tools import with_fees
from tournament.subjects.teams.actions import replace_player


@pytest.fixture
def team(db):
    return make_event(2).teams.get(number=1)


def address(team):
    return reverse("team_edit", args=[team.event.slug, team.number])


def form_of(page):
    return {field.html_name: field.value() for field in page.context["form"] if field.value()}


@pytest.mark.parametrize("typed", [{}, {"club": "Flint"}])
def test_a_form_opened_before_a_replacement_is_told_and_keeps_what_was_typed(director, team, typed):
    opened = form_of(director.get(address(team)))
    replace_player(team, "North 1", "Sub One", by=BY)
    page = director.post(address(team), opened | typed)
    team.refresh_from_db()
    assert "player 1 from “North 1” to “Sub One”" in page.text
    assert (team.player_names[0], team.club) == ("Sub One", "")
    assert director.post(address(team), form_of(page)).status_code == 302
    team.refresh_from_db()
    assert (team.player_names[0], team.club) == ("Sub One", typed.get("club", ""))


@pytest.mark.parametrize("typed", [{"player_1": "Nora One"}, {"name": ""}, {"stays": "on"}])
def test_a_double_click_saves_once_and_is_not_told_off(director, team, typed):
    opened, entries = form_of(director.get(address(team))), team.event.log.count()
    assert [director.post(address(team), opened | typed).status_code for _ in range(2)] == [302, 302]
    assert team.event.log.count() == entries + 1


def test_replacing_a_player_who_has_gone_names_them(director, team):
    replace_player(team, "North 1", "Sub One", by=BY)
    page = director.post(
        address(team), {"replace": 1, "replace-leaving": "North 1", "replace-joining": "Sub Two"}
    )
    assert "North 1 no longer plays" in page.text and 'value="Sub Two"' in page.text


def test_paid_checked_on_a_form_older_than_the_fee_is_refused_and_not_dropped(director, team):
    opened = form_of(director.get(address(team)))
    with_fees(team.event)
    assert "paid" not in director.get(address(team)).context["form"].fields
    assert "under Money" in director.post(address(team), opened | {"paid": "on"}).text
    assert not team.ledger.exists()


def test_a_damaged_form_changes_nothing(director, team):
    page = director.post(
        address(team), form_of(director.get(address(team))) | {"showed": "[", "club": "Flint"}
    )
    assert "out of date" in page.text and not team.event.teams.filter(club="Flint").exists()
