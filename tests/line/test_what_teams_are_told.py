"""What a team learns from its phone, its sheet and the wall, where games are seated table by table."""

import pytest

from tests.draws.helpers import arrive, win
from tests.factories import drawn_event, tables
from tests.phones.phone import Phone, phone_event
from tests.printing.reading import printed, text_of
from tournament.day import phone_calls
from tournament.models import Call
from tournament.subjects.draws.stakes import stakes_of
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.standings.ranking import standings

pytestmark = pytest.mark.django_db

SINGLE, DOUBLE = "Cup:all:all:knockout", "Cup:all:all:double_knockout"


def out(event):
    return [match for match in tables(event) if not match.sheet]


@pytest.mark.parametrize("level", [SINGLE, DOUBLE, "Cookout:all:all:rise_and_fly"])
def test_a_call_after_the_first_game_comes_from_the_teams_table(level):
    event = drawn_event(2, level, best_of="3")
    win(out(event)[0])
    (game,) = out(event)
    phone_calls.call(game.team_a)
    call = Call.objects.get()
    assert (call.match, call.away) == (game, False)


def test_a_phone_says_whether_its_team_is_still_in():
    event = phone_event(4, DOUBLE)
    first, second = out(event)
    win(first)
    assert "You are still in" in Phone(first.team_a).words
    assert "You have lost one match, and are still in" in Phone(first.team_b).words
    win(second)
    win(losers := next(game for game in out(event) if first.team_b in game.teams))
    assert "You are out of the bracket" in Phone(losers.team_b).words
    while games := out(event):
        win(games[0])
        final = games[0]
    assert all("Every game is played" in Phone(team).words for team in final.teams)


def test_a_team_that_is_too_late_for_a_knockout_is_told_so():
    event = drawn_event(5, DOUBLE)
    win(out(event)[0])
    assert "too late for this knockout, and means no game at all" in " ".join(arrive(event, 6))


def test_a_game_has_the_number_of_its_match_on_the_wall():
    draw = StoredDraw(level := drawn_event(5, DOUBLE).current_level())
    tree = draw.format.tree(draw, with_results=False)
    wall = {match.table: match.number for each in tree for match in each.matches if match.in_play}
    said = {line.table.number: stakes_of(level)[line.id] for line in draw.in_play}
    assert said == {table: f"Winners' side, match {number}" for table, number in wall.items()}
    assert len(said) == 2


def test_teams_that_are_still_in_are_not_said_to_share_a_place():
    assert standings(drawn_event(4, DOUBLE).current_level())[0].why == "both are still in"


def test_the_wall_sends_two_teams_with_byes_to_their_table():
    event = drawn_event(5, SINGLE, best_of="3")
    wall = text_of(printed(event, "round-one")[0])
    for game in tables(event):
        assert all(f"(#{team.number}) {game.table}" in wall for team in game.teams)
    assert wall.count(") Bye") == 1


@pytest.mark.parametrize("levels", [[DOUBLE], ["Heats:all:1:knockout", "Final:2:1"]])
def test_the_public_page_lists_the_levels_under_a_tree_only_if_there_are_several(client, levels):
    page = client.get(f"/e/{drawn_event(4, *levels).slug}/")
    assert ("Level by level" in page.text) == (len(levels) > 1)
