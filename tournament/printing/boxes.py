"""Rectangles on a page, in points from its top left corner."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> float:
        return self.x + self.width / 2

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def inset(self, sides: float, ends: float = 0) -> Box:
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def centered(self, width: float, height: float) -> Box:
        return Box(self.center - width / 2, self.middle - height / 2, width, height)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """The top strip, and the rest."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """The rest, and the bottom strip."""
        return self.cut_top(self.height - height - gap, gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        """The left strip, and the rest."""
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        """The rest, and the right strip."""
        return self.cut_left(self.width - width - gap, gap)

    def columns(self, *shares: float, gap: float = 0) -> list[Box]:
        spans = _divide(self.x, self.width, shares, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def rows(self, *shares: float, gap: float = 0) -> list[Box]:
        spans = _divide(self.y, self.height, shares, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]

    def rows_holding(self, needs: Sequence[float], *shares: float) -> list[Box]:
        """Rows by their shares, or else equal. One that needs more takes it from the others."""
        shares = shares or (1,) * len(needs)
        room, parts = self.height, sum(shares)
        for need, share in sorted(zip(needs, shares, strict=True), key=lambda row: -row[0] / row[1]):
            if need * parts <= share * room:
                break
            room, parts = room - need, parts - share
        unit = room / parts if parts else 0
        return self.rows(*(max(need, share * unit) for need, share in zip(needs, shares, strict=True)))


def _divide(start: float, length: float, shares: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    unit = (length - gap * (len(shares) - 1)) / (sum(shares) or 1)
    spans = []
    for share in shares:
        spans.append((start, share * unit))
        start += share * unit + gap
    return spans
