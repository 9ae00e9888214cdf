"""Where things go on a score sheet, and how many pages it takes."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, inf
from typing import NamedTuple

from scoring import Rules
from tournament.printing.boxes import Box
from tournament.printing.document import MARGIN, Document
from tournament.printing.fitting import height_of
from tournament.printing.sheet_form import CROWDED, Part, all_rows, room_for_rows

HALF_PAGE_ROWS = 5
LARGE_PRINT = 1.4
TALLER = 1.1  # a row in large print against the same in ordinary print, at the least
LEAST_ROW = 18
EDGE = 24  # above and below a sheet
TABLE, BADGE, CODE = 70, 30, 176  # widths: the last holds a barcode of 11 digits and the white beside it
EVENT, ROUND, TEAM, MOVE = 20, 30, 40, 18  # heights, at the least


class Words(NamedTuple):
    """What is written at the top of a sheet. Each team is its name and its players."""

    event: str
    round: str = ""
    teams: tuple[tuple[str, str], ...] = ()
    move: str = ""  # where they go next, along the foot


class Layout:
    """A sheet of this size, whose top grows to hold its words."""

    def __init__(self, whole: Box, words: Words, smallest: float) -> None:
        self.whole = whole
        title = whole.width - TABLE - 10 - CODE
        event = max(EVENT, height_of(words.event, title, smallest, bold=True))
        round_name = max(ROUND, height_of(words.round, title, smallest, bold=True))
        width = self.name_in(whole.columns(1, 1, gap=8)[0]).width
        needs = [
            height_of(name, width, smallest, True) + height_of(who, width, smallest)
            for name, who in words.teams
        ]
        top, rest = whole.cut_top(event + round_name, gap=6)
        move = max(MOVE, height_of(words.move, whole.width, smallest, bold=True)) if words.move else 0
        rest, self.move = rest.cut_bottom(move)
        teams, self.form = rest.cut_top(max([TEAM, *needs]) + 4, gap=6)
        self.table, top = top.cut_left(TABLE, gap=10)
        self.table_label, self.table_number = self.table.inset(4, 1).cut_top(12)
        titles, code = top.cut_right(CODE)
        self.event, self.round = titles.cut_top(event)
        self.barcode, self.number = code.cut_top(EVENT + ROUND)[0].cut_top(32, gap=1)
        self.teams = teams.columns(1, 1, gap=8)

    @staticmethod
    def name_in(team: Box) -> Box:
        return team.cut_left(BADGE)[1].inset(6, 2)


class Paper(NamedTuple):
    """How sheets lie on the page: their places, and how much they are enlarged there."""

    places: list[Box]
    landscape: bool = False
    scale: float = 1

    def layout(self, words: Words, smallest: float) -> Layout:
        place = self.places[0]
        return Layout(
            Box(0, 0, place.width / self.scale, place.height / self.scale), words, smallest / self.scale
        )


class Sheets:
    """The paper for a pile of sheets, and each one's pages."""

    def __init__(self, document: Document, pile: Sequence[Words]) -> None:
        self.rules, self.smallest = document.event.rules, document.smallest
        plain, page = Words(""), document.paper()
        halves, whole = (Paper([part.inset(MARGIN, EDGE) for part in page.rows(*[1] * n)]) for n in (2, 1))
        self.paper = halves if _is_small(self.rules) else whole
        self.least_row: float = LEAST_ROW
        if document.large:
            self.least_row = TALLER * self._row_on_one_page(plain) / LARGE_PRINT
            turned = [
                Paper([document.paper(wide).inset(EDGE, EDGE)], wide, LARGE_PRINT) for wide in (True, False)
            ]
            self.paper = min(turned, key=lambda paper: max(len(self._parts(paper, words)) for words in pile))
        elif any(self._row_on_one_page(words) < LEAST_ROW for words in pile):
            self.paper = whole

    def layout(self, words: Words) -> Layout:
        return self.paper.layout(words, self.smallest)

    def parts(self, words: Words) -> list[Part]:
        return self._parts(self.paper, words)

    def _row_on_one_page(self, words: Words) -> float:
        rows = all_rows(self.rules)
        return room_for_rows(self.rules, self.layout(words).form, Part(rows)) / len(rows)

    def _parts(self, paper: Paper, words: Words) -> list[Part]:
        """The fewest pages on which every row is tall enough, with the rows as even as they can be."""
        form, rows = paper.layout(words, self.smallest).form, all_rows(self.rules)
        if len(rows) == 1 or room_for_rows(self.rules, form, Part(rows)) >= self.least_row * len(rows):
            return [Part(rows)]
        early, last = (
            room_for_rows(self.rules, form, Part(rows, is_last, False)) for is_last in (False, True)
        )
        for pages in range(1, len(rows) + 1):  # before the last
            height, kept = max(
                (min(last / kept if kept else inf, early / ceil((len(rows) - kept) / pages)), kept)
                for kept in range(len(rows) - pages + 1)
            )
            if height >= self.least_row:
                break
        starts = [(len(rows) - kept) * page // pages for page in range(pages + 1)]
        earlier = [Part(rows[start:end], False, False) for start, end in pairwise(starts)]
        return [*earlier, Part(rows[starts[-1] :], True, False)]


def _is_small(rules: Rules) -> bool:
    return rules.rows <= HALF_PAGE_ROWS and len(rules.fields) < CROWDED and not rules.game.has_line
