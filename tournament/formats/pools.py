"""Pools of four, snake-seeded."""

from collections.abc import Sequence

from tournament.formats.at_random import AtRandom
from tournament.formats.draw import Draw
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.values import Pairs, meetings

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


class Pools(AtRandom):
    """A field that does not divide by four is drawn at random instead."""

    key = "pools"
    label = "Pools of four"
    pitch = "Teams play in pools of four."
    summary = "The teams play in pools of four, spread evenly by seed. The cut is across all the pools."

    def has_pools(self, draw: Draw) -> bool:
        return draw.field_size % SIZE == 0

    def pair(self, draw: Draw, rounds: range) -> list[Pairs]:
        """At random too if the rounds so far were not these pools' own, as after a withdrawal or a swap."""
        if self.has_pools(draw):
            seeded, played = draw.seeded(), [each.pairs for each in draw.rounds[: rounds[0] - 1]]
            schedule = pool_rounds(seeded, rounds[-1])
            if len(seeded) == 2 * len(schedule[0]) and meetings(schedule[: len(played)]) == meetings(played):
                return schedule[len(played) :]
        return super().pair(draw, rounds)

    def how(self, draw: Draw) -> str:
        return self.summary if self.has_pools(draw) else AtRandom.summary

    def remarks(self, draw: Draw) -> list[str]:
        if self.has_pools(draw):
            return []
        return ["The teams do not divide into pools of four, so they are drawn at random."]

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        return ("club",) if self.has_pools(draw) else super().intended(draw)

    def groups(self, draw: Draw) -> list[list[int]]:
        """Read from who meets whom, so there are none once a swap or a late team has mixed the pools."""
        if not self.has_pools(draw) or len(draw.rounds) < 2:
            return []
        pool_of = {team: frozenset([team]) for team in draw.seeds}
        for a, b in (table.pair for each in draw.rounds for table in each.tables if table.number):
            joined = pool_of[a] | pool_of[b]
            if len(joined) > SIZE:
                return []
            pool_of.update(dict.fromkeys(joined, joined))
        pools = [sorted((draw.seeds[team] or 0, team) for team in pool) for pool in set(pool_of.values())]
        return [[team for _, team in pool] for pool in sorted(pools) if pool[1:]]


class Usual(Pools):
    """What a level gets unasked: pools in a short level that has seeds, and otherwise a random draw."""

    key = ""
    label = "The usual"
    pitch = AtRandom.pitch

    def has_pools(self, draw: Draw) -> bool:
        return draw.level_number != 1 and (draw.rounds_asked or 0) <= len(ROUNDS) and super().has_pools(draw)

    def remarks(self, draw: Draw) -> list[str]:
        return []
