"""Repairing a mixer's schedule when players come or go, so that most of what was printed stays good."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, islice, product
from random import Random

from tournament.formats.pairing.partners import Four, MixedRound, mix_rounds
from tournament.formats.pairing.values import by_lot, meeting

_CHOICES = 200  # of the players who could fill one table's empty seats
_TABLES = 12  # that are tried for a trade


class _Record:
    """How often, in some rounds, each player sits out and each two are partners or opponents."""

    def __init__(self, rounds: Iterable[MixedRound]) -> None:
        self.out: Counter[int] = Counter()
        self.partners: Counter[tuple[int, int]] = Counter()
        self.opponents: Counter[tuple[int, int]] = Counter()
        for each in rounds:
            self.add(each, 1)

    def add(self, mixed: MixedRound, times: int) -> None:
        for player in mixed.out:
            self.out[player] += times
        for a, b, c, d in mixed.tables:
            for pair in ((a, b), (c, d)):
                self.partners[meeting(*pair)] += times
            for pair in ((a, c), (a, d), (b, c), (b, d)):
                self.opponents[meeting(*pair)] += times

    def repeats(self, four: Four) -> tuple[int, int]:
        a, b, c, d = four
        opposed = (self.opponents[meeting(one, other)] ** 2 for one in (a, b) for other in (c, d))
        return self.partners[meeting(a, b)] + self.partners[meeting(c, d)], sum(opposed)

    def faults(self, players: Collection[int]) -> tuple[int, int]:
        """How unevenly these players sit out, and how often two of them are partners again."""
        outs, present = [self.out[player] for player in players], set(players)
        again = (times * (times - 1) for pair, times in self.partners.items() if present.issuperset(pair))
        return max(0, max(outs) - min(outs) - 1), sum(again)


def mend_mixed_rounds(
    players: Sequence[int], rounds: Sequence[MixedRound], lot: Random, before: Sequence[MixedRound]
) -> list[MixedRound]:
    """These rounds for these players. They are drawn afresh only if that is better for sitting out or partners."""
    record, mended = _Record([*before, *rounds]), []
    for each in rounds:
        record.add(each, -1)
        mended.append(_mended(by_lot(players, lot), each, record))
        record.add(mended[-1], 1)
    if not any(faults := record.faults(players)):
        return mended
    fresh = mix_rounds(players, len(rounds), lot, before)
    return fresh if _Record([*before, *fresh]).faults(players) < faults else mended


def with_new_tables(
    mixed: MixedRound, playing: Collection[int], late: Sequence[int], others: Iterable[MixedRound]
) -> tuple[MixedRound, list[int]]:
    """The round with such tables as those who sit out can make up with late players; and the late players left."""
    waiting = [*(player for player in mixed.out if player in playing), *late]
    seated = waiting[: len(waiting) - len(waiting) % 4] if late else []
    tables = _filled([()] * (len(seated) // 4), seated, _Record(others))
    out = [player for player in mixed.out if player not in seated]
    return MixedRound([*mixed.tables, *tables], out), [player for player in late if player not in seated]


def _mended(players: list[int], mixed: MixedRound, record: _Record) -> MixedRound:
    present = set(players)
    settled = {player for four in mixed.tables if present.issuperset(four) for player in four}
    known = {*mixed.out, *(player for four in mixed.tables for player in four)}
    order = sorted(players, key=lambda p: (record.out[p], p in settled, p not in mixed.out, p not in known))
    out = order[: len(players) % 4]
    present.difference_update(out)
    tables = [tuple(player for player in four if player in present) for four in mixed.tables]
    while len(tables) > len(players) // 4:
        tables.remove(min(reversed(tables), key=len))
    tables += [()] * (len(players) // 4 - len(tables))
    present.difference_update(*tables)
    filled = _filled(tables, [player for player in players if player in present], record)
    changed = [index for index, four in enumerate(filled) if four not in mixed.tables]
    for index in changed:
        if record.repeats(filled[index])[0]:
            _trade_one(filled, index, changed, record)
    return MixedRound(filled, sorted(out))


def _trade_one(tables: list[Four], index: int, changed: Collection[int], record: _Record) -> None:
    """Parts old partners by trading one player with another table, if possible with one that changes anyway."""
    trades = []
    for other in sorted(range(len(tables)), key=lambda each: each not in changed)[:_TABLES]:
        for going, coming in product(tables[index], tables[other] if other != index else ()):
            ours, theirs = (
                min(_seatings([new if each == old else each for each in tables[at]]), key=record.repeats)
                for at, old, new in ((index, going, coming), (other, coming, going))
            )
            partners, opponents = map(sum, zip(record.repeats(ours), record.repeats(theirs), strict=True))
            if partners < record.repeats(tables[index])[0] + record.repeats(tables[other])[0]:
                trades.append((partners, other not in changed, opponents, other, ours, theirs))
    if trades:
        *_, other, tables[index], theirs = min(trades)
        tables[other] = theirs


def _seatings(players: Sequence[int]) -> list[Four]:
    a, b, c, d = players
    return [(a, b, c, d), (a, c, b, d), (a, d, b, c)]


def _filled(tables: Sequence[tuple[int, ...]], free: Sequence[int], record: _Record) -> list[Four]:
    """Each table with its empty seats taken by the free players who repeat the least. A full one stays as it is."""
    filled: list[Four] = []
    for table in tables:
        fours = [
            four
            for others in islice(combinations(free, 4 - len(table)), _CHOICES)
            for four in _seatings((*table, *others))
        ]
        filled.append(fours[0] if len(table) == 4 else min(fours, key=record.repeats))
        free = [player for player in free if player not in filled[-1]]
    return filled
