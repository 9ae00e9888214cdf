"""Pools of four, snake-seeded."""

from collections.abc import Sequence

from tournament.formats.pairing.values import Pairs

SIZE = 4
ROUNDS = (((0, 3), (1, 2)), ((0, 2), (1, 3)), ((0, 1), (2, 3)))  # the top two seeds meet last


def snake(seeded: Sequence[int]) -> list[list[int]]:
    """Sixteen teams give 1-8-9-16, 2-7-10-15, 3-6-11-14 and 4-5-12-13."""
    count = len(seeded) // SIZE
    rows = [seeded[row * count : (row + 1) * count] for row in range(SIZE)]
    return [[rows[0][n], rows[1][-1 - n], rows[2][n], rows[3][-1 - n]] for n in range(count)]


def pool_rounds(seeded: Sequence[int], rounds: int) -> list[Pairs]:
    pools = snake(seeded)
    return [
        [(pool[a], pool[b]) for pool in pools for a, b in ROUNDS[index % len(ROUNDS)]]
        for index in range(rounds)
    ]
