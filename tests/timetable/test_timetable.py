"""The plan, and how it shifts. Rounds are 15 minutes, with 5 to change tables and 15 for a cut."""

from datetime import time, timedelta

import pytest
from django.urls import reverse

from tests.factories import BY, drawn_event, finish, make_event, play, post, save, tables, totals
from tournament.models import Event, SheetVersion
from tournament.subjects.calendar.breaks import next_break, set_breaks
from tournament.subjects.calendar.days import Break
from tournament.subjects.calendar.timetable import timetable
from tournament.subjects.events.when import set_when_and_where
from tournament.subjects.floor.choosing import Hall, choices
from tournament.subjects.floor.clock_actions import pause_clock, start_clock
from tournament.subjects.signups.opening import set_signup

pytestmark = pytest.mark.django_db
MINUTE = timedelta(minutes=1)


def at_one(event, *breaks, change_minutes=5):
    set_when_and_where(event, by=BY, start_time=time(13))
    set_breaks(event, breaks, change_minutes=change_minutes, by=BY)
    return event


def plan(event):
    return [(line.title, line.planned_words) for line in timetable(event).lines]


def ahead(event, server_time):
    """Each line's state, or else the minutes until it."""
    lines = timetable(event).lines
    return [line.state or (line.expected and (line.expected - server_time.now) / MINUTE) for line in lines]


def start(event, number):
    start_clock(event.current_level().rounds.get(number=number), by=BY)


def hand_in(event, server_time, matches):
    """A sheet takes its time from the real clock."""
    for match in matches:
        save(match, totals(12, 4))
        SheetVersion.objects.filter(match=match).update(at=server_time.now)
    event.refresh_from_db()


@pytest.fixture
def event():
    return at_one(drawn_event(8, "First set:all:3", "Final:4:1"), Break("Lunch", 2, 45))


def test_the_plan_counts_rounds_breaks_and_cuts(event):
    assert plan(event) == [
        ("First set, round 1", "1:00 PM"),
        ("First set, round 2", "1:20 PM"),
        ("Lunch", "1:35 PM"),
        ("First set, round 3", "2:20 PM"),
        ("Final", "2:55 PM"),
        ("End of play", "3:10 PM"),
    ]


def test_a_cut_is_made_during_a_break_and_no_break_follows_the_last_round(event):
    at_one(event, Break("Supper", 3, 30), Break("Cake", 4, 30), change_minutes=10)
    assert plan(event)[-3:] == [("Supper", "2:05 PM"), ("Final", "2:35 PM"), ("End of play", "2:50 PM")]


def test_the_choice_of_formats_and_the_timetable_agree():
    marathon = next(
        each for each in choices(Hall(40, 20, 600 * MINUTE, 15)) if "Marathon" in each.offer.title
    )
    lines = timetable(at_one(make_event(40))).lines
    assert lines[-1].planned - lines[0].planned == marathon.takes == 240 * MINUTE


def test_while_sign_up_is_open_the_plan_goes_by_the_cap():
    event = at_one(make_event(4, "Round robin:all:all:round_robin"))
    assert len(plan(event)) == 3 + 1
    set_signup(event, is_open=True, cap=8, by=BY)
    assert len(plan(event)) == 7 + 1
    set_signup(event, is_open=True, cap=None, by=BY)
    assert plan(event) == [("Round robin", "1:00 PM"), ("End of play", "")]


def test_a_level_that_goes_table_by_table_is_one_line():
    line = at_one(make_event(8, "Main game:all:all:rise_and_fly"))
    assert plan(line) == [("Main game", "1:00 PM"), ("End of play", "")]
    knockout = at_one(make_event(4, "Knockout:all:all:knockout", best_of="3", slug="other"))
    assert plan(knockout) == [("Knockout", "1:00 PM"), ("End of play", "2:55 PM")]


