"""A weekly league: ten teams, and three rounds each week."""

import io
import re
from datetime import timedelta

import pdfplumber
import pytest

from scoring import Entry
from tests.factories import BY, drawn_event, play, post, save, tables, totals
from tests.phones.phone import Phone
from tests.previews import press, words
from tournament.day.posting import show_provisional
from tournament.subjects.calendar.timetable import timetable
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.floor.rounds import read_floor
from tournament.subjects.standings.public import shown_standings


@pytest.fixture
def league(db):
    return drawn_event(10, "League:all:all:round_robin", standings_shown="round", rounds_a_day="3")


def play_rounds(event, rounds, server_time):
    for number in rounds:
        start_clock(event.current_level().rounds.get(number=number), by=BY)
        server_time.passes(minutes=18)
        play(event, number)


def test_the_day_ends_with_its_own_rounds(league, server_time):
    def minutes_left():
        end = timetable(league, from_now=True).end
        return None if end.state == "over" else (end.expected - server_time.now) / timedelta(minutes=1)

    assert minutes_left() == 2 * 20 + 15
    play_rounds(league, (1, 2, 3), server_time)
    assert minutes_left() is None
    server_time.passes(days=7)
    assert minutes_left() == 2 * 18 + 15
    play_rounds(league, [4], server_time)
    assert minutes_left() == 18 + 15


def test_a_week_between_two_starts_is_not_the_pace(db, server_time):
    event = drawn_event(10, "League:all:all:round_robin")
    play_rounds(event, [1], server_time)
    server_time.passes(days=7)
    play_rounds(event, [2], server_time)
    assert timetable(event).pace.minutes_a_round == 20


def test_today_prints_the_next_weeks_sheets_though_a_team_will_be_away(league, director, server_time):
    play_rounds(league, (1, 2, 3), server_time)
    away = league.teams.get(number=7)
    for match in tables(league):
        if away in match.teams and 4 <= match.round.number <= 6:
            save(match, Entry(forfeit="A" if match.team_a == away else "B"))
    step = director.get(f"/run/{league.slug}/").context["step"]
    assert step.button == "Print rounds 4 to 6"
    with pdfplumber.open(io.BytesIO(director.get(step.link).content)) as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert set(re.findall(r"[Rr]ound (\d)", text)) == {"4", "5", "6"}
    assert read_floor(league).next_round.number == 4
    play_rounds(league, (4, 5, 6, 7), server_time)
    (row,) = (row for row in shown_standings(league.current_level()) if row.team.number == 7)
    assert [score.outcome == "forfeited" for score in row.rounds] == [False] * 3 + [True] * 3 + [False]


def test_the_first_week_prints_its_own_later_rounds(league, director):
    label, link = director.get(f"/run/{league.slug}/").context["step"].other
    assert label == "Print rounds 2 and 3" and link.endswith("after=1&until=3")


def test_the_room_is_told_when_a_days_rounds_are_over(league, client, server_time):
    def told():
        screens = words(client.get(f"/e/{league.slug}/projector/")), Phone(league.teams.first()).words
        return {
            "Round 3 was the last of its day. The next day of play has rounds 4 to 6." in s for s in screens
        }

    play_rounds(league, (1, 2), server_time)
    assert told() == {False}
    play_rounds(league, [3], server_time)
    assert told() == {True}
    start_clock(league.current_level().rounds.get(number=4), by=BY)
    assert told() == {False}


def test_a_phone_gives_the_margin_that_ranks_it_and_at_the_end_its_place(db):
    event = drawn_event(2, "League:all:1", game="open", standings_shown="round", rank_by="margin")
    (match,) = tables(event)
    save(match, totals(9, 4))
    assert "with 4 points and a margin of -5." in Phone(match.team_b).words
    show_provisional(event.current_level(), by=BY)
    assert "Check your scores" in Phone(match.team_b).words
    post(event)
    assert "Your team finished 2nd." in Phone(match.team_b).words


def test_a_late_teams_preview_says_who_will_no_longer_meet(league, director, server_time):
    play_rounds(league, (1, 2, 3), server_time)
    asked = director.post(f"/run/{league.slug}/teams/", {"name": "Late"}, follow=True)
    preview = words(press(director, asked, joins=4))
    assert "Nothing has changed yet" in preview and "It takes 11 rounds for all 11 teams to meet" in preview
