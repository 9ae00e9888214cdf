"""Schedules made by turning one round: everyone steps to the next place in a ring, and nobody partners twice.

A round is a list of places, from 0: four for each table (two partners, then their opponents), and last those who sit out.
With 4n players one stands outside the ring. The gap between two places never changes as the ring turns, so if the first
round has each gap once between partners and twice between opponents, everyone partners everyone once and opposes
everyone twice.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from random import Random

from tournament.formats.pairing.values import Pair, by_lot

LARGEST_PERFECT = 24  # the search for a first round grows steeply past this
_TRIES = 400  # at one set of partners, before the search takes another


def rotation(players: int) -> list[list[int]]:
    """Every round of a full turn. It is perfect if `is_perfect(players)`."""
    ring, out = _ring(players), players % 4
    first = list(_perfect_round(players)) if is_perfect(players) else _nested_round(players)
    first += sorted(set(range(players)) - set(first))
    rounds = [[_turned(place, step, ring) for place in first] for step in range(ring)]
    if out == 2:  # where the two who sit out are an odd gap apart, every other turn has all sit out once
        rounds = rounds[::2] + rounds[1::2]
    in_turn, sat_out = [], Counter[int]()
    while out > 1 and rounds:
        in_turn.append(min(rounds, key=lambda places: sum(sat_out[place] for place in places[-out:])))
        rounds.remove(in_turn[-1])
        sat_out.update(in_turn[-1][-out:])
    return in_turn or rounds


def is_perfect(players: int) -> bool:
    return players % 4 < 2 and players <= LARGEST_PERFECT


def _ring(players: int) -> int:
    return players - (players % 4 == 0)


def _turned(place: int, step: int, ring: int) -> int:
    if place == ring:
        return place
    if ring == 9:  # no ring of 9 gives a perfect schedule, but three rings of 3 do
        return (place + step) % 3 + (place // 3 + step // 3) % 3 * 3
    return (place + step) % ring


def _nested_round(players: int) -> list[int]:
    """Partners face each other across the ring, so that their gaps all differ."""
    ring, tables = _ring(players), players // 4
    if players % 4 == 2:  # the even gaps around one side of the ring, and the odd ones around the other
        pairs = [(gap, ring - gap) for gap in range(1, tables + 1)]
        pairs += [(tables + 1 + step, 3 * tables - step) for step in range(tables)]
    else:
        pairs = [(place, ring - place) for place in range(ring // 2, -1, -1)][: 2 * tables]
    return [place for pair in pairs for place in pair]


@cache
def _perfect_round(players: int) -> tuple[int, ...]:
    """Tries one set of partners after another until one can be seated. The same is found every time."""
    ring = _ring(players)
    # A gap goes by the least step that takes either place to the other. The one outside the ring has no gaps.
    gaps = [[0] * players for _ in range(players)]
    for place in range(ring):
        for step in range(ring - 1, 0, -1):
            other = _turned(place, step, ring)
            gaps[place][other] = gaps[other][place] = min(step, gaps[place][other] or step)
    orders = (by_lot(range(players % 4, players), Random(attempt)) for attempt in count())
    partners = (pairs for places in orders for pairs in islice(_partners(places, gaps, set()), 1))
    seatings = (tables for pairs in partners for tables in islice(_tables(pairs, gaps, Counter()), _TRIES))
    return tuple(next(filter(None, seatings)))


def _partners(places: list[int], gaps: list[list[int]], used: set[int]) -> Iterator[list[Pair]]:
    """The ways to pair these places with no gap twice."""
    if not places:
        yield []
    for other in places[1:]:
        if (gap := gaps[places[0]][other]) not in used:
            for rest in _partners([place for place in places[1:] if place != other], gaps, used | {gap}):
                yield [(places[0], other), *rest]


def _tables(pairs: list[Pair], gaps: list[list[int]], used: Counter[int]) -> Iterator[list[int] | None]:
    """The ways to seat these pairs with no gap three times between opponents, and None for each dead end."""
    if not pairs:
        yield []
    for other in pairs[1:]:
        opposed = used + Counter(gaps[a][b] for a in pairs[0] for b in other)
        if max(opposed.values()) <= 2:
            for rest in _tables([pair for pair in pairs[1:] if pair != other], gaps, opposed):
                yield None if rest is None else [*pairs[0], *other, *rest]
    yield None
