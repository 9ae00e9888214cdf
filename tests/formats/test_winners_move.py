"""The ladder of tables, on plain values."""

from itertools import pairwise
from random import Random

import pytest

from tests.formats.playing import planned
from tests.formats.tables import Room, play_with_mishaps
from tournament.formats.notes import unmet
from tournament.formats.pairing.values import BYE, Table
from tournament.formats.redraw import Redraw, Seating


def ladder(teams, rounds=6, **options):
    """Round 1 has 1 against 2 at table 1, 3 against 4 at table 2, and so on."""
    room = Room("winners_move", teams, rounds, **options)
    tables = [Table(n, 2 * n - 1, 2 * n) for n in range(1, teams // 2 + 1)]
    room.store(Redraw([Seating(1, tables + [Table(None, teams, BYE)] * (teams % 2))]))
    return room


def test_winners_go_up_and_the_top_losers_go_to_the_bottom():
    room = ladder(8)
    room.play(lambda table: "BAAB"[table.number - 1])
    assert room.seats(2) == [(1, 2, 3), (2, 4, 5), (3, 6, 8), (4, 7, 1)]


def test_in_an_odd_field_the_top_losers_sit_out_and_then_come_in_at_the_bottom():
    room = ladder(7)
    room.play()
    assert room.seats(2) == [(1, 1, 3), (2, 4, 5), (3, 6, 7), (None, 2, None)]
    room.play()
    assert room.seats(3) == [(1, 1, 4), (2, 5, 6), (3, 7, 2), (None, 3, None)]
    assert room.format.moves(room.draw, 2, [1, 3]) == {
        1: ("Winners stay.", "Losers sit out a round, then go to table 3."),
        3: ("Winners go to table 2.", "Losers stay."),
    }
    assert room.format.moves(room.draw, 6, [1]) == {} and unmet(room.draw) == []


def test_when_both_forfeit_a_stays_and_b_moves():
    room = ladder(6)
    room.play(lambda table: "")
    assert room.seats(2) == [(1, 1, 4), (2, 3, 6), (3, 5, 2)]


@pytest.mark.parametrize(
    ("teams", "leaves", "seats"),
    [
        (8, 4, [(1, 1, 3), (2, 8, 5), (3, 6, 7), (None, 2, None)]),
        (8, 2, [(1, 1, 3), (2, 4, 5), (3, 6, 7), (None, 8, None)]),
        (7, 4, [(1, 1, 3), (2, 2, 5), (3, 6, 7)]),
        (7, 2, [(1, 1, 3), (2, 4, 5), (3, 6, 7)]),
    ],
)
def test_the_lowest_team_takes_a_seat_left_empty_and_nobody_else_moves(teams, leaves, seats):
    room = ladder(teams)
    room.play()
    room.leave(leaves)
    assert room.seats(2) == seats


def test_a_late_team_plays_at_once_at_the_bottom():
    room = ladder(6)
    room.play()
    room.arrive(7)
    assert room.seats(2) == [(1, 1, 3), (2, 4, 5), (3, 6, 7), (None, 2, None)]
    room.arrive(8)
    assert room.seats(2) == [(1, 1, 3), (2, 4, 5), (3, 6, 7), (4, 8, 2)]


def test_a_team_that_cannot_move_is_told_so_once():
    room = ladder(6, stays={4})
    for _ in range(4):
        room.play()
    [note] = unmet(room.draw)
    assert note.startswith("No team can keep its table when winners move.") and "#4" in note


@pytest.mark.parametrize("teams", range(2, 71))
def test_every_team_goes_where_its_card_says(teams):
    rng, room = Random(teams), Room("winners_move", teams, 5, seed=teams)
    cards, last = room.format.movement_cards(room.draw), teams // 2
    rounds = [room.play(lambda table: rng.choice("AB")) for _ in range(5)]
    assert not room.draw.to_come and [card.table for card in cards] == list(range(1, last + 1))
    for played, following in pairwise(rounds):
        due = {team: table.number for table in following.tables for team in table.pair}
        for line, card in zip(played.lines, cards, strict=False):
            for team, words in zip((line.winner, *line.losers), card.moves, strict=True):
                said = card.table if "stay" in words else int(words.split()[-1][:-1])
                assert due[team] == (None if "sit out" in words else said)
        assert all(due[line.table.a] == last for line in played.lines[last:])
    games = [sum(t.b != BYE and team in t.pair for r in rounds for t in r.tables) for team in room.draw.teams]
    assert min(games) >= room.format.sure_games(planned("winners_move", teams, 5))


@pytest.mark.parametrize("teams", range(2, 71))
def test_it_ends_and_ranks_whoever_comes_and_goes(teams):
    rng = Random(teams)
    rounds = rng.randint(1, 8)
    room = Room("winners_move", teams, rounds, seed=teams)
    for played in play_with_mishaps(room, rng):
        count = len(room.draw.playing)
        assert [table.number for table in played.tables] == [*range(1, count // 2 + 1), *[None] * (count % 2)]
    assert len(room.draw.begun) == rounds
    placed = [row for row in room.standings() if row.place]
    assert len(placed) == len(room.draw.playing)
    assert all(above.why for above, below in pairwise(placed) if above.place != below.place)
