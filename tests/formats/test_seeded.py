import pytest

from tests.formats.checks import byes, field, seated
from tests.formats.playing import planned, play_round
from tournament.formats import format_of
from tournament.formats.pairing.values import BYE
from tournament.formats.pools import pool_rounds, snake


def test_pools_are_snake_seeded():
    assert snake(field(16)) == [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]]


def test_the_top_seeds_of_a_pool_meet_last():
    assert pool_rounds(field(4), 3) == [[(1, 4), (2, 3)], [(1, 3), (2, 4)], [(1, 2), (3, 4)]]
    assert pool_rounds(field(8), 1) == [[(1, 8), (4, 5), (2, 7), (3, 6)]]


@pytest.mark.parametrize("size", range(2, 71))
def test_top_seeds_get_the_byes_and_meet_in_the_final(size):
    draw = planned("knockout", size)
    slots = play_round(draw).slots
    assert seated(slots.values()) == field(size)
    assert sorted(byes([slots.values()])) == field(2 * len(slots) - size)
    while format_of(draw).next_round(draw):
        slots = play_round(draw).slots
        assert seated(slots.values()) == field(2 * len(slots))
    assert slots == {0: (1, 2)}


def test_a_slot_that_sends_nobody_on_gives_a_bye():
    draw = planned("knockout", 16)
    play_round(draw, lambda pair: min(pair) if min(pair) in (8, 2, 7) else None)
    assert play_round(draw).slots == {0: (8, BYE), 2: (2, 7)}


def test_the_final_fours_winners_play_for_the_title_and_its_losers_for_third():
    draw = planned("", 4, 1, final="championship")
    assert [table.pair for table in play_round(draw, max).tables] == [(1, 4), (2, 3)]
    assert play_round(draw).slots == {0: (4, 3), 1: (1, 2)}
    assert format_of(draw).next_round(draw) is None
