from collections import Counter
from random import Random

import pytest

from tests.formats.checks import byes, early_second_byes, every_pairing, field, games, rematches, seated
from tournament.formats.pairing.circle import rounds_needed
from tournament.formats.pairing.values import BYE
from tournament.formats.swiss import swiss_round

pytestmark = pytest.mark.slow


def play(size, rounds, seed):
    """Each round, with the wins and the rounds that came before it."""
    lot, wins, played = Random(seed), dict.fromkeys(field(size), 0), []
    for number in range(1, rounds + 1):
        ranked = sorted(wins, key=lambda team: -wins[team])
        pairs = swiss_round(ranked, wins, played, lot, rounds_after=rounds - number)
        yield pairs, dict(wins), list(played)
        played.append(pairs)
        for a, b in pairs:
            wins[a if b == BYE else lot.choice((a, b))] += 1


@pytest.mark.parametrize("size", [*range(2, 71), 157, 640])
def test_no_avoidable_rematch_and_no_early_second_bye(size):
    rounds = rounds_needed(size) if size <= 10 else 5
    for seed in range(8 if size <= 10 else 2):
        drawn = [pairs for pairs, _, _ in play(size, rounds, seed)]
        assert [seated(pairs) for pairs in drawn] == [field(size)] * rounds
        assert rematches(drawn) == 0
        assert early_second_byes(drawn, field(size)) == 0


def test_no_pairing_without_a_rematch_has_closer_records():
    for seed in range(5):
        for pairs, wins, played in play(10, 4, seed):

            def gap(pairing, wins=wins):
                return sum((wins[a] - wins[b]) ** 2 for a, b in pairing)

            fresh = [other for other in every_pairing(field(10)) if not rematches([*played, other])]
            assert gap(pairs) == min(map(gap, fresh))


@pytest.mark.parametrize("size", [157, 640])
def test_in_a_large_field_one_team_at_most_plays_down_from_each_record(size):
    for pairs, wins, _ in play(size, 5, 1):
        down = Counter(max(wins[a], wins[b]) for a, b in games([pairs]) if wins[a] != wins[b])
        assert max(down.values(), default=0) <= 1


@pytest.mark.parametrize("size", [9, 61, 201])
def test_the_bye_goes_to_the_lowest_team_without_one(size):
    for pairs, wins, played in play(size, 4, 2):
        ranked = sorted(wins, key=lambda team: -wins[team])
        assert byes([pairs]) == [team for team in ranked if team not in byes(played)][-1:]


def test_a_rematch_is_drawn_when_everyone_has_met():
    assert rematches([pairs for pairs, _, _ in play(4, 4, 1)]) == 2
