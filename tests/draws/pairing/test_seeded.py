import pytest

from tests.draws.pairing.checks import byes, field, seated
from tournament.formats.pairing import knockout
from tournament.formats.pairing.pools import pool_rounds, snake
from tournament.formats.pairing.values import BYE


def test_pools_are_snake_seeded():
    assert snake(field(16)) == [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]]


def test_the_top_seeds_of_a_pool_meet_last():
    assert pool_rounds(field(4), 3) == [[(1, 4), (2, 3)], [(1, 3), (2, 4)], [(1, 2), (3, 4)]]
    assert pool_rounds(field(8), 1) == [[(1, 8), (4, 5), (2, 7), (3, 6)]]


@pytest.mark.parametrize("size", range(2, 71))
def test_top_seeds_get_the_byes_and_meet_in_the_final(size):
    slots = knockout.first_round(field(size))
    assert seated(slots.values()) == field(size)
    assert sorted(byes([slots.values()])) == field(2 * len(slots) - size)
    for _ in range(knockout.rounds_needed(size) - 1):
        slots = knockout.next_round({slot: min(seated([pair])) for slot, pair in slots.items()})
        assert seated(slots.values()) == field(2 * len(slots))
    assert slots == {0: (1, 2)}


def test_a_slot_that_sends_nobody_on_gives_a_bye():
    assert knockout.next_round({1: 7, 4: 2, 5: 3}) == {0: (7, BYE), 2: (2, 3)}
