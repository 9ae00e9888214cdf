"""A mixer's draw, its standings, and players who come and go."""

import pytest
from django.db import IntegrityError

from tests.draws.helpers import leave, missed, sheets
from tests.factories import BY, finish, make_event, play, post, save, tables, totals
from tests.mixer.tools import assert_seats_agree, enter, mixer, numbers, rows, sitting_out, stored
from tournament.base.errors import Refused
from tournament.day.leaving import reinstate_team
from tournament.day.levels import change_levels
from tournament.day.posting import TieToSettle, post_level
from tournament.day.rulings import make_ruling
from tournament.day.side_events import start_side_event
from tournament.day.undo import undo
from tournament.models import Seat, VoidNumber
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.progress import begin_rounds, rounds_to_join
from tournament.subjects.draws.seats import players_at
from tournament.subjects.draws.swapping import swap_teams
from tournament.subjects.events.plans import read_level
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.standings.public import champion
from tournament.subjects.teams.actions import replace_player

pytestmark = pytest.mark.django_db


def record(row):
    return row.wins, row.losses, row.points


def undo_last(event):
    undo(event, event.undoables.first().pk, by=BY)


def test_each_player_has_their_sides_result_and_sitting_out_is_a_bye():
    event = mixer(9)
    first, second = tables(event, 1)
    save(first, totals(10, 4))
    save(second, totals(2, 7))
    now = rows(event)
    assert [record(now[each]) for each in numbers(first)] == [(1, 0, 10)] * 2 + [(0, 1, 4)] * 2
    assert [record(now[each]) for each in numbers(second)] == [(0, 1, 2)] * 2 + [(1, 0, 7)] * 2
    assert [record(now[each]) for each in sitting_out(event, 1)] == [(1, 0, 9)]
    assert_seats_agree(event)


def test_the_database_seats_nobody_twice_in_a_round():
    first, second = tables(mixer(8), 1)
    with pytest.raises(IntegrityError):
        Seat.objects.filter(match=second, team=second.partner_b).update(team=first.team_a)


@pytest.mark.parametrize("players", [0, 1, 3])
def test_fewer_than_four_are_refused(players):
    with pytest.raises(Refused, match=f"at least 4 players, and Drive has {players} to seat"):
        mixer(players)


def test_four_players_and_one_round_are_no_final_four_and_the_partners_tie_for_the_title():
    event = mixer(4, "Drive:all:1:mixer", final="championship")
    (match,) = tables(event)
    save(match, totals(7, 3))
    with pytest.raises(TieToSettle) as tie:
        post_level(event.current_level(), by=BY)
    assert {row.team.number for row in tie.value.tied} == set(numbers(match)[:2])
    post(event)
    assert champion(event).number in numbers(match)[:2]
    assert len(tables(event)) == 1


def test_whoever_walks_out_of_a_round_forfeits_it_and_the_partner_has_a_bye():
    event = mixer(9)
    first, second = tables(event, 1)
    save(second, totals(8, 1))
    before = sheets(event)
    opponent, other, partner, leaver = numbers(first)
    notes = leave(event, leaver)
    assert f"#{partner} Person {partner} has a bye" in notes[0]
    now = rows(event)
    assert [now[each].rounds[0].outcome for each in (opponent, other, partner, leaver)] == [
        *("won by forfeit", "won by forfeit", "bye", "forfeited")
    ]
    assert record(now[partner]) == record(now[opponent]) == (1, 0, 8)
    assert all(each.teams == set(range(1, 10)) - {leaver} for each in stored(event).rounds[1:])
    assert_seats_agree(event)

    undo_last(event)
    assert sheets(event) == before
    assert_seats_agree(event)
    save(first, totals("", "", forfeit="B"))
    assert record(rows(event)[partner]) == (0, 1, 0)


def test_the_partners_bye_outlasts_the_leavers_return_but_not_a_sheet_that_was_played():
    event = mixer(8)
    first, second = tables(event, 1)
    save(second, totals(8, 1))
    leaver, partner, *_ = numbers(first)
    leave(event, leaver)
    reinstate_team(event.teams.get(number=leaver), by=BY)
    assert [record(rows(event)[each]) for each in (leaver, partner)] == [(0, 1, 0), (1, 0, 8)]
    assert all(len(each.teams) == 8 for each in stored(event).rounds)
    save(first, totals(2, 5), reason="They played.")
    assert record(rows(event)[partner]) == (0, 1, 2)


