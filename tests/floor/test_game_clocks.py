"""A clock for each game, where tables go at their own pace."""

import pytest

from tests.draws.helpers import win
from tests.factories import drawn_event
from tests.line.test_the_line import at, cookout
from tests.phones.phone import Phone
from tests.previews import words
from tournament.models import GameClock
from tournament.subjects.floor.game_clocks import game_clock, games_in_play

pytestmark = pytest.mark.django_db


def press(director, event, **sent):
    return director.post(f"/run/{event.slug}/clock/press", sent, follow=True)


def faces(event):
    return [game.clock and game.clock["face"] for game in games_in_play(event.current_level())]


def test_each_game_runs_from_its_own_start_on_every_screen(director, client, server_time):
    event = cookout()
    assert "Start the 3 waiting tables" in words(director.get(f"/run/{event.slug}/clock/"))
    press(director, event, start_game=at(event, 1).number)
    server_time.passes(minutes=4)
    page = press(director, event, start_game=[at(event, table).number for table in (1, 2)])
    assert faces(event) == ["11:00", "15:00", None]
    assert "11:00" in words(page) and "Extra time for one table" not in words(page)
    assert "11:00" in Phone(at(event, 1).team_a).words
    assert "data-clock" not in Phone(at(event, 3).team_a).words
    assert "11:00" in words(client.get(f"/e/{event.slug}/projector/"))
    win(at(event, 1))
    assert faces(event) == [None, "15:00", None]


def test_time_is_added_once_and_from_now_and_a_start_is_put_back(director, server_time):
    event = cookout()
    sheet = at(event, 2).number
    press(director, event, start_game=sheet)
    server_time.passes(minutes=20)
    seen = game_clock(at(event, 2))["key"]
    for _ in range(2):
        page = press(director, event, game=sheet, add_to_game=2, expected=seen)
    assert faces(event) == [None, "2:00", None] and "changed a moment ago" in words(page)
    press(director, event, game=sheet, put_game_back=1)
    assert faces(event) == [None] * 3


def test_only_a_game_in_play_at_its_own_pace_has_one(director):
    event, by_rounds = cookout(), drawn_event(4, "Night:all:1", slug="night")
    win(done := at(event, 1))
    elsewhere = at(by_rounds, 1)
    for where, match in ((event, done), (event, elsewhere), (by_rounds, elsewhere)):
        assert "no longer in play" in words(press(director, where, start_game=match.number))
    assert not GameClock.objects.exists()
