"""A stays and B moves up, on plain values."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.formats.playing import planned
from tests.formats.tables import Room, play_with_mishaps
from tournament.formats.notes import unmet
from tournament.formats.pairing.values import BYE, meetings


def moving(teams, rounds=None, played=0, **options):
    room = Room("moving", teams, rounds, **options)
    for _ in range(played):
        room.play()
    return room


def games(room, first=1):
    return {(n, *seat) for n in range(first, room.draw.rounds_drawn + 1) for seat in room.seats(n) if seat[0]}


def byes(room, first=1):
    return [a for n in range(first, room.draw.rounds_drawn + 1) for table, a, _ in room.seats(n) if not table]


def rematches(room):
    return sum(n - 1 for pair, n in meetings(r.pairs for r in room.draw.rounds).items() if BYE not in pair)


def follows_its_cards(room, first=1):
    """Every team that plays two rounds running goes where its table's card says."""
    onward = {
        card.table: int(card.moves[1].split()[-1][:-1]) for card in room.format.movement_cards(room.draw)
    }
    for number in range(first, room.draw.rounds_drawn):
        due = {team: table for table, *pair in room.seats(number + 1) for team in pair if table}
        for table, a, b in room.seats(number):
            if table and (due.get(a, table), due.get(b, onward[table])) != (table, onward[table]):
                return False
    return True


@pytest.mark.parametrize("teams", range(2, 71))
def test_one_lap_has_every_b_team_meet_every_a_team(teams):
    room, tables = moving(teams, seed=teams), (teams + 1) // 2
    assert room.draw.rounds_drawn == tables and unmet(room.draw) == [] and rematches(room) == 0
    stayers = {(table, a) for _, table, a, _ in games(room)}
    assert sorted(table for table, _ in stayers) == list(range(1, tables + 1))
    for mover in set(range(1, teams + 1)) - {a for _, a in stayers}:
        path = [table for _, table, _, b in sorted(games(room)) if b == mover]
        assert len(path) == tables and all(then == now % tables + 1 for now, then in pairwise(path))
    assert len(set(byes(room))) == len(byes(room)) == tables * (teams % 2)
    undrawn, played = planned("moving", teams), Counter(team for game in games(room) for team in game[2:])
    assert room.format.sure_games(undrawn) == min(played.values())
    assert room.format.tables_needed(undrawn) == tables


def test_more_rounds_than_tables_repeat_and_the_draw_says_so_once():
    room = moving(6, 5)
    assert room.seats(4) == room.seats(1)
    assert unmet(room.draw) == ["There are 5 rounds and only 3 tables, so from round 4 on, teams meet again."]


def test_teams_that_cannot_move_stay_and_too_many_are_named():
    room = moving(9, 4, stays={1, 3, 5, 7, 9})
    assert {a for _, _, a, _ in games(room)} == {1, 3, 5, 7, 9} and unmet(room.draw) == []
    room = moving(6, 3, stays={1, 2, 3, 4})
    [moved] = {b for *_, b in games(room)} & {1, 2, 3, 4}
    [note] = unmet(room.draw)
    assert (
        note.startswith("4 teams are marked as unable to move, and only 3 can stay.") and f"#{moved}" in note
    )


@pytest.mark.parametrize(
    ("sizes", "rounds"),
    [((3, 3, 2, 2, 2), 6), ((6, 6), 6), ((4, 4, 4), 3), ((13, 1, 1, 1, 8), 4), ((30,) * 3, 8)],
)
@pytest.mark.parametrize("seed", range(4))
def test_clubs_stay_apart_where_they_can(sizes, rounds, seed):
    clubs = dict(enumerate((f"Club {n}" for n, size in enumerate(sizes) for _ in range(size)), 1))
    room = moving(len(clubs), rounds, clubs=clubs, seed=seed)
    unavoidable = 4 if sizes[0] == 13 else 0
    assert sum(clubs[a] == clubs[b] for *_, a, b in games(room)) <= unavoidable and follows_its_cards(room)


@pytest.mark.parametrize("team", range(1, 15))
def test_a_withdrawal_leaves_an_empty_seat_and_coming_back_fills_it(team):
    room = moving(14, 5, played=1)
    before = games(room, 2)
    room.leave(team)
    assert games(room, 2) == {game for game in before if team not in game[2:]}
    assert len(set(byes(room))) == 4
    room.play()
    room.arrive(team)
    assert games(room, 3) == {game for game in before if game[0] > 2}


def test_a_late_team_takes_the_empty_seat_and_nobody_moves():
    room = moving(13, 5, played=2)
    before = games(room)
    room.arrive(14)
    assert {game for game in games(room) if game[3] != 14} == before and byes(room, 3) == []


def test_a_late_team_that_cannot_move_stays():
    room = moving(13, 7, played=2)
    room.arrive(14, stays=True)
    assert len({table for _, table, a, _ in games(room) if a == 14}) == 1
    assert byes(room, 3) == [] and unmet(room.draw) == []


@pytest.mark.parametrize("played", range(7))
def test_a_late_team_opens_a_table_with_no_rematch(played):
    room = moving(14, 7, played=played)
    about_to_start = games(room, played + 1) - games(room, played + 2)
    room.arrive(15)
    assert about_to_start <= games(room) and rematches(room) == 0 and follows_its_cards(room, played + 1)
    room.arrive(16)
    assert byes(room) == [] and rematches(room) == 0 and follows_its_cards(room, played + 1)


@pytest.mark.parametrize("team", range(1, 14))
@pytest.mark.parametrize("played", [0, 1, 3])
def test_a_second_empty_seat_closes_a_table_with_no_rematch(team, played):
    room = moving(13, 5, played=played)
    room.leave(team)
    assert byes(room, played + 1) == [] and rematches(room) == 0 and follows_its_cards(room, played + 1)
    if not played:
        assert {table for _, table, _, _ in games(room)} == {1, 2, 3, 4, 5, 6}


def test_two_seats_stay_empty_where_closing_a_table_would_bring_a_rematch():
    room = moving(13, 7, played=2)
    before, stayer = games(room, 3), room.seats(1)[4][1]
    room.leave(stayer)
    assert games(room, 3) == {game for game in before if game[2] != stayer}
    assert unmet(room.draw)[0].startswith("2 seats are empty")


def test_before_play_a_lap_grows_and_shrinks_with_the_tables():
    room = moving(8)
    room.arrive(9)
    assert room.draw.rounds_drawn == 5
    room.leave(1, 2, 3)
    assert room.draw.rounds_drawn == 3 and rematches(room) == 0 and byes(room) == []


@pytest.mark.parametrize("teams", range(2, 71))
def test_it_ends_and_ranks_whoever_comes_and_goes(teams):
    rng = Random(teams)
    rounds = rng.randint(1, 8)
    room = moving(teams, rounds, seed=teams, stays=rng.sample(range(1, teams + 1), teams // 6))
    assert len(list(play_with_mishaps(room, rng))) == rounds
    placed = [row for row in room.standings() if row.place]
    assert len(placed) == len(room.draw.playing)
    assert all(above.why for above, below in pairwise(placed) if above.place != below.place)
    if teams >= 2 * rounds + 12:
        assert rematches(room) == 0
