"""Where everything is on a scan sheet. The printer and the reader both go by this.

A sheet's codes carry its form's key, so it is read as it was printed, whatever house rule has changed since. Sheets
outlive a release: whoever moves anything here gives EDITION a new digit, and older sheets are then not read.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from scoring.games.classic import HONORS
from scoring.hands.bids import KINDS, TOP_BID
from scoring.hands.entries import BOOKS
from scoring.rules.house_rules import MOST_HANDS
from scoring.sheets.circles import Circle, Columns, hand_columns
from scoring.text.sides import SIDES
from tournament.models import Event
from tournament.printing.boxes import Box
from tournament.printing.document import PAPERS

EDITION = "1"
MARGIN = 24
CODE, CLEAR = 84, 12  # a code's side, 4 points a square, and the white beside it
CORNER = 22  # the side of the mark in each corner that has no code
ADVICE, HEADING = 15, 27  # heights
LARGEST, LARGEST_IN_FOOT = 12, 10  # of a circle's radius
RADIUS_TO_PITCH = 0.34  # leaves room to ring a circle without touching the next
CROWDED = 6  # the radius where circles stand closer than that: upright, with honors
GAP = 0.35  # between two columns, in pitches

_PAPERS = (Event.Paper.LETTER, Event.Paper.A4)
_BOOKS = tuple(map(str, range(BOOKS + 1)))
_ENDINGS: tuple[Columns, ...] = (
    {"result": ("made", "set")},
    {"result": ("made", "set", "boston")},
    {"books": _BOOKS},
    {"books": _BOOKS[1:]},
    {"books": _BOOKS, "honors_a": _BOOKS[: HONORS + 1]},
)
# The edition, paper, hands, lowest bid, kinds and ending; then which of the two codes it is, and the sheet's number.
_TEXT = re.compile(rf"({EDITION}[01][0-9]{{2}}(?:[1-7][23][0-3]|10[24]))([01])([0-9]{{4,9}})")


class Spot(NamedTuple):
    x: float
    y: float
    r: float

    @property
    def box(self) -> Box:
        return Box(self.x - self.r, self.y - self.r, 2 * self.r, 2 * self.r)


class Code(NamedTuple):
    form: "Form"
    place: int  # in `form.codes`
    number: int

    def __str__(self) -> str:
        return f"{self.form.key}{self.place}{self.number}"


def read_code(text: str) -> Code | None:
    found = _TEXT.fullmatch(text)
    if not found or not 1 <= int(text[2:4]) <= MOST_HANDS:
        return None
    return Code(form_named(found[1]), int(found[2]), int(found[3]))


def form_of(event: Event) -> "Form":
    """For an event whose game has `hand_columns`."""
    columns = hand_columns(event.rules)
    del columns["bidder"]
    lowest, kinds = columns.pop("number")[0], len(columns.pop("kind", ()))
    paper = _PAPERS.index(Event.Paper(event.paper))
    return form_named(f"{EDITION}{paper}{event.rules.rows:02}{lowest}{kinds}{_ENDINGS.index(columns)}")


@lru_cache(maxsize=16)
def form_named(key: str) -> "Form":
    """Lying whichever way gives it the larger circles. A laptop's camera is wide, so a tie goes to that."""
    return max((Form(key, is_wide) for is_wide in (True, False)), key=lambda form: form.radius)


