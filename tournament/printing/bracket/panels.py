"""What every column of the bracket has. Each is measured in the smallest type, and drawn larger if there is room."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from tournament.printing.boxes import Box
from tournament.printing.fitting import height_of
from tournament.printing.pen import BLACK, QUIET, WHITE, Pen

HEAVY = 2.4  # the line of the champion's way
NARROWEST, WIDEST = 80, 190  # a column of teams, unless its names need more
BAND, NOTE = 19, 14  # the heading's heights, at the least

MatchKey = tuple[int, int, int]  # its level's position, its round and its slot


class Ends(NamedTuple):
    """Where lines meet a panel, as heights on its left and right edges: all of them, and by team number."""

    box: Box
    entries: list[float]
    exits: list[float]
    entering: dict[int, float]
    leaving: dict[int, float]


class Heading(NamedTuple):
    name: str
    note: str
    reached: bool

    def heights(self, width: float) -> tuple[float, float]:
        return max(BAND, height_of(self.name, width - 16, bold=True) + 2), max(
            NOTE, height_of(self.note, width) + 3
        )

    def room_under(self, column: Box) -> Box:
        return column.cut_top(sum(self.heights(column.width)) + 1)[1]

    def draw(self, pen: Pen, column: Box) -> None:
        """Black once the day has got this far."""
        height, note = self.heights(column.width)
        band, under = column.cut_top(height, gap=1)
        ink, paper = (WHITE, BLACK) if self.reached else (BLACK, WHITE)
        pen.frame(band, 0.8, fill=paper, radius=9.5)
        pen.text(self.name, band.inset(8, 0.5), 12.5, bold=True, align="center", gray=ink)
        pen.text(self.note, under.cut_top(note)[0], 8.5, align="center", valign="top", gray=QUIET)


@dataclass(frozen=True, kw_only=True)
class Panel(ABC):
    heading: Heading
    is_piece: bool = False  # of one that was too large: it has a page to itself

    @property
    @abstractmethod
    def share(self) -> float:
        """Of the spare width, against 1 for a column of cards."""

    @abstractmethod
    def fits(self, body: Box) -> bool:
        """Whether all of it can be read in this room under the heading."""

    @abstractmethod
    def draw(self, pen: Pen, body: Box, parts: Mapping[MatchKey, int]) -> Ends:
        """`parts` says which part of the bracket has each match of a tree."""

    @abstractmethod
    def split(self, page: Box) -> "list[Panel]":
        """Pieces that each fill such a page, and perhaps a smaller panel with the rest."""

    def matches(self) -> list[MatchKey]:
        return []

    def least_width(self, page: Box) -> float:
        """Infinite if the page cannot hold it."""
        widths = [*range(NARROWEST, int(page.width), 2), page.width]
        index = bisect_left(widths, True, key=lambda width: self.fits_column(page._replace(width=width)))
        return widths[index] if index < len(widths) else inf

    def fits_column(self, column: Box) -> bool:
        return self.fits(self.heading.room_under(column))