def test_a_removal_on_a_tech_spares_the_partner_even_with_the_sheet_in():
    event = make_event(0, "Drive:all:3:mixer")
    enter(event, *range(1, 9))
    draw_level(event.current_level(), by=BY, seed=1)
    play(event, 1)
    match = tables(event, 1)[0]
    make_ruling(match, Decision(1, "cheating", "B", by_partner=True, note="Seen."), by=BY)
    outcomes = [rows(event)[each].rounds[0].outcome for each in numbers(match)]
    assert outcomes == ["won by forfeit", "won by forfeit", "bye", "forfeited"]


def test_with_three_left_the_level_ends_early():
    event = mixer(4)
    play(event, 1)
    assert leave(event, 2, last_round=1) == ["Too few are left to fill a table, so there is no round 2."]
    post(event)
    assert champion(event)


def test_a_late_player_makes_a_fourth_for_three_who_sit_out_and_otherwise_misses_the_round():
    event = mixer(7)
    level, before, waiting = event.current_level(), sheets(event, 1), sitting_out(event, 1)
    begin_rounds(level, 1)
    assert rounds_to_join(level)[0] == 1
    assert "starts in round 1 at table 2 with #" in enter(event, 8)[0]
    assert before.items() < sheets(event, 1).items()
    assert set(numbers(tables(event, 1)[1])) == {*waiting, 8}
    assert rounds_to_join(level)[0] == 2
    enter(event, 9)
    assert missed(event) == [(1, 9)]
    assert all(len(each.teams) == 9 for each in stored(event).rounds[1:])
    assert_seats_agree(event)


def test_before_play_a_late_player_lengthens_a_full_schedule_and_it_is_perfect():
    event = mixer(8, "Drive:all:all:mixer")
    enter(event, 9)
    draw = stored(event)
    assert len(draw.rounds) == 9
    assert draw.format.nearness(draw)[0] == "Everyone partners everyone once and opposes everyone twice."


@pytest.mark.parametrize("other", ["opponent", "other table", "sits out"])
def test_swapping_a_partner_voids_the_printed_sheet_and_can_be_undone(other):
    event = mixer(9)
    first, second = tables(event, 1)
    a, partner_a, b, partner_b = numbers(first)
    comes = {
        "opponent": partner_b,
        "other table": second.team_a.number,
        "sits out": sitting_out(event, 1)[0],
    }[other]
    swap_teams(event.current_level(), 1, partner_a, comes, by=BY)
    now = tables(event, 1)[0]
    assert numbers(now)[:3] == [a, comes, b]
    assert f"{first.side_a} against {first.side_b}" in VoidNumber.objects.get(number=first.number).was
    assert_seats_agree(event)
    undo_last(event)
    assert [(each.number, numbers(each)) for each in tables(event, 1)] == [
        (each.number, numbers(each)) for each in (first, second)
    ]
    assert_seats_agree(event)


def test_partners_cannot_be_swapped_with_each_other():
    event = mixer(8)
    with pytest.raises(Refused, match="are partners in round 1"):
        swap_teams(event.current_level(), 1, *numbers(tables(event, 1)[0])[:2], by=BY)


def test_a_substitute_takes_only_the_seats_with_no_sheet():
    event = mixer(4)
    play(event, 1)
    replace_player(event.teams.get(number=2), "Person 2", "Stand In", by=BY)
    names = [" ".join(players_at(match).values()) for match in tables(event)]
    assert [("Person 2" in each, "Stand In" in each) for each in names] == [
        (True, False),
        *[(False, True)] * 2,
    ]


def test_the_first_level_changes_to_or_from_a_mixer_only_while_the_list_is_empty():
    event = make_event(0, "Night:all:4")
    change_levels(event, [read_level("Night:all:4:mixer")], by=BY)
    enter(event, 1)
    with pytest.raises(Refused, match="the list has been started"):
        undo_last(event)
    with pytest.raises(Refused, match="The list has players, and that format is for partners"):
        change_levels(event, [read_level("Night:all:4")], by=BY)
    with pytest.raises(Refused, match="The list has teams, and a mixer is for people who enter alone"):
        change_levels(make_event(2, "Night:all:4"), [read_level("Night:all:4:mixer")], by=BY)


def test_those_who_miss_the_cut_can_have_a_mixer_of_their_own():
    event = mixer(9, "Drive:all:2:mixer", "Final:2:1")
    play(event)
    post(event)
    side = start_side_event(event.levels.get(number=1), by=BY)
    assert (side.singles, side.teams.count()) == (True, 5)
    assert champion(finish(side))
