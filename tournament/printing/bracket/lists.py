"""A ranked level in the bracket: a card for each team, or close lines for a large field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil, sqrt

from tournament.printing.boxes import Box
from tournament.printing.bracket.panels import NARROWEST, WIDEST, Ends, Heading, MatchKey, Panel
from tournament.printing.fitting import LEADING, SMALLEST, fit, height_of
from tournament.printing.fonts import width_of
from tournament.printing.pen import BLACK, FAINT, PALE, QUIET, WHITE, Pen
from tournament.subjects.standings.bracket import Stage, StageTeam

MOST_CARDS = 18
BLANK_LINES = 24  # to write in, before the field is known
LINE_SHAPE = 10.5  # a line looks best about this many times as wide as it is high
LINE = SMALLEST * LEADING + 1.4  # the least height of one
COLUMN_GAP, CARD_GAP = 8, 3

Line = StageTeam | None  # None is an empty place, in a level that is not reached


def list_panel(stage: Stage, heading: Heading, page: Box) -> Panel:
    """Cards, if a column of them fits down this page."""
    lines: list[Line] = [*stage.lines] or [None] * (stage.size or BLANK_LINES)
    cards = Cards(heading=heading, lines=lines)
    if len(lines) <= MOST_CARDS and cards.fits_column(page._replace(width=WIDEST)):
        return cards
    return Lines(heading=heading, lines=lines, digits=len(str(len(lines))))


@dataclass(frozen=True, kw_only=True)
class Cards(Panel):
    lines: Sequence[Line]

    @property
    def share(self) -> float:
        return 1

    def fits(self, body: Box) -> bool:
        return sum(self._needs(body.width)) <= body.height

    def split(self, page: Box) -> list[Panel]:
        return Lines(heading=self.heading, lines=self.lines, digits=2).split(page)

    def draw(self, pen: Pen, body: Box, parts: Mapping[MatchKey, int]) -> Ends:
        """Fewer teams have larger cards, and take less of the height, so the page narrows to the champion."""
        needs = self._needs(body.width)
        pitch = min(body.height * 0.27 / sqrt(len(needs)), body.width * 0.62)
        height = min(body.height, sum(max(pitch, need) for need in needs))
        places = body.centered(body.width, height).rows_holding(needs)
        for line, place, need in zip(self.lines, places, needs, strict=True):
            tall = max(need - CARD_GAP, min(place.height - CARD_GAP, place.height * 0.6 + 8))
            _draw_card(pen, line, place.centered(place.width, tall))
        return _ends(body, self.lines, places)

    def _needs(self, width: float) -> list[float]:
        return [sum(_card_needs(line, width)) + 2 + CARD_GAP for line in self.lines]


@dataclass(frozen=True, kw_only=True)
class Lines(Panel):
    lines: Sequence[Line]
    digits: int  # of the last place

    @property
    def share(self) -> float:
        return 1.3 * ceil(len(self.lines) / 34)

    def fits(self, body: Box) -> bool:
        return any(self._fits_across(body, across) for across in _ways_across(body))

    def split(self, page: Box) -> list[Panel]:
        """Over the fewest pages, filled evenly."""
        body = self.heading.room_under(page)
        flows = {across: self._needs(body, across) for across in _ways_across(body, NARROWEST * 1.5)}
        pages, across = min(
            (ceil(len(_flow(needs, body.height)) / across), across)
            for across, needs in flows.items()
            if max(needs) <= body.height
        )
        columns = _even_flow(flows[across], pages * across, body.height)
        groups = (columns[first : first + across] for first in range(0, len(columns), across))
        return [
            replace(self, lines=self.lines[each[0].start : each[-1].stop], is_piece=True) for each in groups
        ]

    def draw(self, pen: Pen, body: Box, parts: Mapping[MatchKey, int]) -> Ends:
        best = sqrt(len(self.lines) * body.width / body.height / LINE_SHAPE)
        across = min(
            _ways_across(body), key=lambda each: (not self._fits_across(body, each), abs(each - best))
        )
        needs = self._needs(body, across)
        flow = _even_flow(needs, across, body.height)
        pitch = min(body.height / max(map(len, flow)), 3 * LINE)
        places = []
        for which, column in zip(flow, body.columns(*[1] * across, gap=COLUMN_GAP), strict=False):
            mine = needs[which.start : which.stop]
            height = min(body.height, sum(max(pitch, need) for need in mine))
            places += column._replace(height=height).rows_holding(mine)
        size = max(SMALLEST, min(12, pitch * 0.72, places[0].width / 15))
        for line, place in zip(self.lines, places, strict=True):
            self._draw_line(pen, line, place, size)
        if across == 1:
            return _ends(body, self.lines, places)
        edges = [body.y, body.bottom]
        return Ends(body.inset(-3), edges, edges, {}, {})

    def _fits_across(self, body: Box, across: int) -> bool:
        if len(self.lines) > across * int(body.height / LINE):
            return False
        needs = self._needs(body, across)
        return max(needs) <= body.height and len(_flow(needs, body.height)) <= across

    def _needs(self, body: Box, across: int) -> list[float]:
        row = body.columns(*[1] * across, gap=COLUMN_GAP)[0]
        return [self._need(line, row, SMALLEST) if line else LINE for line in self.lines]

    def _need(self, line: StageTeam, row: Box, size: float) -> float:
        return height_of(str(line.team), self._cells(line, row, size)[1].width, bold=_went_on(line)) + 1.4

    def _cells(self, line: StageTeam, row: Box, size: float) -> tuple[Box, Box, Box]:
        """For the place, the name and the record."""
        place, name = row.inset(1.5).cut_left((self.digits * 0.53 + 0.35) * size if line.standing else 0)
        name, record = name.cut_right((width_of(_record(line)) + 0.3) * max(SMALLEST, size * 0.85))
        return place.cut_right(0.34 * size)[0], name, record

    def _draw_line(self, pen: Pen, line: Line, row: Box, size: float) -> None:
        went_on = line is not None and _went_on(line)
        if went_on:
            pen.fill(row.inset(0, 0.3))
        pen.underline(row, 0.3, FAINT)
        if line is None:
            return
        if self._need(line, row, size) > row.height:
            size = SMALLEST
        place, name, record = self._cells(line, row, size)
        if line.standing:
            pen.text(line.standing.place, place, size * 0.9, bold=went_on, align="right")
            pen.text(
                _record(line),
                record,
                max(SMALLEST, size * 0.85),
                align="right",
                gray=BLACK if went_on else QUIET,
            )
        spare = row.height - self._need(line, row, size)
        pen.text(line.team, name.inset(0, 0.7 + spare / 5), size, bold=went_on)


def _ways_across(body: Box, narrowest: float = NARROWEST) -> range:
    return range(1, max(1, int((body.width + COLUMN_GAP) / (narrowest + COLUMN_GAP))) + 1)


def _flow(needs: Sequence[float], height: float) -> list[range]:
    """Which lines go in each column."""
    columns, start, used = [], 0, 0.0
    for index, need in enumerate(needs):
        if used + need > height + 1e-6 and index > start:
            columns.append(range(start, index))
            start, used = index, 0
        used += need
    return [*columns, range(start, len(needs))]


def _even_flow(needs: Sequence[float], count: int, tallest: float) -> list[range]:
    """In this many columns, as short as they can be."""
    height = min(sum(needs) / count, tallest)
    while len(columns := _flow(needs, height)) > count and height < tallest:
        height = min(height + 2, tallest)
    return columns


def _ends(box: Box, lines: Sequence[Line], places: list[Box]) -> Ends:
    """Until a level is posted, any of its teams may go on."""
    heights = [(line, place.middle) for line, place in zip(lines, places, strict=True)]
    entries = [y for _, y in heights]
    teams = {line.team.number: y for line, y in heights if line}
    return Ends(box, entries, [y for line, y in heights if line and _went_on(line)] or entries, teams, teams)


def _record(line: StageTeam) -> str:
    row = line.standing
    return (row.left or f"{row.wins}–{row.losses} · {row.points}") if row else ""


def _note(line: StageTeam) -> str:
    if line.standing:
        return line.standing.left or f"{_record(line)} points"
    return f"Seed {line.seed}" if line.seed else line.team.players_under


def _card_cells(line: StageTeam, card: Box) -> tuple[Box, Box]:
    """For the badge with its place, and for the words."""
    words = card.inset(3.5, 1)
    return words.cut_left(min(max(13, card.width / 9), 19), gap=2.5) if line.standing else words.cut_left(0)


def _card_needs(line: Line, width: float) -> tuple[float, float]:
    """The heights of the name and of the note."""
    if line is None:
        return SMALLEST * LEADING, SMALLEST * LEADING
    room = _card_cells(line, Box(0, 0, width, 0))[1].width
    return height_of(str(line.team), room, bold=not _is_out(line)), height_of(_note(line), room)


def _draw_card(pen: Pen, line: Line, card: Box) -> None:
    if line is None:
        pen.frame(card, 0.6, gray=FAINT, radius=4)
        return
    went_on, is_out = _went_on(line), _is_out(line)
    pen.frame(card, 1.1 if went_on else 0.6, gray=FAINT if is_out else BLACK, fill=WHITE, radius=4)
    badge, words = _card_cells(line, card)
    if line.standing:
        badge = badge.centered(badge.width, badge.width)
        pen.fill(badge, BLACK if went_on else PALE, radius=badge.width / 2)
        ink = WHITE if went_on else BLACK
        pen.text(line.standing.place, badge.inset(1), badge.width * 0.6, bold=True, align="center", gray=ink)
    size = min(14, 5.5 + card.height / 7.5, words.width / 8)
    name_needs, note_needs = _card_needs(line, card.width)
    note = note_needs and max(note_needs, min(size * 0.96, words.height - name_needs))
    fitted, rows = fit(str(line.team), words.width, words.height - note, size, not is_out)
    name, under = words.centered(words.width, fitted * LEADING * len(rows) + note).cut_bottom(note)
    for index, row in enumerate(rows):
        pen.write(row, name.x, name.y + index * fitted * LEADING, fitted, not is_out)
    pen.text(_note(line), under, max(SMALLEST, size * 0.8), gray=QUIET)


def _went_on(line: StageTeam) -> bool:
    return bool(line.went_on)


def _is_out(line: StageTeam) -> bool:
    return line.went_on is False
