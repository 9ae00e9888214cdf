"""A mixer's schedule. In order of weight: sitting out is shared evenly, no two partner twice, opponents are spread."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from scoring.text.cells import counted
from tournament.formats.pairing.partners_rotation import is_perfect, rotation
from tournament.formats.pairing.partners_search import PARTNER, Tally, improved
from tournament.formats.pairing.values import Pair, by_lot, meeting

Four = tuple[int, int, int, int]  # two partners, then their two opponents

_STEPS, _STEPS_A_TABLE = 12_000, 12  # of the search, whose steps take about 40 microseconds
_SMALL = 12  # with fewer players, who sits out together matters as much as the seats, so several are tried


class MixedRound(NamedTuple):
    tables: list[Four]
    out: list[int]


def full_length(players: int) -> int:
    """The rounds in which everyone can partner everyone, or with some sitting out, all sit out equally."""
    return players - (players % 4 == 0)


def mix_rounds(
    players: Sequence[int], count: int, lot: Random, before: Sequence[MixedRound] = ()
) -> list[MixedRound]:
    """So many rounds for four or more players, after those `before`, whose players may have been others."""
    if not count:
        return []
    names = _in_first_order(by_lot(sorted(players), lot), before)
    size = len(names)
    names += sorted({player for each in before for player in _seats(each)} - set(names))
    place = {player: index for index, player in enumerate(names)}
    played = [[place[player] for table in each.tables for player in table] for each in before]
    outs = [[place[player] for player in each.out] for each in before]

    starts = list(_starts(size, count, played, outs, lot))
    steps = (_STEPS + _STEPS_A_TABLE * count * (size // 4)) // len(starts)
    found = []
    for start in starts:
        faults, rounds = improved(start, Tally(len(names), played), steps, lot)
        # All share sitting out evenly in the end. It is better still in turn, as the evening may be cut short.
        in_turn = _is_in_turn(size, outs, rounds)
        found.append((round(faults / PARTNER), not in_turn, faults, rounds))
        if in_turn and not faults:
            break
    return [_named([names[index] for index in places]) for places in min(found)[-1]]


def _starts(
    size: int, count: int, played: list[list[int]], outs: list[list[int]], lot: Random
) -> Iterator[list[list[int]]]:
    """Schedules to improve, in each of which sitting out is shared evenly."""
    total = len(played) + count
    if is_perfect(size) or 2 * total > size:
        turn = rotation(size)
        label = {was: now for now, was in enumerate(turn[0])}
        rounds = [[label[was] for was in places] for places in islice(cycle(turn), len(played), total)]
        if _is_even(size, [*outs, *(places[size - size % 4 :] for places in rounds)]):
            yield rounds
    for _ in range(12 if size < _SMALL and size % 4 > 1 else 1):
        yield _by_lot(size, count, played, outs, lot)


def _by_lot(
    size: int, count: int, played: list[list[int]], outs: list[list[int]], lot: Random
) -> list[list[int]]:
    """Those sit out who have done so least; of them, those who have played the most, and have not just sat out."""
    sat_out = Counter(place for out in outs for place in out)
    games = Counter(place for places in played for place in places)
    rounds, out = [], outs[-1] if outs else []
    for _ in range(count):
        order = sorted(
            by_lot(range(size), lot), key=lambda place: (sat_out[place], -games[place], place in out)
        )
        out = order[: size % 4]
        seated = by_lot(order[size % 4 :], lot)
        sat_out.update(out)
        games.update(seated)
        rounds.append(seated + out)
    return rounds


def _is_even(size: int, outs: list[list[int]]) -> bool:
    sat_out = Counter(place for out in outs for place in out)
    times = [sat_out[place] for place in range(size)]
    return max(times) - min(times) <= 1


def _is_in_turn(size: int, outs: list[list[int]], rounds: list[list[int]]) -> bool:
    """Whether in each of these rounds those sit out who have done so least."""
    sat_out = Counter(place for out in outs for place in out)
    for places in rounds:
        seated, out = places[: size - size % 4], places[size - size % 4 :]
        if out and max(sat_out[place] for place in out) > min(sat_out[place] for place in seated):
            return False
        sat_out.update(out)
    return True


def _in_first_order(players: list[int], before: Sequence[MixedRound]) -> list[int]:
    """As they sat in the first round, if all did, so that a rotation that is under way goes on."""
    first = _seats(before[0]) if before else []
    return first if set(first) == set(players) else players


def _seats(mixed: MixedRound) -> list[int]:
    return [*(player for table in mixed.tables for player in table), *mixed.out]


def _named(seats: list[int]) -> MixedRound:
    at_tables = len(seats) - len(seats) % 4
    tables = [(seats[at], seats[at + 1], seats[at + 2], seats[at + 3]) for at in range(0, at_tables, 4)]
    return MixedRound(tables, sorted(seats[at_tables:]))


def nearness(rounds: Sequence[MixedRound]) -> list[str]:
    """How near these rounds come to a perfect schedule, for the players of the last of them."""
    if not rounds:
        return []
    players = set(_seats(rounds[-1]))
    tables = [table for each in rounds for table in each.tables]
    partners = _among(players, [pair for a, b, c, d in tables for pair in ((a, b), (c, d))])
    opponents = _among(players, [(one, other) for a, b, *rest in tables for one in (a, b) for other in rest])
    sat_out = Counter(player for each in rounds for player in each.out)
    outs = Counter(sat_out[player] for player in players)
    if len(partners) == len(opponents) == 1 and 0 not in partners:
        said = [
            f"Everyone partners everyone {_times(max(partners))} and opposes everyone {_times(max(opponents))}."
        ]
    else:
        said = [_meetings(partners, "partners"), _meetings(opponents, "opponents")]
    if len(outs) > 1:
        shares = [f"{counted(outs[times], 'player')} {_times(times)}" for times in sorted(outs, reverse=True)]
        said.append(f"Sitting out: {', '.join(shares)}.")
    elif sat_out:
        said.append(f"Everyone sits out {_times(max(outs))}.")
    return said


def _among(players: set[int], pairs: list[Pair]) -> Counter[int]:
    """For each number of meetings, how many pairs of these players have it."""
    met = Counter(meeting(*pair) for pair in pairs if players.issuperset(pair))
    never = len(players) * (len(players) - 1) // 2 - len(met)
    return Counter(met.values()) + Counter({0: never})


def _meetings(pairs: Counter[int], what: str) -> str:
    if max(pairs) <= 1:
        return f"No two are {what} twice{'' if 0 in pairs else ', and every two are once'}."
    shares = [f"{counted(pairs[times], 'pair')} {_times(times)}" for times in sorted(pairs, reverse=True)]
    return f"Meeting as {what}: {', '.join(shares)}."


def _times(times: int) -> str:
    return {0: "never", 1: "once", 2: "twice", 3: "three times", 4: "four times"}.get(times, f"{times} times")
