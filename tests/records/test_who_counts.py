"""A record counts the sheets at which a player sat, and their team's byes while they were on it."""

from dataclasses import replace

import pytest

from scoring import Entry
from tests.factories import BY, drawn_event, finish, made_up, make_event, play, post, save, tables, totals
from tests.mixer.tools import mixer
from tests.records.tools import check_reads, player_records, record_of, team_totals
from tournament.day.arrivals import add_teams
from tournament.day.leaving import withdraw_team
from tournament.day.posting import reopen_cut
from tournament.day.sheets import dispute_sheet
from tournament.models import Event, Level, Match
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.records.reads import player_totals
from tournament.subjects.standings.ranking import standings
from tournament.subjects.teams.actions import create_teams, edit_team, replace_player, signup_of
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db


def lower_numbers_win(event, round=None):
    """By 12 to 4."""
    for match in tables(event, round):
        if not match.sheet:
            save(match, totals(12, 4) if match.team_a.number < match.team_b.number else totals(4, 12))


def round_robin(teams=4, **options):
    return drawn_event(teams, "Day:all:all:round_robin", **options)


def team(event, number):
    return event.teams.get(number=number)


def test_a_substitute_has_the_later_sheets_and_the_place():
    event = round_robin()
    lower_numbers_win(event, 1)
    replace_player(team(event, 1), "South 1", "Sub", by=BY)
    lower_numbers_win(event)
    post(event)
    assert record_of("North 1") == (1, 3, 0, 36)
    assert record_of("South 1") == record_of("North 1", "South 1") == (None, 1, 0, 12)
    assert record_of("Sub") == record_of("North 1", "Sub") == (1, 2, 0, 24)
    assert record_of("South 1", "Sub") is None


@pytest.mark.parametrize("replaced_after_the_bye", [True, False])
def test_a_bye_is_theirs_who_were_on_the_team_then(replaced_after_the_bye):
    event = round_robin(3, bye_points="100")
    number = Match.objects.get(kind="bye", round__number=2).team_a.number
    for round in (1, 2) if replaced_after_the_bye else (1,):
        lower_numbers_win(event, round)
    replace_player(team(event, number), f"South {number}", "Sub", by=BY)
    lower_numbers_win(event)
    post(event)
    has_it = [record_of(name)[3] > 100 for name in (f"South {number}", "Sub")]
    assert has_it == [replaced_after_the_bye, not replaced_after_the_bye]


def test_one_who_moves_to_another_team_has_one_record():
    event = round_robin()
    lower_numbers_win(event, 1)
    replace_player(team(event, 4), "South 4", "Sub", by=BY)
    replace_player(team(event, 1), "South 1", "South 4", by=BY)
    lower_numbers_win(event)
    post(event)
    assert record_of("South 4") == (1, 2, 1, 28)


@pytest.mark.parametrize("afterward", [False, True])
def test_a_fixed_spelling_keeps_all_that_was_played(afterward):
    event = round_robin()
    lower_numbers_win(event, 1)
    if afterward:
        lower_numbers_win(event)
        post(event)
    edit_team(team(event, 2), replace(signup_of(team(event, 2)), player_2="Sowth 2"), by=BY)
    if not afterward:
        lower_numbers_win(event)
        post(event)
    assert record_of("Sowth 2") == record_of("North 2", "Sowth 2") == (2, 2, 1, 28)
    assert len(player_records(Event.objects.all())) == 8


@pytest.mark.parametrize("removed_for", ["", "Talking across the table"])
def test_a_team_that_leaves_keeps_its_sheets_and_takes_no_place(removed_for):
    event = round_robin()
    lower_numbers_win(event, 1)
    withdraw_team(team(event, 1), by=BY, removed_for=removed_for, last_round=1)
    lower_numbers_win(event)
    post(event)
    assert record_of("North 1") == (None, 1, 0, 12)
    assert record_of("North 2")[0] == 1


def test_a_team_that_never_came_has_no_record_and_its_opponents_win():
    event = drawn_event(6, "Day:all:1:random")
    first, *others = tables(event)
    for match in others:
        save(match, totals(12, 4))
    withdraw_team(first.team_a, by=BY)
    post(event)
    assert record_of(f"North {first.team_a.number}") is None
    assert record_of(f"North {first.team_b.number}")[1:] == (1, 0, 12)


