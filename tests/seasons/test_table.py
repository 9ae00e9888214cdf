import csv
import io
import json

import pytest
from openpyxl import load_workbook

from tests.factories import BY, finish, make_event, post
from tests.seasons.league import correct, drawn_week, play_in_order, shown, week
from tournament.base.errors import Refused
from tournament.models import Player, Season
from tournament.subjects.seasons.actions import close_season, create_season, set_season
from tournament.subjects.seasons.table import SeasonTable
from tournament.subjects.teams.actions import create_teams, replace_player
from tournament.subjects.teams.signups import Signup


def test_players_keep_their_points_through_changing_partners(league):
    assert shown(league) == [
        (1, "Ann", 20),
        (2, "Bo", 18),
        (2, "Cy", 18),
        (4, "Di", 14),
        (5, "Flo", 11),
        (5, "Gus", 11),
        (7, "Hal", 10),
        (8, "Ivy", 8),
        (9, "Ed", 6),
    ]


def test_any_part_of_the_table_is_that_slice_of_the_whole(league):
    table = SeasonTable(league)
    for start in range(11):
        for stop in range(start, 11):
            assert table.part(start, stop) == table.rows[start:stop]


def test_a_steady_team_is_the_same_two_whatever_they_are_called(season, client):
    week(season, "Aces: Ann Bo", "Cy Di")
    week(season, "Aces: Cy Di", "Kings: bo ANN")
    week(season, "Ann Bo", "Cy Ed")
    assert shown(season, "teams") == [(1, "Ann & Bo", 28), (2, "Cy & Di", 18), (3, "Cy & Ed", 8)]
    assert "Cy &amp; Di</bdi></a><small><bdi>Aces" in client.get("/s/winter/?by=teams").text


def test_teams_that_gave_only_a_name_go_by_it(season, client):
    week(season, "Aces:", "Kings:")
    week(season, "aces:", "Queens:")
    assert shown(season, "teams") == [(1, "aces", 20), (2, "Kings", 8), (2, "Queens", 8)]
    assert "Queens" in client.get("/s/winter/").text
    assert "Week 2" in client.get("/s/winter/events/?by=teams&of=queens").text


def test_a_substitute_has_the_place_and_the_regular_their_own_sheets(db):
    season = create_season("Winter", {"attendance_points": "1"}, slug="winter")
    event = drawn_week(season, "Ann Bo", "Cy Di", "Ed Flo", "Gus Hal")
    play_in_order(event, 1)
    replace_player(event.teams.get(number=1), "Bo", "Sub", by=BY)
    play_in_order(event)
    post(event)
    rows = {row.name: (row.season_points, row.total.wins) for row in SeasonTable(season).rows}
    assert (rows["Ann"], rows["Sub"], rows["Bo"]) == ((11, 3), (11, 2), (1, 1))


def test_a_mixer_places_its_players_and_makes_no_steady_team(season):
    event = make_event(0, "Mixer:all:3:mixer")
    create_teams(event, [Signup(n, player_1=f"Player {n}") for n in range(1, 9)], checked_in=True)
    set_season(finish(event), season, by=BY)
    assert (len(shown(season)), shown(season)[0][2], shown(season, "teams")) == (8, 10, [])


def test_only_season_points_are_limited_to_the_best_events(command):
    made = command("new_season", "winter", "--name", "Winter League", "--set", "best_events=1")
    assert "Made Winter League" in made.out
    season = Season.objects.get()
    week(season, "Ann Bo", "Cy Di")
    week(season, "Cy Ann", "Bo Di")
    assert command("export_season", "winter").out.splitlines() == [
        "place,player,events,wins,losses,points,bostons,season_points",
        "1,Ann,2,2,0,20,0,10",
        "2,Bo,2,1,1,14,0,10",
        "2,Cy,2,1,1,14,0,10",
        "4,Di,2,0,2,8,0,8",
    ]


def test_exports_keep_text_as_text(league, command, tmp_path):
    Player.objects.filter(name="Ann").update(name="=SUM(A1)")
    assert list(csv.reader(io.StringIO(command("export_season", "winter").out)))[1][1] == "'=SUM(A1)"
    first = json.loads(command("export_season", "winter", "--by", "teams", "--format", "json").out)[0]
    assert (first["team"], first["season_points"]) == ("=SUM(A1) & Bo", 10)
    assert command("export_season", "winter", "--output", tmp_path / "table.xlsx").out == ""
    cell = load_workbook(tmp_path / "table.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")


def test_the_commands_exit_statuses(season, command, tmp_path):
    assert command("new_season", "winter").status == 1
    assert command("new_season", "a b").status == 2
    assert command("new_season", "fall", "--set", "best_events=some").status == 2
    missing = command("export_season", "fall")
    assert (missing.status, "The seasons are: winter." in missing.err) == (1, True)
    assert command("export_season", "winter", "--output", tmp_path).status == 2
    assert "no players" in command("export_season", "winter").err


def test_it_follows_a_correction_at_once(season):
    event = week(season, "Ann Bo", "Cy Di")
    assert shown(season)[0] == (1, "Ann", 10)
    correct(event, 1, 2, 4, 10)
    assert shown(season)[0] == (1, "Cy", 10)


def test_an_event_that_awaits_a_new_posting_is_missed_aloud(season, client, command):
    event = week(season, "Ann Bo", "Cy Di", "Ed Flo", "Gus Hal")
    week(season, "Ann Bo", "Cy Di")
    close_season(season)
    assert SeasonTable(season).crown.title == "The season's champions, sharing the title"
    correct(event, 1, 3, 4, 10)  # three teams now have two wins and 24 points
    said = "until the director posts again after a correction: Week 1."
    assert said in client.get("/s/winter/").text
    assert said in command("export_season", "winter").err
    assert SeasonTable(season).crown.title == "Sharing the lead"
    post(event)
    assert SeasonTable(season).not_counted == []
    assert [row.total.events for row in SeasonTable(season).part(0, 1)] == [2]


def test_practice_and_unfinished_events_do_not_count(season):
    week(season, "Ann Bo", "Cy Di", game="palace", training="yes")
    play_in_order(drawn_week(season, "Ann Bo", "Cy Di"))
    set_season(make_event(), season, by=BY)
    table = SeasonTable(season)
    assert {each.name: each.state.name for each in table.schedule} == {
        "Week 1": "PRACTICE",
        "Week 2": "IN_PLAY",
        "Test Marathon": "TO_COME",
    }
    assert (table.rows, table.crown) == ([], None)
    with pytest.raises(Refused, match="Week 2"):
        close_season(season)
