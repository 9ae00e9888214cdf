"""Four single players at a table: their phones, their calls, and rulings on them."""

import html
import re

import pytest
from django.urls import reverse

from tests.factories import BY, play_level, post, tables
from tests.phones.phone import A_WINS, Phone, bid
from tests.singles.drives import drawn_drive
from tournament.day.leaving import withdraw_team
from tournament.models import Match, PhoneSheet
from tournament.pages.projector.seats import tables_of
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.phones.actions import revoke_code


@pytest.fixture
def event(db):
    return drawn_drive(9)


@pytest.fixture
def match(event):
    match = tables(event, 1)[0]
    start_clock(match.round, by=BY)
    return match


def plain(markup):
    return " ".join(
        html.unescape(re.sub(r"<br>|</p>", " ", re.sub(r"<(?!br>|/p>)[^>]*>", "", markup))).split()
    )


def test_a_phone_shows_its_table_partner_and_opponents(match):
    for player, partner, against in (
        (match.team_a, match.partner_a, match.side_b),
        (match.partner_b, match.team_b, match.side_a),
    ):
        now = plain(Phone(player).screen["parts"]["now"])
        assert f"Table {match.table}" in now
        assert f"with {partner} against {against}" in now


def test_either_player_signs_for_a_side_and_two_of_one_side_are_not_enough(match):
    first, second, opponent = Phone(match.team_a), Phone(match.partner_a), Phone(match.partner_b)
    second.keep(A_WINS)
    assert opponent.client.get(opponent.address + f"screen?seen={opponent.screen['mark']}").status_code == 200
    for phone in (first, second):
        phone.look()
        assert phone.sign() is None
    assert (second.sheet["signed"], Match.objects.get(pk=match.pk).sheet) == (["A"], None)
    opponent.look()
    assert opponent.sign() is None
    sheet = Match.objects.get(pk=match.pk).sheet
    assert (sheet.winner, sheet.points_a, sheet.points_b) == ("A", 16, 5)
    assert "sheet is in" in Phone(match.team_b).words


def test_nobody_from_elsewhere_taps_or_signs(event, match):
    ours = Phone(match.team_a)
    ours.keep(A_WINS)
    others = event.teams.exclude(pk__in=match.entrant_ids)
    assert len(others) == 5
    for phone in map(Phone, others):
        assert "not your table" in phone.tap(1, bid("B"), sheet=match.number, was=A_WINS[0])
        assert "not your table" in phone.send("sign", sheet=match.number, state=ours.sheet["state"])
    kept = PhoneSheet.objects.get()
    assert (kept.rows["1"], kept.signed_a, kept.signed_b) == (A_WINS[0], "", "")


def test_a_new_code_takes_back_a_partners_signature(match):
    phone = Phone(match.partner_b)
    phone.keep(A_WINS)
    assert phone.sign() is None
    revoke_code(match.partner_b, by=BY, old_code=match.partner_b.code)
    assert Phone(match.team_b).sheet["signed"] == []


def test_a_call_is_heard_by_the_whole_table_and_no_other(event, match, director):
    assert Phone(match.partner_b).send("call") is None
    heard = {team for team in event.teams.all() if "has been called" in Phone(team).words}
    assert heard == set(match.entrants)
    assert f"{match.side_a} vs. {match.side_b}" in plain(
        director.get(reverse("calls", args=[event.slug])).text
    )


def test_a_tech_is_on_the_one_player_chosen_and_costs_the_side(event, match, director):
    url = reverse("ruling_new", args=[event.slug]) + f"?sheet={match.number}"
    choices = {"tech": "renege", "side": "B2", "hand": 1, "bid": "5 uptown", "bidder": "A", "expected": 0}
    page = director.post(url, {"sheet": match.number, **choices}, follow=True)
    assert match.rulings.get().against == match.partner_b
    assert f"{match.side_b} lose the hand: 5 to {match.side_a}." in plain(page.text)


def test_one_whose_partner_walks_out_is_told_that_they_sit_out(event, match, client):
    withdraw_team(match.team_a, by=BY)
    assert "Your partner left, so you sit out round 1" in Phone(match.partner_a).words
    assert "You win round 1 by forfeit" in Phone(match.partner_b).words
    told = {place.number: place.instead for table in tables_of(match.round) for place in table.places}
    assert [told.get(each.number) for each in match.entrants] == [None, "Sits out", *["Wins by forfeit"] * 2]
    rows = client.get(reverse("public_event", args=[event.slug])).context["seating"].data
    assert [row["round1"] for row in rows if plain(row["team"]) == str(match.partner_a)] == ["Sits out"]


@pytest.mark.django_db
def test_a_pairs_bye_in_a_knockout_is_no_turn_to_sit_out():
    event = drawn_drive(8, "Drive:all:1:mixer", "Final:3:all:knockout")
    play_level(event)
    post(event)
    draw_level(event.current_level(), by=BY, seed=1)
    bye = Match.objects.of_level(event.current_level()).get(kind=Match.Kind.BYE)
    assert "Round 1 is your bye" in Phone(bye.team_a).words
