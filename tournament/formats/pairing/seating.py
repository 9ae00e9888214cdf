"""Giving each pair a table."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count

from tournament.formats.pairing.values import BYE, Pair, Table, meeting


def home_tables(stays: Collection[int], rounds: Iterable[Iterable[Table]]) -> dict[int, int]:
    """A table of its own for each team that cannot move: the first it sat at, or else the lowest free."""
    homes: dict[int, int] = {}
    for tables in rounds:
        for table in tables:
            for team in table.entrants:
                if team in stays and team not in homes and table.number not in (None, *homes.values()):
                    homes[team] = table.number or 0
    taken = set(homes.values())
    free = (number for number in count(1) if number not in taken)
    return homes | {team: next(free) for team in sorted(stays) if team not in homes}


def give_tables(pairs: Sequence[Pair], homes: Mapping[int, int], before: Iterable[Table] = ()) -> list[Table]:
    """Tables for the pairs, in their order. Whoever had a table in this round before keeps it if they can."""
    earlier = {meeting(*table.pair): table for table in before}
    sat_at = {team: table.number for table in earlier.values() for team in table.pair}
    pairs = [earlier[meeting(*pair)].pair if meeting(*pair) in earlier else pair for pair in pairs]
    playing = [pair for pair in pairs if BYE not in pair]
    kept = [pair for pair in playing if meeting(*pair) in earlier]
    claims = [
        *((pair, sat_at[team]) for pair in kept for team in pair if team in homes),
        *((pair, homes[team]) for pair in playing for team in pair if team in homes),
        *((pair, sat_at[pair[0]]) for pair in kept),
        *((pair, sat_at.get(team)) for pair in playing for team in pair),
    ]
    numbers: dict[Pair, int] = {}
    taken: set[int] = set()
    for pair, number in claims:
        if number is not None and pair not in numbers and number not in taken:
            numbers[pair] = number
            taken.add(number)
    free = (number for number in count(1) if number not in taken)
    numbers |= {pair: next(free) for pair in playing if pair not in numbers}
    return [Table(numbers.get(pair), *pair) for pair in pairs]
