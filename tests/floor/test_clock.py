from datetime import timedelta

import pytest

from scoring import Entry
from tests.factories import BY, drawn_event, play, play_level, post, save, tables, totals
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.models import Call, Round
from tournament.subjects.calendar.timetable import timetable
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor import clock_actions
from tournament.subjects.floor.announcements import announce
from tournament.subjects.floor.calls import call_director
from tournament.subjects.floor.clock import clock_state
from tournament.subjects.floor.rounds import read_floor

pytestmark = pytest.mark.usefixtures("server_time")


def reads(event, match=None):
    state = clock_state(event, match)
    return state["state"], state["face"]


def start_next(event):
    clock_actions.start_clock(read_floor(event).next_round, by=BY)


def has_begun(match):
    return Round.objects.get(pk=match.round_id).begun


def test_it_waits_with_the_house_rules_minutes(db):
    assert reads(drawn_event(4, minutes="20")) == ("waiting", "20:00")


def test_start_pressed_twice_leaves_the_same_time(event, match, server_time):
    clock_actions.start_clock(match.round, by=BY)
    server_time.passes(minutes=4)
    clock_actions.start_clock(match.round, by=BY)
    assert reads(event) == ("running", "11:00")
    assert has_begun(match)


def test_a_paused_clock_stays_paused_however_long_and_whatever_is_pressed_twice(event, match, server_time):
    clock_actions.start_clock(match.round, by=BY)
    server_time.passes(minutes=2)
    for press in (clock_actions.pause_clock, clock_actions.pause_clock, clock_actions.start_clock):
        press(match.round, by=BY)
        server_time.passes(hours=3)
        assert reads(event) == ("paused", "13:00")
    for _ in range(2):
        clock_actions.resume_clock(match.round, by=BY)
        server_time.passes(seconds=30)
    assert reads(event) == ("running", "12:00")


def test_a_laptop_clock_set_back_never_gives_more_than_the_round(event, match, server_time):
    clock_actions.start_clock(match.round, by=BY)
    server_time.passes(hours=-1)
    assert reads(event) == ("running", "15:00")


def test_time_is_added_once_and_from_now_if_time_is_up(event, match, server_time):
    clock_actions.start_clock(match.round, by=BY)
    clock_actions.add_time(match.round, 5, by=BY, expected_seconds=900)
    with pytest.raises(Refused, match="a moment ago"):
        clock_actions.add_time(match.round, 5, by=BY, expected_seconds=900)
    assert reads(event) == ("running", "20:00")
    assert clock_state(event)["halfway"] == 600_000
    server_time.passes(minutes=24)
    clock_actions.add_time(match.round, 1, by=BY)
    assert reads(event) == ("running", "1:00")


def test_an_end_by_mistake_is_resumed(event, match, server_time):
    clock_actions.start_clock(match.round, by=BY)
    server_time.passes(minutes=5)
    clock_actions.end_clock(match.round, by=BY)
    assert reads(event) == ("ended", "0:00")
    server_time.passes(minutes=1)
    clock_actions.resume_clock(match.round, by=BY)
    assert reads(event) == ("running", "10:00")


def test_one_table_alone_gets_its_three_minutes_back(event, server_time):
    held, other = tables(event, 1)[:2]
    clock_actions.start_clock(held.round, by=BY)
    server_time.passes(minutes=10)
    clock_actions.give_extra_time(held, 3, by=BY, expected_seconds=0)
    with pytest.raises(Refused, match="already been given 3:00"):
        clock_actions.give_extra_time(held, 3, by=BY, expected_seconds=0)
    assert [reads(event, each)[1] for each in (held, other, None)] == ["8:00", "5:00", "5:00"]
    server_time.passes(minutes=7)
    clock_actions.give_extra_time(other, 2, by=BY)
    assert [reads(event, each)[1] for each in (held, other, None)] == ["1:00", "2:00", "0:00"]
    clock_actions.take_extra_time_back(held, by=BY)
    assert reads(event, held)[1] == "0:00"


def test_a_round_started_by_mistake_is_put_back_and_the_one_before_runs_on(event, server_time):
    start_next(event)
    server_time.passes(minutes=5)
    start_next(event)
    first, second = tables(event, 1)[0], tables(event, 2)[0]
    with pytest.raises(Refused, match="no longer that of First set, round 1"):
        clock_actions.pause_clock(first.round, by=BY)
    clock_actions.put_clock_back(second.round, by=BY)
    assert reads(event) == ("running", "10:00")
    assert has_begun(first) and not has_begun(second)


def test_putting_back_leaves_a_round_with_a_sheet_begun(event, match):
    clock_actions.start_clock(match.round, by=BY)
    save(match, totals(12, 4))
    clock_actions.put_clock_back(match.round, by=BY)
    assert reads(event)[0] == "waiting" and has_begun(match)


def test_a_call_and_a_clock_put_back_do_not_hold_up_a_new_draw(event, match):
    call_director(match, by=BY)
    clock_actions.start_clock(match.round, by=BY)
    clock_actions.give_extra_time(match, 1, by=BY)
    clock_actions.put_clock_back(match.round, by=BY)
    draw_level(event.current_level(), by=BY, seed=2)
    assert match.number not in [each.number for each in tables(event)]
    assert not Call.objects.exists()


def test_the_next_round_is_offered_even_with_a_sheet_of_the_last_one_lost(event):
    assert read_floor(event).next_round.number == 1
    for match in tables(event, 1)[1:]:
        save(match, totals(12, 4))
    assert read_floor(event).next_round.number == 2
    start_next(event)
    floor = read_floor(event)
    assert (floor.round_in_play.number, floor.next_round.number) == (2, 3)
    play(event, 2)
    assert read_floor(event).round_in_play.number == 3


def test_a_posted_levels_clock_is_gone_and_cannot_be_started(event, match):
    clock_actions.start_clock(match.round, by=BY)
    later = tables(event, 2)[0].round
    play_level(event)
    post(event)
    assert reads(event)[0] == "waiting"
    with pytest.raises(Refused, match="no longer in play"):
        clock_actions.start_clock(later, by=BY)


def test_the_days_end_follows_the_pace_and_leaves_out_skipped_levels(event, server_time):
    # Eight teams play four rounds, and then the final four's one.
    today = timetable(event, from_now=True)
    assert (today.rounds_to_start, today.pace.measured) == (5, False)
    assert today.end.expected - server_time.now == timedelta(minutes=4 * 20 + 15 + 15)
    start_next(event)
    server_time.passes(minutes=30)
    start_next(event)
    today = timetable(event, from_now=True)
    assert (today.rounds_to_start, today.pace.minutes_a_round, today.pace.measured) == (3, 30, True)
    assert today.end.expected - server_time.now == timedelta(minutes=3 * 30 + 15 + 15)


def test_announcements_are_few_and_made_once(event):
    for number in (0, *range(limits.ANNOUNCEMENTS)):
        announce(event, f"Notice {number}", by=BY)
    with pytest.raises(Refused, match="Take one down"):
        announce(event, "One more", by=BY)
    assert event.announcements.count() == limits.ANNOUNCEMENTS


def test_forfeits_entered_ahead_do_not_make_the_clock_skip_their_round(event):
    clock_actions.start_clock(tables(event, 1)[0].round, by=BY)
    for match in tables(event, 2)[:2]:
        save(match, Entry(forfeit="A"))
    assert read_floor(event).next_round.number == 2
