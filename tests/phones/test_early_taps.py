"""Phones that are ahead of the room."""

import re

import pytest

from scoring import Entry
from tests.factories import BY, play, save, tables, totals
from tests.phones.phone import A_WINS, Phone, bid, both_sign, phone_event, seat_of
from tournament.day.rulings import make_ruling
from tournament.models import Match, PhoneSheet, Round
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.floor.rounds import read_floor


@pytest.fixture
def event(db):
    return phone_event(8)


def has_begun(match):
    return Round.objects.get(pk=match.round_id).begun


def two_quick_teams(event):
    """A table of round 2, and its phones, whose teams have finished round 1 and tapped a whole sheet."""
    early = tables(event, 2)[0]
    for team in early.teams:
        save(seat_of(team, 1), totals(20, 8))
    phones = [Phone(team) for team in early.teams]
    phones[0].keep(A_WINS)
    phones[1].look()
    return early, phones


def test_an_early_tap_begins_nothing_and_moves_no_other_phone(event, match, a):
    save(match, totals(20, 8))
    later = seat_of(a.team, 2)
    opponents = Phone(next(team for team in later.teams if team != a.team))
    still_at = opponents.screen["table"]
    assert a.look()["sheet"]["waits"] == "Round 2 has not begun: round 1 still has sheets out."
    assert a.tap(1, bid("A")) is None
    assert not has_begun(later) and read_floor(event).playing == match.round
    assert opponents.look()["table"] == still_at != later.number


def test_a_team_removed_after_an_early_tap_leaves_round_two_and_its_draft_goes(event, match, a):
    start_clock(match.round, by=BY)
    save(match, totals(20, 8))
    early = a.look()["table"]
    a.tap(1, bid("A"))
    caught = next(team for team in seat_of(a.team, 2).teams if team != a.team)
    table = seat_of(caught, 1)
    side = "A" if table.team_a == caught else "B"
    make_ruling(table, Decision(1, "cheating", side), by=BY)
    assert not Match.objects.of_team(caught).filter(round__number=2).exists()
    assert not PhoneSheet.objects.exists() and a.look()["table"] != early
    assert read_floor(event).playing == match.round


@pytest.mark.parametrize("with_the_clock", [False, True])
def test_two_quick_teams_cannot_begin_the_next_round(event, match, with_the_clock):
    if with_the_clock:
        start_clock(match.round, by=BY)
    early, phones = two_quick_teams(event)
    for phone in phones:
        assert "sign when the round begins" in phone.sign()
        assert "call the director" in phone.send("refuse")
    assert not has_begun(early) and not early.versions.exists()

    start_clock(early.round, by=BY)
    both_sign(*phones)
    assert early.versions.get().points_a == 16


def test_a_forfeit_entered_ahead_does_not_open_its_round(event, match):
    early, phones = two_quick_teams(event)
    save(tables(event, 2)[1], Entry(forfeit="A"))
    assert "sign when the round begins" in phones[0].sign()
    assert read_floor(event).playing == match.round != early.round


def test_a_room_on_the_clock_waits_for_start_though_every_sheet_is_in(event, match):
    start_clock(match.round, by=BY)
    _, phones = two_quick_teams(event)
    play(event, 1)
    assert phones[0].sign().startswith("The director has not started round 2.")


def test_a_room_without_the_clock_gets_through_its_day_on_phones(db):
    event = phone_event(4)
    for match in tables(event):
        phones = [Phone(team) for team in match.teams]
        assert [phone.screen["table"] for phone in phones] == [match.number] * 2
        phones[0].keep(A_WINS)
        both_sign(*phones)
    assert len(tables(event)) == 6 and all(match.is_in for match in tables(event))


def test_a_team_with_a_bye_acts_for_nobody_else(db):
    event = phone_event(5)
    resting = Phone(Match.objects.get(kind="bye", round__number=1).team_a)
    others = [Phone(team) for team in event.teams.exclude(pk=resting.team.pk)]
    before = [phone.screen["table"] for phone in others]
    resting.keep(A_WINS)
    assert "round 1 still has sheets out" in resting.sign()
    assert "round 1 still has sheets out" in resting.send("refuse")
    assert [phone.look()["table"] for phone in others] == before


def test_a_byes_early_tap_does_not_keep_its_opponents_from_a_later_round(db):
    event = phone_event(5)
    resting = Phone(Match.objects.get(kind="bye", round__number=1).team_a)
    resting.tap(1, bid("A"))
    second = seat_of(resting.team, 2)
    opponents = Phone(next(team for team in second.teams if team != resting.team))
    start_clock(tables(event, 3)[0].round, by=BY)
    assert resting.look()["table"] == second.number != opponents.look()["table"]


def test_a_phone_is_woken_when_its_round_opens(event, match):
    _, (phone, _) = two_quick_teams(event)
    *others, last = (table for table in tables(event, 1) if not table.sheet)
    for table in others:
        save(table, totals(20, 8))
    poll = f"{phone.address}screen?seen={phone.look()['mark']}"
    save(last, totals(20, 8))
    assert phone.client.get(poll).json()["sheet"]["waits"] == ""


@pytest.mark.parametrize("with_the_clock", [False, True])
def test_every_screen_names_one_round_though_an_earlier_one_has_sheets_out(director, event, with_the_clock):
    first, other = tables(event, 2)[:2]
    if with_the_clock:
        start_clock(first.round, by=BY)
    else:
        save(first, totals(20, 8))
    assert Phone(other.team_a).screen["table"] == other.number
    assert "<h1>First set, round 2</h1>" in director.get(f"/run/{event.slug}/").text
    assert re.search(r"Round 2:.*In play", director.get(f"/run/{event.slug}/desk/").text)
    projector = director.get(f"/e/{event.slug}/projector/").text
    assert "round 2" in projector and "round 1" not in projector
