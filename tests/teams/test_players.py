"""A player is a record, and seats say who sat where."""

from dataclasses import replace

import pytest

from tests.factories import BY, drawn_event, make_event, play, play_level, post, tables
from tournament.day.arrivals import add_teams, delete_team
from tournament.day.deleting_events import delete_event
from tournament.day.demo import make_demo
from tournament.day.side_events import start_side_event
from tournament.models import Match, Player, Seat
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.seats import players_at
from tournament.subjects.draws.swapping import swap_teams
from tournament.subjects.teams.actions import edit_team, replace_player, signup_of
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db


def add(event, one, two):
    return add_teams(event, [Signup(player_1=one, player_2=two)], by=BY).teams[0]


def people(team):
    return [member.player for member in team.members.filter(replaced=False).order_by("position")]


def rounds_of(name, event):
    seats = Seat.objects.filter(member__player__name=name, team__event=event)
    return sorted(seats.values_list("round__number", flat=True))


def names_in(team, round):
    match = Match.objects.of_team(team).get(round__number=round)
    return players_at(match)["A" if match.team_a == team else "B"]


def test_a_known_name_is_the_same_player_under_this_events_spelling():
    first, second = add(make_event(), "Ann Lee", "Bo Ray"), add(make_event(), "Cy Dow", "ANN  LEE")
    assert people(first)[0] == people(second)[1]
    assert (first.player_names, second.player_names) == (("Ann Lee", "Bo Ray"), ("Cy Dow", "ANN LEE"))
    assert Player.objects.count() == 3


def test_two_of_one_name_in_an_event_are_two_players():
    event = make_event()
    teams = add(event, "Sam Lee", "Sam Lee"), add(event, "Sam Lee", "Bo Ray")
    assert len({player for team in teams for player in people(team)}) == 4


def test_a_made_up_player_is_never_a_real_one():
    demo = make_demo(teams=4)
    real = add(make_event(), *demo.teams.first().player_names)
    delete_event(demo)
    assert set(Player.objects.all()) == set(people(real))


def test_a_substitute_has_the_rounds_to_come_and_the_player_who_left_keeps_those_played():
    event = drawn_event(5)
    play(event, 1)
    for team in event.teams.all():  # one of which had the bye
        replace_player(team, f"South {team.number}", f"Sub {team.number}", by=BY)
        assert (rounds_of(f"South {team.number}", event), rounds_of(f"Sub {team.number}", event)) == (
            [1],
            [2, 3, 4],
        )
        assert rounds_of(f"North {team.number}", event) == [1, 2, 3, 4]
        assert names_in(team, 1) == f"North {team.number} & South {team.number}"
        assert names_in(team, 2) == team.players == f"North {team.number} & Sub {team.number}"


def test_a_player_who_comes_back_or_joins_another_team_is_still_one_player():
    event = drawn_event(4)
    play(event, 1)
    one, two = event.teams.all()[:2]
    replace_player(one, "South 1", "Sub", by=BY)
    replace_player(two, "North 2", "South 1", by=BY)
    assert rounds_of("South 1", event) == [1, 2, 3, 4]
    assert Player.objects.filter(name="South 1").count() == 1


def test_a_fixed_spelling_keeps_the_rounds_played_and_changes_no_old_sheet_or_other_event():
    other, event = make_event(4), drawn_event(4)
    play(event, 1)
    team = event.teams.get(number=1)
    edit_team(team, replace(signup_of(team), player_1="Nora One"), by=BY)
    assert (rounds_of("Nora One", event), rounds_of("North 1", event)) == ([1, 2, 3, 4], [])
    assert (names_in(team, 1), names_in(team, 2)) == ("North 1 & South 1", "Nora One & South 1")
    assert [player.name for player in people(other.teams.get(number=1))] == ["North 1", "South 1"]


def test_partners_who_trade_positions_stay_who_they_are():
    event = drawn_event(4)
    play(event, 1)
    team = event.teams.get(number=1)
    before = people(team)
    edit_team(team, replace(signup_of(team), player_1="South 1", player_2="North 1"), by=BY)
    assert people(team) == before[::-1]
    assert team.seats.get(round__number=1, position=1).member.player == before[0]


def test_players_named_after_play_has_begun_are_credited_with_it():
    event = make_event(1)
    [team] = add_teams(event, [Signup(name="Aces")], by=BY).teams
    draw_level(event.current_level(), by=BY, seed=1)
    play(event, 1)
    edit_team(team, Signup(name="Aces", player_1="Ann", player_2="Bo"), by=BY)
    assert rounds_of("Ann", event) == [1, 2, 3, 4]


def test_a_swap_moves_the_players_who_sat_and_not_their_substitutes():
    event = drawn_event(4)
    play(event, 1)
    one, two = tables(event, 1)
    for team in one.teams:
        replace_player(team, team.player_names[0], "Sub", by=BY)
    swap_teams(event.current_level(), 1, one.team_b.number, two.team_a.number, by=BY)
    for team in (*one.teams, *two.teams):
        assert names_in(team, 1) == f"North {team.number} & South {team.number}"


def test_a_side_event_has_the_same_players():
    event = make_event(8, "First:all:1", "Final:4:1")
    level = play_level(event)
    post(event)
    side = start_side_event(level, by=BY)
    assert [people(team) for team in side.teams.all()] == [
        people(event.teams.get(number=t.number)) for t in side.teams.all()
    ]
    assert side.teams.count() == 4


def test_a_deleted_team_or_a_typo_leaves_no_player_behind():
    team = add(make_event(), "Ann Lea", "Bo Ray")
    edit_team(team, replace(signup_of(team), player_1="Ann Lee"), by=BY)
    assert sorted(Player.objects.values_list("name", flat=True)) == ["Ann Lee", "Bo Ray"]
    delete_team(team, by=BY)
    assert not Player.objects.exists()
