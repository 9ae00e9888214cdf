"""Giving each four of a mixer a table."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations, count

from tournament.formats.pairing.partners import Four, MixedRound
from tournament.formats.pairing.values import BYE, Table, meeting

_TRIES = 24  # first choices of a schedule for those who cannot move


def give_mixed_tables(
    mixed: MixedRound, homes: Mapping[int, int], before: Iterable[Table] = ()
) -> list[Table]:
    """Tables for the fours, in their order, and then the byes. Partnerships that already met here keep their table.

    A player who cannot move has their own, unless another at that table has too, or the hall has no such table.
    """
    earlier = {_game(table.entrants): table for table in before if table.number}
    sat_at = {player: table.number for table in earlier.values() for player in table.entrants}
    fours = mixed.tables
    kept = {four: earlier[_game(four)] for four in fours if _game(four) in earlier}
    highest = max([len(fours), *(table.number or 0 for table in earlier.values())])
    claims = [
        *((four, table.number) for four, table in kept.items() if homes.keys() & four),
        *((four, homes[player]) for player, four in sorted((p, f) for f in fours for p in f if p in homes)),
        *((four, table.number) for four, table in kept.items()),
        *((four, number) for four in fours for number, _ in Counter(map(sat_at.get, four)).most_common()),
    ]
    numbers: dict[Four, int] = {}
    taken: set[int] = set()
    for four, number in claims:
        if number is not None and number <= highest and four not in numbers and number not in taken:
            numbers[four] = number
            taken.add(number)
    free = (number for number in count(1) if number not in taken)
    tables = []
    for four in fours:
        a, partner_a, b, partner_b = kept[four].entrants if four in kept else four
        tables.append(Table(numbers.get(four) or next(free), a, b, partner_a, partner_b))
    return tables + [Table(None, player, BYE) for player in mixed.out]


def _game(four: Sequence[int]) -> frozenset[frozenset[int]]:
    return frozenset((frozenset(four[:2]), frozenset(four[2:])))


def kept_apart(stays: Collection[int], rounds: list[MixedRound]) -> list[MixedRound]:
    """The same schedule, in which those who cannot move have traded with the players who share a table least."""
    if len(stays) < 2:
        return rounds
    players = [*(player for four in rounds[0].tables for player in four), *rounds[0].out]
    met = Counter(meeting(*pair) for each in rounds for four in each.tables for pair in combinations(four, 2))

    def chosen_after(first: int) -> tuple[int, list[int]]:
        chosen, clashes, costs = [first], 0, {player: 0 for player in players if player != first}
        while len(chosen) < len(stays):
            for player in costs:
                costs[player] += met[meeting(player, chosen[-1])]
            chosen.append(min(costs, key=costs.__getitem__))
            clashes += costs.pop(chosen[-1])
        return clashes, chosen

    apart = set(min(map(chosen_after, players[:_TRIES]), key=lambda found: found[0])[1])
    trade = dict(zip(sorted(apart.difference(stays)), sorted(set(stays) - apart), strict=True))
    trade |= {now: was for was, now in trade.items()}

    def traded(player: int) -> int:
        return trade.get(player, player)

    return [
        MixedRound(
            [(traded(a), traded(b), traded(c), traded(d)) for a, b, c, d in each.tables],
            sorted(map(traded, each.out)),
        )
        for each in rounds
    ]
