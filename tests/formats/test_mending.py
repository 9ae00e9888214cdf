from itertools import product
from random import Random

import pytest

from tests.formats.checks import (
    byes,
    early_second_byes,
    every_pairing,
    field,
    new_pairs,
    rematches,
    seated,
)
from tournament.formats.pairing.schedule import draw_rounds, mend_rounds
from tournament.formats.pairing.seating import give_tables
from tournament.formats.pairing.values import BYE, Table, with_bye

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", [*range(8, 24), 40, 61, 70, 101, 300])
@pytest.mark.parametrize("change", ["arrives", "leaves"])
def test_a_mended_draw_is_fair_and_barely_moved(size, change):
    teams = field(size + 1 if change == "arrives" else size - 1)
    for seed in range(2):
        first, *later = draw_rounds(field(size), 4, Random(seed))
        mended = mend_rounds(teams, later, Random(seed), played=[first])
        assert [seated(pairs) for pairs in mended] == [teams] * 3
        assert rematches([first, *mended]) == 0
        assert early_second_byes([first, *mended], teams) == 0
        assert new_pairs(later, mended) <= 6


@pytest.mark.parametrize("size", [4, 5, 6, 7])
@pytest.mark.parametrize("step", [1, -1])
def test_no_other_schedule_is_fairer_or_moves_fewer(size, step):
    teams = field(size + step)
    for seed in range(3 if len(teams) > 6 else 12):
        drawn = draw_rounds(field(size), 4, Random(seed))
        played, later = drawn[:2], drawn[2:]

        def faults(rounds, played=played, later=later):
            both = [*played, *rounds]
            return rematches(both), early_second_byes(both, teams), new_pairs(later, rounds)

        best = min(map(faults, product(every_pairing(with_bye(teams)), repeat=2)))
        assert faults(mend_rounds(teams, later, Random(seed), played=played)) == best


def test_a_late_team_takes_the_byes_seat_and_nobody_moves():
    drawn = draw_rounds(field(61), 4, Random(1))
    mended = mend_rounds(field(62), drawn, Random(1))
    assert new_pairs(drawn, mended) == 4
    assert [a + b - 62 for pairs in mended for a, b in pairs if 62 in (a, b)] == byes(drawn)


def test_a_late_team_does_not_collect_the_byes():
    drawn = draw_rounds(field(60), 4, Random(1))
    mended = mend_rounds(field(61), drawn, Random(1))
    assert len(set(byes(mended))) == 4
    assert new_pairs(drawn, mended) == 1 + 3 * 2


@pytest.mark.parametrize("size", [6, 8, 10])
def test_drawing_again_finds_the_rest_of_a_full_turn(size):
    for seed in range(10):
        played = draw_rounds(field(size), size - 1, Random(seed))[:2]
        rest = draw_rounds(field(size), size - 3, Random(seed + 100), played=played)
        assert rematches([*played, *rest]) == 0


def test_unchanged_pairs_keep_table_and_side_and_others_stay_near():
    before = [Table(1, 1, 2), Table(2, 3, 4), Table(3, 5, 6), Table(None, 7, BYE)]
    assert give_tables([(6, 5), (7, 3), (2, 1)], {}, before) == [
        Table(3, 5, 6),
        Table(2, 7, 3),
        Table(1, 1, 2),
    ]
