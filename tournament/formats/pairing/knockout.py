"""A seeded knockout. A slot is a match's place in its round; slots 2n and 2n + 1 feed slot n of the next."""

from collections.abc import Mapping, Sequence

from tournament.formats.pairing.values import BYE, Pair, bye_last


def rounds_needed(teams: int) -> int:
    return max(1, (teams - 1).bit_length())


def first_round(seeded: Sequence[int]) -> dict[int, Pair]:
    """The top seeds get the byes, and seeds 1 and 2 can meet only in the final."""
    order = [0]
    for _ in range(rounds_needed(len(seeded))):
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    seats = [seeded[seed] if seed < len(seeded) else BYE for seed in order]
    return dict(enumerate(zip(seats[::2], seats[1::2], strict=True)))


def next_round(winners: Mapping[int, int]) -> dict[int, Pair]:
    """A slot that sends nobody on (both forfeited, or the winner left) gives its neighbour a bye."""
    return {
        slot: bye_last(winners.get(2 * slot, BYE), winners.get(2 * slot + 1, BYE))
        for slot in sorted({slot // 2 for slot in winners})
    }
