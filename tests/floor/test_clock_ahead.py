"""Where winners move up, the clock does not wait for the desk."""

import pytest

from tests.factories import BY, drawn_event, play, save, tables, totals
from tests.floor.test_game_clocks import press
from tests.phones.phone import Phone
from tests.previews import words
from tournament.models import Clock, ClockAhead
from tournament.subjects.floor.clock import clock_state
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.floor.clock_ahead import round_ahead
from tournament.subjects.floor.rounds import read_floor


@pytest.fixture
def social(db, server_time):
    event = drawn_event(6, "Social:all:3:winners_move", game="open")
    assert round_ahead(event.current_level()) is None
    start_clock(event.current_level().rounds.get(), by=BY)
    server_time.passes(minutes=17)
    return event


def test_the_next_round_is_timed_on_every_screen_and_goes_on_once_it_is_drawn(social, director, server_time):
    first, *others = tables(social, 1)
    save(first, totals(9, 4))
    assert "Start round 2" in words(director.get(f"/run/{social.slug}/clock/"))
    press(director, social, start_ahead=2)
    server_time.passes(minutes=4)
    assert "11:00" in words(press(director, social, start_ahead=2))
    projector = words(director.get(f"/e/{social.slug}/projector/"))
    assert "Social, round 2" in projector and "11:00" in projector and first.team_a.name not in projector
    assert "11:00" in Phone(first.team_a).words
    for match in others:
        save(match, totals(9, 4))
    assert not ClockAhead.objects.exists()
    assert [clock_state(social)[key] for key in ("round", "face")] == ["Social, round 2", "11:00"]
    assert read_floor(social).playing.number == 2


def test_the_room_may_be_two_rounds_ahead_but_not_past_the_last(social, director):
    assert "not the next" in words(press(director, social, start_ahead=3))
    for number in (2, 3):
        press(director, social, start_ahead=number)
    assert round_ahead(social.current_level()) is None
    play(social, 1)
    assert read_floor(social).playing.number == 2 and ClockAhead.objects.get().number == 3
    play(social, 2)
    assert clock_state(social)["round"] == "Social, round 3"


def test_a_page_left_open_starts_the_round_that_was_drawn_meanwhile(social, director):
    play(social, 1)
    press(director, social, start_ahead=2)
    assert clock_state(social)["round"] == "Social, round 2" and not ClockAhead.objects.exists()


def test_a_start_that_is_put_back_begins_nothing(social, director):
    press(director, social, start_ahead=2)
    press(director, social, put_back_ahead=2)
    play(social, 1)
    assert Clock.objects.count() == 1 and not social.current_level().rounds.get(number=2).begun


def test_a_round_that_only_the_desk_can_pair_is_not_offered(db):
    event = drawn_event(6, "Swiss:all:3:swiss")
    start_clock(event.current_level().rounds.get(), by=BY)
    assert round_ahead(event.current_level()) is None
