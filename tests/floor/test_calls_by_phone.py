"""Whom a phone's call names, who sees it, and how it ends."""

import pytest

from tests.factories import BY, make_staff, play, play_level, post, save, tables, totals
from tests.phones.phone import A_WINS, Phone, bid, phone_event, seat_of
from tournament.day.rulings import make_ruling
from tournament.models import Match, Role
from tournament.subjects.changes import Actor
from tournament.subjects.draws.swapping import swap_teams
from tournament.subjects.floor.calls import open_calls, take_call
from tournament.subjects.floor.clock_actions import end_clock, resume_clock, start_clock
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.staff.actions import add_staff, take_off


@pytest.fixture
def event(db):
    return phone_event(8)


@pytest.fixture
def phone(match):
    return Phone(match.team_a)


def callers(event):
    return [call.caller for call in open_calls(event)]


def test_after_an_early_tap_a_call_names_the_table_of_the_round_in_play(event, match, phone):
    start_clock(match.round, by=BY)
    save(match, totals(20, 8))
    later = seat_of(phone.team, 2)
    phone.look()
    phone.tap(1, bid("A"))
    still_playing = next(team for team in later.teams if team != phone.team)
    assert Phone(still_playing).send("call") is None and phone.send("call") is None
    calls = list(open_calls(event))
    assert [call.match for call in calls] == [seat_of(still_playing, 1), match]
    moved_on = f"Their sheet is in, so they may have gone on to table {later.table}."
    assert calls[1].note == ("" if later.table == match.table else moved_on)


def test_between_rounds_a_call_names_the_team_and_a_ruling_answers_it(director, event, match, phone):
    play(event, 1)
    phone.send("call")
    assert callers(event) == [str(phone.team)] and "called</strong> for your team" in phone.words
    assert "has been called" not in Phone(match.team_b).words
    page = director.post(f"/run/{event.slug}/calls/answer", {"team": phone.team.number}, follow=True).text
    assert f"Round 1: table {match.table}. Round 2: table {seat_of(phone.team, 2).table}." in page
    assert "Rule on round 1" in page and "is on the way" in phone.words
    make_ruling(match, Decision(1), by=BY)
    assert callers(event) == []


def test_without_the_clock_a_table_that_is_tapping_its_next_round_is_named(event, phone):
    play(event, 1)
    phone.look()
    phone.tap(1, bid("A"))
    phone.send("call")
    assert open_calls(event).get().match == seat_of(phone.team, 2)
    assert callers(event) == [f"Table {seat_of(phone.team, 2).table}"]


def test_a_team_with_a_bye_calls_for_itself(director, db):
    event = phone_event(5)
    resting = Phone(Match.objects.get(kind="bye", round__number=1).team_a)
    resting.send("call", sheet=tables(event, 1)[0].number)
    assert callers(event) == [str(resting.team)]
    assert not any("been called" in Phone(team).words for team in event.teams.exclude(pk=resting.team.pk))
    director.post(f"/run/{event.slug}/calls/answer", {"team": resting.team.number, "close": ""})
    assert callers(event) == []


@pytest.mark.parametrize("calls_first", [True, False])
def test_a_call_follows_its_team_through_a_swap(event, match, phone, calls_first):
    other = tables(event, 1)[1]
    if calls_first:
        phone.send("call")
    swap_teams(match.round.level, 1, phone.team.number, other.team_a.number, by=BY)
    if not calls_first:
        assert phone.send("call", sheet=match.number) is None
    assert callers(event) == [f"Table {other.table}"]


def test_a_call_shows_at_the_desk_and_on_today(client, event, match, phone):
    client.force_login(make_staff(event, Role.SCOREKEEPER))
    pages = [f"/run/{event.slug}/desk/", f"/run/{event.slug}/"]
    assert not any("Calling a director" in client.get(page).text for page in pages)
    phone.send("call")
    take_call(match, by=Actor("North"))
    for page in pages:
        assert f"Table {match.table} (North has it)" in client.get(page, headers={"HX-Request": "true"}).text


def test_only_the_caller_withdraws_a_call(event, match, phone):
    opponents = Phone(match.team_b)
    phone.send("call")
    assert "take the call back" in phone.words and "take the call back" not in opponents.words
    opponents.send("call", do="withdraw")
    assert len(callers(event)) == 1
    for _ in range(2):
        assert phone.send("call", do="withdraw") is None
    assert callers(event) == [] and "Call the director" in opponents.words


@pytest.mark.parametrize("ending", ["End", "the last sheet", "the next Start"])
def test_a_call_closes_with_its_round(event, match, phone, ending):
    start_clock(match.round, by=BY)
    phone.send("call")
    if ending == "End":
        end_clock(match.round, by=BY)
    elif ending == "the last sheet":
        play(event, 1)
    else:
        start_clock(tables(event, 2)[0].round, by=BY)
    assert callers(event) == [] and "Call the director" in phone.words
    assert phone.send("call") is None and len(callers(event)) == 1


def test_resume_brings_back_the_calls_that_end_closed(event, match, phone):
    start_clock(match.round, by=BY)
    phone.send("call")
    end_clock(match.round, by=BY)
    resume_clock(match.round, by=BY)
    assert len(callers(event)) == 1


def test_a_call_between_rounds_lasts_through_the_next_round_and_none_outlasts_its_level(event, phone):
    play(event, 1)
    phone.send("call")
    start_clock(tables(event, 2)[0].round, by=BY)
    assert len(callers(event)) == 1
    play_level(event)
    assert callers(event) == []
    phone.send("call")
    assert len(callers(event)) == 1
    post(event)
    assert callers(event) == []


def test_a_refusal_that_is_the_rounds_last_sheet_keeps_its_call(event, match, phone):
    for other in tables(event, 1)[1:]:
        save(other, totals(20, 8))
    phone.keep(A_WINS)
    phone.send("refuse")
    assert callers(event) == [f"Table {match.table}"]


def test_a_helper_who_is_taken_off_gives_their_call_back(owner, event, match, phone):
    helper = add_staff(event, "North", Role.FLOOR, by=BY)
    phone.send("call")
    take_call(match, by=Actor("North"))
    poll = f"{phone.address}screen?seen={phone.look()['mark']}"
    take_off(helper, by=owner)
    assert open_calls(event).get().taken_by == ""
    assert "A director has been called" in phone.client.get(poll).json()["parts"]["call"]


def test_a_team_with_a_sheet_unsigned_is_told_its_next_table_and_calls_from_there(event, match, phone):
    start_clock(match.round, by=BY)
    phone.look()
    phone.tap(1, bid("A"))
    later = seat_of(phone.team, 2)
    end_clock(match.round, by=BY)
    start_clock(later.round, by=BY)
    phone.look()
    assert f"Round 2 has started, and you are at table {later.table}" in phone.words
    phone.send("call")
    [call] = open_calls(event)
    assert call.match == later and f"may still be at table {match.table}" in call.note
