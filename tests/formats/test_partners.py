"""A mixer's schedule, counted without the code under test."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tournament.formats.pairing import partners
from tournament.formats.pairing.partners import MixedRound, full_length, mix_rounds, nearness


def mixed(size, count, seed=1, before=()):
    return mix_rounds(range(1, size + 1), count, Random(seed), before)


def met(rounds):
    partnered, opposed = Counter(), Counter()
    for a, b, c, d in (table for each in rounds for table in each.tables):
        partnered.update(map(frozenset, [(a, b), (c, d)]))
        opposed.update(map(frozenset, [(a, c), (a, d), (b, c), (b, d)]))
    return partnered, opposed


def sat_out(rounds, size):
    times = Counter(player for each in rounds for player in each.out)
    return [times[player] for player in range(1, size + 1)]


@pytest.mark.parametrize("size", [size for size in range(4, 25) if size % 4 < 2])
def test_a_full_schedule_has_everyone_partner_everyone_once_and_oppose_everyone_twice(size):
    rounds = mixed(size, full_length(size), seed=size)
    everyone = [frozenset(pair) for pair in combinations(range(1, size + 1), 2)]
    assert met(rounds) == (dict.fromkeys(everyone, 1), dict.fromkeys(everyone, 2))
    assert sat_out(rounds, size) == [size % 4] * size
    assert nearness(rounds)[0] == "Everyone partners everyone once and opposes everyone twice."


@pytest.mark.parametrize("size", range(4, 71))
def test_any_evening_seats_everyone_once_shares_sitting_out_and_repeats_no_partner(size, monkeypatch):
    monkeypatch.setattr(partners, "_STEPS", 1000)
    monkeypatch.setattr(partners, "_STEPS_A_TABLE", 0)
    for count in (Random(size).randint(1, full_length(size)), full_length(size)):
        rounds = mixed(size, count)
        assert len(rounds) == count
        for each in rounds:
            assert sorted([*(p for table in each.tables for p in table), *each.out]) == [*range(1, size + 1)]
            assert len(each.out) == size % 4
        assert max(sat_out(rounds, size)) - min(sat_out(rounds, size)) <= 1
        assert max(met(rounds)[0].values()) == 1


@pytest.mark.parametrize(("size", "count"), [(12, 4), (16, 5), (22, 8), (64, 8)])
def test_a_short_evening_repeats_no_opponent(size, count):
    rounds = mixed(size, count)
    assert max(met(rounds)[1].values()) == 1
    assert nearness(rounds)[:2] == ["No two are partners twice.", "No two are opponents twice."]


def test_a_full_schedule_that_is_drawn_again_half_way_stays_perfect():
    played = mixed(12, 11)[:5]
    partnered, opposed = met([*played, *mixed(12, 6, seed=2, before=played)])
    assert (len(partnered), {*partnered.values()}, {*opposed.values()}) == (66, {1}, {2})


def test_after_one_leaves_and_two_come_no_partner_is_repeated_and_nobody_sits_out_twice():
    played = mixed(13, 8)[:4]
    later = mix_rounds([*range(2, 16)], 4, Random(2), played)
    assert all({*each.out, *(p for t in each.tables for p in t)} == {*range(2, 16)} for each in later)
    assert max(met([*played, *later])[0].values()) == max(sat_out([*played, *later], 15)) == 1


def test_the_same_seed_gives_the_same_schedule():
    assert mixed(22, 8) == mixed(22, 8) != mixed(22, 8, seed=2)


def test_it_says_how_near_a_schedule_is():
    rounds = [MixedRound([(1, 2, 3, 4)], [5]), MixedRound([(1, 2, 3, 5)], [4])]
    assert nearness(rounds) == [
        "Meeting as partners: 1 pair twice, 2 pairs once, 7 pairs never.",
        "Meeting as opponents: 2 pairs twice, 4 pairs once, 4 pairs never.",
        "Sitting out: 2 players once, 3 players never.",
    ]


@pytest.mark.parametrize(("size", "count"), [(6, 4), (6, 6), (10, 12), (14, 8), (14, 11), (18, 18)])
def test_nobody_sits_out_again_before_all_have(size, count):
    rounds = mix_rounds(range(1, size + 1), count, Random(count))
    for so_far in range(1, count + 1):
        assert max(sat_out(rounds[:so_far], size)) - min(sat_out(rounds[:so_far], size)) <= 1
