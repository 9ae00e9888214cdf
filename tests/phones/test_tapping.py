import random

import pytest

from scoring import GAMES, play_sheet, score_sheet
from tests.factories import BY, tables
from tests.phones.phone import A_WINS, Phone, bid, both_sign, phone_event, rows_of
from tournament.base import limits
from tournament.models import Event, PhoneSheet, Round
from tournament.subjects.draws.actions import clear_draw
from tournament.subjects.draws.rounds import BEGUN
from tournament.subjects.draws.swapping import swap_teams


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_of_every_game_goes_in_with_the_points_that_the_desk_would_give(db, game):
    event = phone_event(game=game)
    for seed, match in enumerate(tables(event, 1)):
        entry = play_sheet(event.rules, random.Random(seed))
        phones = [Phone(team) for team in match.teams]
        for row, cells in rows_of(entry, event.rules).items():
            assert phones[seed].tap(row, cells) is None
        both_sign(*phones)
        match.refresh_from_db()
        score, sheet = score_sheet(entry, event.rules), match.sheet
        assert (sheet.points_a, sheet.points_b, sheet.winner) == (
            score.points_a,
            score.points_b,
            score.winner,
        )


def test_a_tap_begins_no_round_and_shows_on_the_other_phone(match, a, b):
    a.tap(1, bid("B", "5 no trump"))
    assert not Round.objects.get(pk=match.round_id).begun
    hand = b.look()["sheet"]["hands"]["1"]
    assert (hand["A"], hand["B"]) == (0, 10)
    assert hand["words"] == f"#{match.team_b.number} bid 5 no trump and made it"


def test_a_tap_sent_again_counts_once_even_after_it_was_undone(a, b):
    a.tap(1, bid("A"), id="once")
    b.look()
    b.tap(1, {})
    assert a.tap(1, bid("A"), id="once", was={}) is None
    assert a.sheet["rows"] == {}


def test_two_phones_tapping_one_hand_make_one_hand(a, b):
    assert a.tap(1, bid("A")) is None
    assert b.tap(1, bid("A")) is None
    assert b.sheet["rows"] == {"1": bid("A")}


def test_a_phone_never_replaces_a_hand_that_it_has_not_seen(a, b):
    a.tap(1, bid("A"))
    assert "differently" in b.tap(1, bid("B"))
    assert b.screen["clash"] and b.sheet["rows"] == {"1": bid("A")}
    assert b.tap(1, bid("B")) is None
    assert b.sheet["points"] == {"A": 0, "B": 4}


def test_a_short_sheet_needs_time_called_and_may_still_take_the_hand_in_play(a):
    a.keep(A_WINS[:2])
    assert "not finished" in a.sign()
    a.tap("time", {"time_called": "yes"})
    assert a.sheet["result"].endswith("won, 5 to 4") and a.sheet["has_room"]
    a.keep(A_WINS)
    assert not a.sheet["has_room"]


def test_level_points_need_the_tie_break_hand_which_scores_nothing(match, a, b):
    a.keep([bid("A"), bid("B"), bid("A"), bid("B")])
    assert a.sheet["needs"] == "tiebreak" and "not finished" in a.sign()
    a.tap("T1", bid("B", "6 no trump"))
    both_sign(a, b)
    match.refresh_from_db()
    assert (match.sheet.points_a, match.sheet.points_b, match.sheet.winner) == (8, 8, "B")


def test_a_change_that_leaves_a_tie_break_with_no_tie_shows_beside_it(a):
    a.keep([bid("A"), bid("B"), bid("A"), bid("B")])
    a.tap("T1", bid("B"))
    a.tap(1, bid("A", "5 uptown"))
    assert "only when they are tied" in a.sheet["hands"]["T1"]["problem"]
    a.tap("T1", {})
    assert a.sheet["result"].endswith("won, 9 to 8")


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("5", bid("A")),
        ("0", bid("A")),
        ("T99", bid("A")),
        ("forfeit", {"forfeit": "B"}),
        ("1", bid("A", "9 uptown")),
        ("1", {"points_a": "99", "reason": "because"}),
        ("1", {"tech": "renege", "tech_by": "B"}),
        ("1", {"bid": "\x00\ud800"}),
        ("time", {"reason": "because"}),
        ("totals", {"total_a": "16", "total_b": "0"}),
    ],
)
def test_a_phone_can_write_only_what_its_buttons_give(a, row, cells):
    assert "does not fit" in a.tap(row, cells)
    assert not PhoneSheet.objects.exists()


@pytest.mark.parametrize(
    "body",
    [
        "",
        "[]",
        "{",
        "[" * 5000,
        b"\xff",
        '{"sheet": 1e99}',
        '{"sheet": true}',
        '{"sheet": 99999999999999999999}',
    ],
)
@pytest.mark.parametrize("what", ["tap", "sign", "refuse"])
def test_a_message_that_cannot_be_read_says_so(a, what, body):
    answer = a.post(what, body)
    assert answer.status_code == 400 and "Load the page again" in answer.text


def test_a_team_can_change_no_sheet_but_that_of_its_present_table(event, match, a):
    for other in tables(event):
        if other != match:
            assert "not your table" in a.tap(1, bid("A"), sheet=other.number)
            assert "not your table" in a.send("refuse", sheet=other.number)
    assert not PhoneSheet.objects.exists() and not Round.objects.filter(state__in=BEGUN).exists()


def test_no_sheet_is_kept_once_the_director_stops_it(event, a):
    Event.objects.filter(pk=event.pk).update(phone_sheets=False)
    assert "on paper" in a.tap(1, bid("A"))
    assert a.sheet is None


def test_taps_are_limited(a, monkeypatch):
    monkeypatch.setattr(limits, "TAPS_A_SHEET", 2)
    a.keep(A_WINS[:2])
    assert "too often" in a.tap(3, bid("A"))


def test_a_swap_leaves_the_taps_behind(event, match, a, b):
    a.keep(A_WINS)
    a.sign()
    newcomer = tables(event, 1)[1].team_a
    swap_teams(match.round.level, 1, match.team_b.number, newcomer.number, by=BY)
    assert "not your table" in b.tap(1, bid("B"))
    for phone in (a, b, Phone(newcomer)):
        assert (phone.look()["sheet"]["rows"], phone.sheet["signed"]) == ({}, [])


def test_a_tap_for_a_sheet_that_was_drawn_away_credits_nobody(match, a):
    clear_draw(match.round.level, by=BY)
    assert "not your table" in a.tap(1, bid("A"))
    assert a.screen["table"] is None