def test_a_forfeit_and_a_missed_round_are_losses_and_equals_share_a_place():
    event = drawn_event(4, "Day:all:2:random")
    lower_numbers_win(event, 1)
    add_teams(event, [made_up(5), made_up(6)], by=BY, checked_in=True, joins=2)
    for match in tables(event, 2):
        save(match, Entry(forfeit="both"))
    post(event)
    assert record_of("North 5") == record_of("North 6") == (5, 0, 2, 0)


def test_nothing_counts_until_the_event_is_finished():
    event = drawn_event(5, "Day:all:1", "Final:4:1")
    dispute_sheet(tables(event)[0], by=BY, why="Unsigned")
    assert check_reads(Event.objects.all()) == []
    save(tables(event)[0], totals(12, 4), reason="Signed now")
    play(event)
    post(event)
    assert check_reads(Event.objects.all()) == []
    finish(event)
    assert len(check_reads(Event.objects.all())) == 15


def test_practice_counts_for_nobody():
    finish(make_event(4, "Day:all:1", game="palace", training="yes"))
    assert check_reads(Event.objects.all()) == []


def test_a_level_that_was_set_aside_counts_for_nobody():
    event = drawn_event(5, "Day:all:all:round_robin", "Final:4:1")
    lower_numbers_win(event)
    post(event)
    finish(event)
    first = event.levels.get(number=1)
    match = Match.objects.of_level(first).of_team(team(event, 4)).of_team(team(event, 5)).get()
    save(match, totals(12, 4) if match.team_a.number == 5 else totals(4, 12), reason="The wrong way round")
    reopen_cut(first, by=BY, reason="A wrong sheet")
    finish(event)
    assert event.levels.filter(state=Level.State.SET_ASIDE).exists()
    assert record_of("North 4")[:3] == (5, 1, 4)
    assert sum(record_of("North 5")[1:3]) == sum(record_of("North 1")[1:3]) == 6


def test_a_mixers_player_whose_partner_walks_out_has_a_bye_and_no_loss_with_them():
    event = mixer(8, "Mixer:all:1:mixer")
    first, second = tables(event)
    save(second, totals(12, 4))
    withdraw_team(first.team_a, by=BY)
    post(event)
    assert record_of(first.partner_a.name)[1:] == (1, 0, 12)
    assert record_of(first.team_a.name, first.partner_a.name) is None
    assert record_of(first.team_b.name, first.partner_b.name) == (None, 1, 0, 12)


def test_a_steady_team_is_the_same_two_players_or_else_the_same_name():
    for signups in (
        [Signup(1, "Aces", "Ann", "Bo"), Signup(2, "Kings"), Signup(3, "Queens", "Cy"), Signup(4, "kings")],
        [
            Signup(1, "Jokers", "bo", "ANN"),
            Signup(2, "KINGS"),
            Signup(3, "Queens"),
            Signup(4, "Aces", "Di", "Ed"),
        ],
    ):
        event = make_event(0, "Day:all:all:round_robin")
        create_teams(event, signups, checked_in=True)
        draw_level(event.current_level(), by=BY, seed=1)
        lower_numbers_win(event)
        post(event)
    check_reads(Event.objects.all())
    totals = sorted(team_totals(Event.objects.all(), top=2), key=lambda each: (-each.wins, len(each.players)))
    assert [(each.events, each.wins, each.places) for each in totals] == [
        *((2, 6, (1, 1)), (2, 4, (2, 2)), (2, 2, ())),
        *((1, 0, ()), (1, 0, ())),
    ]
    assert [each.players for each in totals[1:4]] == [("kings",), ("queens",), ("kings #4",)]
    assert len(player_totals(Event.objects.all(), top=2)) == 5


def test_players_who_are_named_afterward_have_the_whole_event():
    event = make_event(0, "Day:all:1")
    create_teams(event, [Signup(1, "Aces"), Signup(2, "Kings")], checked_in=True)
    finish(event)
    edit_team(team(event, 1), Signup(1, "Aces", "Ann", "Bo"), by=BY)
    row = next(row for row in standings(event.levels.get()) if row.team.number == 1)
    assert record_of("Ann") == record_of("Ann", "Bo") == (row.place, row.wins, row.losses, row.points)
