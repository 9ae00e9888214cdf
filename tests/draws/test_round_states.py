import pytest

from tests.factories import BY, drawn_event, play, save, tables, totals
from tournament.day.sheets import dispute_sheet
from tournament.subjects.floor.clock import clock_state
from tournament.subjects.floor.clock_actions import (
    end_clock,
    give_extra_time,
    put_clock_back,
    resume_clock,
    start_clock,
)


@pytest.fixture
def event(db):
    return drawn_event(4, "First set:all:2")


def states(event):
    return list(event.current_level().rounds.values_list("state", flat=True))


def test_sheets_put_a_round_in_play_and_the_last_one_ends_it(event):
    one, two = tables(event, 1)
    assert states(event) == ["drawn", "drawn"]
    save(one, totals(17, 6))
    assert states(event) == ["in_play", "drawn"]
    dispute_sheet(two, by=BY, why="Unsigned")
    assert states(event) == ["ended", "drawn"]


def test_the_clock_takes_a_round_through_each_state_and_back(event):
    round_, seen = tables(event, 1)[0].round, []
    for press in (start_clock, end_clock, resume_clock, end_clock, put_clock_back):
        press(round_, by=BY)
        seen.append(states(event)[0])
    assert seen == ["in_play", "ended", "in_play", "ended", "drawn"]


def test_a_sheet_does_not_reopen_an_ended_round_but_keeps_it_from_going_back_to_drawn(event):
    match = tables(event, 1)[0]
    start_clock(match.round, by=BY)
    end_clock(match.round, by=BY)
    save(match, totals(17, 6))
    assert states(event)[0] == "ended"
    put_clock_back(match.round, by=BY)
    assert states(event)[0] == "in_play"


def test_no_press_reopens_a_round_whose_sheets_are_all_in(event):
    round_ = tables(event, 1)[0].round
    start_clock(round_, by=BY)
    end_clock(round_, by=BY)
    play(event, 1)
    for press in (resume_clock, put_clock_back, start_clock):
        press(round_, by=BY)
        assert states(event)[0] == "ended"


def test_a_table_whose_dispute_ends_the_round_keeps_its_clock(event):
    one, two = tables(event, 1)
    start_clock(one.round, by=BY)
    save(one, totals(17, 6))
    dispute_sheet(two, by=BY, why="Will not sign")
    give_extra_time(two, 3, by=BY)
    assert (states(event)[0], clock_state(event, two)["state"]) == ("ended", "running")
    end_clock(one.round, by=BY)
    assert clock_state(event, two)["state"] == "ended"
    resume_clock(one.round, by=BY)
    assert clock_state(event, two)["state"] == "running"
