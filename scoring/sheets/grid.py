"""A set of pairs of totals as the bits of one number, so that a hand is added to all of them by one shift."""

from collections import defaultdict
from collections.abc import Iterable

Pair = tuple[int, int]
Moves = list[tuple[list[int], list[int]]]

# Work is counted in bits moved, and not by the clock, so that a sheet has the same answer on every computer.
MOST_WORK = 2_000_000_000
_EACH_SHIFT, _EACH_HAND = 1_500, 100_000  # what these cost besides their bits


class TooMuchWork(Exception):
    pass


class Grid:
    """Holds A's totals in one range and B's in another. `step` is the most that one hand may move B's."""

    def __init__(self, a: range, b: range, step: int) -> None:
        self.a, self.b = a, b
        self._width = len(b) + min(step, len(b))  # The margin keeps a shift from running into the next row.
        self._work = 0
        self._inside = self.of(a, b)

    def of(self, a: Iterable[int], b: Iterable[int]) -> int:
        """Each of these totals for A with each of these for B."""
        row = sum(1 << (each - self.b.start) for each in b if each in self.b)
        shifts = [(each - self.a.start) * self._width for each in a if each in self.a]
        self._spend(len(shifts), max(shifts, default=0))
        return _shifted(row, shifts)

    def moves(self, hands: Iterable[Pair]) -> Moves:
        """These hands' points as shifts. Changes to A's total that go with the same changes to B's are kept together."""
        of_b, of_a = defaultdict(set), defaultdict(list)
        for a, b in hands:
            if abs(a) < len(self.a) and abs(b) < len(self.b):
                of_b[a].add(b)
        for a, changes in of_b.items():
            of_a[frozenset(changes)].append(a * self._width)
        return [(list(changes), shifts) for changes, shifts in of_a.items()]

    def after(self, totals: int, moves: Moves) -> int:
        """Where any one of these hands takes these totals."""
        self._spend(sum(len(of_b) + len(of_a) for of_b, of_a in moves), totals.bit_length())
        moved = 0
        for of_b, of_a in moves:
            moved |= _shifted(_shifted(totals, of_b), of_a)
        return moved & self._inside

    def first_of(self, totals: bytes, pairs: Iterable[Pair]) -> Pair | None:
        """The first pair that is among the totals, which are given `unpacked`."""
        for a, b in pairs:
            if a in self.a and b in self.b:
                byte, bit = divmod((a - self.a.start) * self._width + b - self.b.start, 8)
                if totals[byte] >> bit & 1:
                    return a, b
        return None

    def unpacked(self, totals: int) -> bytes:
        return totals.to_bytes(len(self.a) * self._width // 8 + 1, "little")

    def _spend(self, shifts: int, bits: int) -> None:
        self._work += _EACH_HAND + shifts * (_EACH_SHIFT + bits)
        if self._work > MOST_WORK:
            raise TooMuchWork


def _shifted(totals: int, shifts: list[int]) -> int:
    moved = 0
    for shift in shifts:
        moved |= totals << shift if shift >= 0 else totals >> -shift
    return moved