@dataclass(frozen=True)
class Form:
    """Lengths are points from the page's top left corner."""

    key: str
    is_wide: bool

    @property
    def hands(self) -> int:
        """Without the tie-break."""
        return int(self.key[2:4])

    @cached_property
    def columns(self) -> Columns:
        lowest, kinds, ending = map(int, self.key[4:])
        highest = TOP_BID + HONORS * ("honors_a" in _ENDINGS[ending])
        bid = {"bidder": SIDES, "number": tuple(map(str, range(lowest, highest + 1))), "kind": KINDS[:kinds]}
        return {column: values for column, values in bid.items() if values} | _ENDINGS[ending]

    @property
    def is_crowded(self) -> bool:
        """Its circles take the whole width of an upright page, and leave none for each hand's points."""
        return "honors_a" in self.columns and not self.is_wide

    @cached_property
    def page(self) -> Box:
        short, long = PAPERS[_PAPERS[int(self.key[1])]]
        return Box(0, 0, long, short) if self.is_wide else Box(0, 0, short, long)

    @cached_property
    def printed(self) -> Box:
        return self.page.inset(MARGIN, MARGIN)

    @cached_property
    def codes(self) -> tuple[Box, Box]:
        """Top right and bottom left. Either is enough, so a thumb may cover one."""
        edge = self.printed
        return Box(edge.right - CODE, edge.y, CODE, CODE), Box(edge.x, edge.bottom - CODE, CODE, CODE)

    @cached_property
    def corners(self) -> tuple[Box, Box]:
        edge = self.printed
        return Box(edge.x, edge.y, CORNER, CORNER), Box(
            edge.right - CORNER, edge.bottom - CORNER, CORNER, CORNER
        )

    @cached_property
    def head(self) -> Box:
        """For the words that differ from table to table. The reader does not look here."""
        return self.printed.cut_top(CODE)[0].cut_right(CODE, CLEAR)[0].cut_left(CORNER, 8)[1]

    @cached_property
    def last_line(self) -> Box:
        """Likewise, along the foot."""
        return self._foot.cut_bottom(12)[1].cut_right(CORNER, 8)[0]

    @cached_property
    def advice(self) -> Box:
        return self.printed.cut_top(CODE, 2)[1].cut_top(ADVICE)[0].cut_right(CODE, CLEAR)[0]

    @cached_property
    def grid(self) -> Box:
        return self.printed.cut_top(CODE + 2 + ADVICE)[1].cut_bottom(CODE, CLEAR)[0]

    @cached_property
    def rows(self) -> list[Box]:
        return self.grid.cut_top(HEADING)[1].rows(*[1] * (self.hands + 1))

    @property
    def _is_roomy(self) -> bool:
        return self.grid.width / sum(map(len, self.columns.values())) > 45

    @property
    def points_width(self) -> float:
        """Of both sides' points, and of their totals."""
        return 124 if self._is_roomy else 72 if self.is_wide else 56

    @cached_property
    def strips(self) -> dict[str, Box]:
        """The grid from left to right: "hand", each column of circles, and "points"."""
        hand, rest = self.grid.cut_left(40 if self._is_roomy else 24)
        rest, points = rest.cut_right(0 if self.is_crowded else self.points_width)
        strips = rest.columns(*(len(values) + GAP for values in self.columns.values()))
        return {"hand": hand, **dict(zip(self.columns, strips, strict=True)), "points": points}

    @cached_property
    def pitch(self) -> float:
        return self.strips["bidder"].width / (len(SIDES) + GAP)

    @cached_property
    def radius(self) -> float:
        if self.is_crowded:
            return CROWDED
        return min(LARGEST, RADIUS_TO_PITCH * min(self.pitch, self.rows[0].height))

    @cached_property
    def _foot(self) -> Box:
        return self.printed.cut_bottom(CODE + CLEAR - 4)[1].cut_left(CODE, CLEAR)[1]

    @cached_property
    def foot(self) -> dict[str, Box]:
        """The boxes under the grid: "note", "time", "winner" and "total", and under those "A" and "B" to sign in."""
        upper, lower = self._foot.cut_bottom(12)[0].cut_top(38, gap=2)
        upper, total = upper.cut_right(self.points_width + 34)
        upper, winner = upper.cut_right(122, gap=4)
        note, time = upper.cut_right(84, gap=4)
        a, b = lower.cut_right(CORNER, 8)[0].columns(1, 1, gap=14)
        return {"note": note, "time": time, "winner": winner, "total": total, "A": a, "B": b}

    @cached_property
    def spots(self) -> dict[Circle, Spot]:
        spots = {
            Circle(hand, column, value): Spot(
                self.strips[column].x + (GAP / 2 + place + 0.5) * self.pitch, row.middle, self.radius
            )
            for hand, row in enumerate(self.rows, 1)
            for column, values in self.columns.items()
            for place, value in enumerate(values)
        }
        time, winner, radius = self.foot["time"], self.foot["winner"], min(self.radius, LARGEST_IN_FOOT)
        spots[Circle(None, "time", "yes")] = Spot(time.right - 22, time.middle, radius)
        for side, from_right in zip(SIDES, (56, 20), strict=True):
            spots[Circle(None, "winner", side)] = Spot(winner.right - from_right, winner.middle, radius)
        for side in SIDES:
            spots[Circle(None, "signed", side)] = Spot(self.foot[side].x + 18, self.foot[side].middle, radius)
        return spots
