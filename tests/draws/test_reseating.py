import pytest

from tests.draws.helpers import (
    arrive,
    byes,
    draw,
    leave,
    lines,
    missed,
    rematches,
    seated,
    seats_agree,
    sheets,
    win,
)
from tests.factories import BY, drawn_event, make_event, play, play_level, post, tables
from tournament.day.leaving import reinstate_team
from tournament.models import Match, Round, VoidNumber
from tournament.subjects.draws.reseating import reseat_without_leavers, seat_late_teams
from tournament.subjects.standings.ranking import standings

pytestmark = pytest.mark.django_db


def test_before_the_draw_there_is_nothing_to_mend():
    event = make_event(6)
    assert arrive(event, 7) == []
    assert not event.current_level().entrants.exists()


def test_a_late_team_takes_the_byes_seat_and_only_its_sheets_are_new():
    event = drawn_event(15)
    before, resting = sheets(event), byes(event)
    notes = arrive(event, 16)
    assert notes[0] == f"#16 Team 16 starts in round 1 at table 8 against #{resting[0]} Team {resting[0]}."
    assert before.items() <= sheets(event).items()
    assert not byes(event)
    assert [16 in (m.team_a.number, m.team_b.number) for m in Match.objects.filter(reprint=True)] == [
        True
    ] * 4
    assert seats_agree(event)


def test_a_late_team_loses_the_round_played_and_does_not_collect_the_byes():
    event = drawn_event(16)
    play(event, 1)
    first = sheets(event, 1)
    assert "missed round 1" in arrive(event, 17)[0]
    assert sheets(event, 1) == first
    assert len(set(byes(event))) == 3
    assert byes(event)[0] == 17  # so the round that the room is sitting down to does not change
    assert VoidNumber.objects.count() == 2
    assert [row.losses for row in standings(event.current_level()) if row.team.number == 17] == [1]


@pytest.mark.parametrize(
    ("teams", "sheet_in", "misses"), [(7, False, False), (7, True, True), (8, False, True)]
)
def test_a_round_under_way_has_room_only_in_the_byes_seat(teams, sheet_in, misses):
    event = drawn_event(teams)
    Round.objects.filter(number=1).update(state="in_play")
    if sheet_in:
        win(tables(event, 1)[0])
    before = sheets(event, 1)
    arrive(event, 20)
    assert before.items() <= sheets(event, 1).items()
    assert (missed(event) == [(1, 20)], 20 not in seated(event, 1)) == (misses, misses)
    assert 20 in seated(event, 2)


def test_no_table_in_play_is_moved_for_a_resting_team_that_cannot_move():
    event = drawn_event(7)
    event.teams.filter(number=byes(event)[0]).update(stays=True)
    Round.objects.filter(number=1).update(state="in_play")
    before = sheets(event, 1)
    arrive(event, 8)
    assert before.items() < sheets(event, 1).items()


def test_seating_a_team_twice_changes_nothing():
    event = drawn_event(8)
    before = sheets(event)
    assert seat_late_teams(list(event.teams.all()), by=BY) == []
    assert reseat_without_leavers(event.current_level(), by=BY) == []
    assert sheets(event) == before


def test_no_new_team_joins_a_later_level():
    event = make_event(6, "First:all:1", "Last:4:2")
    play_level(event)
    post(event)
    draw(event)
    before = lines(event)
    arrive(event, 7)
    assert lines(event) == before


@pytest.mark.parametrize("teams", [14, 15])
def test_a_team_that_goes_home_keeps_its_sheets_and_leaves_the_rest(teams):
    event = drawn_event(teams)
    play(event, 1)
    play(event, 2)
    before = sheets(event)
    leave(event, 3)
    after = sheets(event)
    assert {n for n, (round, _, *pair) in before.items() if round <= 2} <= after.keys()
    assert seated(event, 3) == seated(event, 4) == [n for n in range(1, teams + 1) if n != 3]
    assert len(before.keys() - after.keys()) <= 3
    assert rematches(event) == 0
    assert len(byes(event)) == len(set(byes(event)))
    assert seats_agree(event)


def test_a_team_that_comes_back_has_lost_the_rounds_between():
    event = drawn_event(10)
    play(event, 1)
    leave(event, 3)
    play(event, 2)
    reinstate_team(event.teams.get(number=3), by=BY)
    assert missed(event) == [(2, 3)]
    assert seated(event, 3) == list(range(1, 11))


def test_mending_keeps_a_team_that_cannot_move_at_its_table():
    event = make_event(11)
    event.teams.filter(number__in=[2, 7, 9]).update(stays=True)
    draw(event, seed=3)
    play(event, 1)
    arrive(event, 12)
    leave(event, 1)
    for team in (2, 7, 9):
        assert len({table for _, table, *pair in lines(event) if team in pair and table}) == 1


def test_a_round_robin_grows_and_shrinks_before_play():
    event = drawn_event(6, "League:all:all:round_robin")
    arrive(event, 7)
    assert (len(sheets(event)), rematches(event), len(set(byes(event)))) == (21, 0, 7)
    before = sheets(event)
    arrive(event, 8)
    assert before.items() <= sheets(event).items()
    leave(event, 1)
    leave(event, 2)
    assert (len(sheets(event)), rematches(event), byes(event)) == (15, 0, [])


def test_leaving_a_round_robin_in_play_moves_nobody():
    event = drawn_event(7, "League:all:all:round_robin")
    play(event, 1)
    before = sheets(event)
    leave(event, 3)
    assert sheets(event) == {n: row for n, row in before.items() if row[0] == 1 or 3 not in row[2:]}


def test_a_late_team_joins_a_swiss_in_its_next_round():
    event = drawn_event(8, "Qualifying:all:3:swiss")
    play(event, 1)
    arrive(event, 9, 10)
    draw(event)
    assert missed(event) == [(1, 9), (1, 10)]
    assert seated(event, 2) == list(range(1, 11))


def test_a_knockout_takes_a_late_team_until_it_begins():
    event = drawn_event(7, "Cup:all:all:knockout")
    before = sheets(event)
    arrive(event, 8)
    assert before.items() <= sheets(event).items()
    arrive(event, 9)
    assert (seated(event, 1), len(byes(event))) == (list(range(1, 10)), 7)
    play(event, 1)
    arrive(event, 10)
    draw(event)
    assert missed(event) == [(1, 10)]
    assert 10 not in seated(event, 2)