def test_times_follow_the_clock(event, server_time):
    start(event, 1)
    assert ahead(event, server_time) == ["now", 20, 35, 80, 115, 130]
    pause_clock(event.current_level().rounds.get(number=1), by=BY)
    server_time.passes(minutes=10)
    assert ahead(event, server_time)[:2] == ["now", 15]


def test_a_slow_day_moves_everything_and_lunch_keeps_its_length(event, server_time):
    start(event, 1)
    server_time.passes(minutes=25)
    hand_in(event, server_time, tables(event, 1))
    assert ahead(event, server_time)[:2] == ["over", 0]
    server_time.passes(minutes=5)
    start(event, 2)
    event.refresh_from_db()
    assert ahead(event, server_time) == ["over", "now", 15, 60, 105, 120]
    assert next_break(event) == ("Lunch", 45, None)
    server_time.passes(minutes=12)  # and this round ends early
    hand_in(event, server_time, tables(event, 2))
    assert ahead(event, server_time)[:4] == ["over", "over", "now", 45]
    assert next_break(event).until == server_time.now + 45 * MINUTE
    server_time.passes(minutes=50)
    assert next_break(event) is None
    start(event, 3)
    assert timetable(event).pace.minutes_a_round == 30  # lunch is no part of it


def test_without_the_clock_times_follow_the_sheets(event, server_time):
    hand_in(event, server_time, tables(event, 1))
    server_time.passes(minutes=10)
    assert ahead(event, server_time)[:3] == ["over", -5, 10]  # round 2 is taken to have begun
    server_time.passes(minutes=20)
    *most, last = tables(event, 2)
    hand_in(event, server_time, most)
    assert next_break(event).until is None
    server_time.passes(minutes=2)
    hand_in(event, server_time, [last])
    assert ahead(event, server_time) == ["over", "over", "now", 45, 90, 105]


def test_sheets_entered_in_one_pile_set_no_pace(event, server_time):
    hand_in(event, server_time, tables(event))
    assert not timetable(event).pace.measured


def test_a_posted_cut_takes_no_more_time(event, server_time):
    start(event, 3)
    server_time.passes(minutes=15)
    hand_in(event, server_time, tables(event))
    assert ahead(event, server_time)[-2] == 20
    post(event)
    assert ahead(event, server_time)[-2] == 5
    finish(event)
    assert timetable(event) is None


def test_each_day_of_a_league_has_its_own_rounds_and_the_same_break(server_time):
    league = at_one(drawn_event(6, "League:all:all:round_robin", rounds_a_day="2"), Break("Pie", 1, 20))
    for number in (1, 2):
        start(league, number)
        play(league, number)
    server_time.passes(days=7)
    today = timetable(league)
    assert (today.day, today.days, today.is_live) == (2, 3, False)
    assert plan(league)[:3] == [("Round 3", "1:00 PM"), ("Pie", "1:15 PM"), ("Round 4", "1:35 PM")]


def test_play_that_stopped_for_the_night_starts_afresh(event, server_time):
    start(event, 1)
    play(event, 1)
    server_time.passes(hours=20)
    before = plan(event)
    start(event, 2)
    assert before[0] == ("First set, round 2", "1:00 PM") and plan(event) == before


def test_the_room_is_told_of_lunch(event, server_time, client):
    start(event, 2)
    server_time.passes(minutes=15)
    hand_in(event, server_time, tables(event, 2))
    until = f'Lunch until about <time datetime="{(server_time.now + 45 * MINUTE).isoformat()}"'
    assert until in client.get(reverse("projector", args=[event.slug])).text
    assert until in client.get(f"/t/{event.teams.first().code}/", follow=True).text


def test_the_public_page_has_a_timetable_only_with_a_start_time(event, client):
    address = reverse("public_event", args=[event.slug])
    assert "2:20 PM" in client.get(address).text
    Event.objects.update(start_time=None)
    assert "Timetable" not in client.get(address).text
