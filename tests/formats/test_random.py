from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.formats.checks import byes, early_second_byes, field, games, rematches, seated
from tournament.formats.pairing.circle import rounds_needed
from tournament.formats.pairing.compromises import compromises
from tournament.formats.pairing.schedule import draw_rounds
from tournament.formats.pairing.seating import give_tables, home_tables
from tournament.formats.pairing.values import Wishes

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", range(2, 71))
def test_no_avoidable_rematch_and_no_early_second_bye(size):
    teams = field(size)
    small = size <= 14
    for rounds in [*range(1, size + 3)] if small else [4, size - 1]:
        for seed in range(5):
            drawn = draw_rounds(teams, rounds, Random(seed))
            assert [seated(pairs) for pairs in drawn] == [teams] * rounds
            assert rematches(drawn[: rounds_needed(size)]) == 0
            assert rematches(drawn) == max(0, rounds * (size // 2) - size * (size - 1) // 2)
            assert early_second_byes(drawn, teams) == 0


@pytest.mark.parametrize(("size", "rounds"), [(7, 2), (7, 5), (5, 5)])
def test_no_number_is_favoured(size, rounds):
    """Chi-squared, against limits that a fair draw passes 999 times in 1,000."""
    firsts = [draw_rounds(field(size), rounds, Random(seed))[0] for seed in range(700)]

    def spread(counts, kinds):
        expected = counts.total() / len(kinds)
        return sum((counts[kind] - expected) ** 2 / expected for kind in kinds)

    assert spread(Counter(byes(firsts)), field(size)) < 23
    assert spread(Counter(a for pairs in firsts for a, _ in pairs), field(size)) < 23
    assert spread(Counter(games(firsts)), [frozenset(p) for p in combinations(field(size), 2)]) < 46


def test_a_seed_gives_one_draw_whatever_the_order_of_the_teams():
    drawn = draw_rounds(field(21), 4, Random(5))
    assert draw_rounds(field(21)[::-1], 4, Random(5)) == drawn
    assert draw_rounds(field(21), 4, Random(6)) != drawn


@pytest.mark.parametrize(
    ("size", "clubs", "rounds"), [(8, 2, 4), (6, 3, 4), (12, 3, 8), (61, 5, 4), (200, 2, 4)]
)
def test_clubs_stay_apart_when_they_can(size, clubs, rounds):
    wishes = Wishes(clubs={team: str(team % clubs) for team in field(size)})
    for seed in range(8):
        drawn = draw_rounds(field(size), rounds, Random(seed), wishes)
        assert rematches(drawn) == 0
        assert not any(wishes.same_club(*pair) for pair in games(drawn))


def test_club_mates_meet_before_anyone_meets_twice():
    wishes = Wishes(clubs={1: "x", 2: "x", 3: "x", 4: "x", 5: "y", 6: "y", 7: "y", 8: "y"})
    drawn = draw_rounds(field(8), 5, Random(1), wishes)
    assert rematches(drawn) == 0
    assert sum(wishes.same_club(*pair) for pair in games(drawn)) == 4


@pytest.mark.parametrize(("size", "staying"), [(8, 4), (9, 3), (61, 12), (150, 40)])
def test_teams_that_cannot_move_keep_their_tables(size, staying):
    wishes = Wishes(stays=frozenset(field(size)[-staying:]))
    homes = home_tables(wishes.stays, [])
    for seed in range(5):
        rounds = [give_tables(pairs, homes) for pairs in draw_rounds(field(size), 4, Random(seed), wishes)]
        for tables in rounds:
            assert sorted(table.number for table in tables if table.number) == field(size // 2)
        for team in wishes.stays:
            assert len({t.number for tables in rounds for t in tables if team in t.pair and t.number}) == 1
        assert compromises(dict(enumerate(rounds, 1)), field(size), wishes) == []


def test_the_largest_field_is_drawn_fairly():
    drawn = draw_rounds(field(2047), 4, Random(1), Wishes(clubs=dict.fromkeys(field(2047), "one club")))
    assert [seated(pairs) for pairs in drawn] == [field(2047)] * 4
    assert rematches(drawn) == 0
    assert len(set(byes(drawn))) == 4
