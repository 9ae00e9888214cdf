"""The flyer: one page to pin up. Its parts are stacked, and set as large as the page allows."""

from collections.abc import Callable
from typing import NamedTuple

from tournament.base.dates import date_words, time_words
from tournament.base.wording import dotted
from tournament.printing.boxes import Box
from tournament.printing.codes import draw_qr
from tournament.printing.document import Document
from tournament.printing.fitting import LEADING, SHRINK, fit, wrap
from tournament.printing.flyer_words import Code, cap_words, flyer_code, play_words
from tournament.printing.ornament import draw_aces, draw_border, draw_flourish
from tournament.printing.pen import BLACK, FAINT, QUIET, WHITE, Align
from tournament.subjects.money.terms import terms_of

LARGEST = 1.4  # times the sizes below, on a flyer with little to say
SMALLEST_CODE = 108  # an inch and a half
MOST_PRIZES = 6
MOST_AIR = 34  # between two parts, besides their own margins


class Part(NamedTuple):
    height: float
    draw: Callable[[Box], None]


def draw_flyer(document: Document) -> None:
    room = draw_border(document, document.bare_page()).inset(24, 18)
    flyer = Flyer(document, room.width)
    while sum(part.height for part in flyer.parts()) > room.height and flyer.zoom > 0.3:
        flyer.zoom *= SHRINK
    parts = flyer.parts()
    filled = sum(part.height for part in parts)
    air = min(MOST_AIR, (room.height - filled) / len(parts))
    _stacked(parts, air).draw(room.centered(room.width, filled + air * (len(parts) - 1)))


def _stacked(parts: list[Part], gap: float = 0) -> Part:
    parts = [part for part in parts if part.height]

    def draw(box: Box) -> None:
        for part in parts:
            strip, box = box.cut_top(part.height, gap)
            part.draw(strip)

    return Part(sum(part.height for part in parts) + gap * max(0, len(parts) - 1), draw)


def _padded(part: Part, ends: float) -> Part:
    return Part(part.height and part.height + 2 * ends, lambda box: part.draw(box.inset(0, ends)))


class Flyer:
    def __init__(self, document: Document, width: float) -> None:
        self.pen, self.event, self.width, self.zoom = document, document.event, width, LARGEST
        self.terms, self.code, self.play = (
            terms_of(self.event),
            flyer_code(self.event),
            play_words(self.event),
        )

    def parts(self) -> list[Part]:
        """From the top down, less those with nothing to say."""
        aces = Part(84 * self.zoom, lambda box: draw_aces(self.pen, box))
        parts = [aces, self._title(), self._when_and_where(), self._play(), self._money()]
        parts += [self._sign_up(self.code)] if self.code else []
        return [_padded(part, 5 * self.zoom) for part in parts if part.height]

    def _words(
        self,
        text: str,
        size: float,
        width: float = 0,
        *,
        lines: int = 0,
        bold: bool = False,
        gray: float = BLACK,
        align: Align = "center",
    ) -> Part:
        """Text that wraps. With `lines`, it is made smaller if it would take more than so many."""
        size, width = max(self.pen.smallest, size * self.zoom), width or self.width
        if not lines and len(broken := wrap(text, width, size, bold)) > 1:
            rows = [
                self._words(row, size / self.zoom, width, lines=1, bold=bold, gray=gray, align=align)
                for row in broken
            ]
            return _stacked(rows)
        tallest = max((lines or 1) * size * LEADING, self.pen.needs(text, width, bold))
        size, broken = fit(text, width, tallest, size, bold, self.pen.smallest)
        return Part(
            len(broken) * size * LEADING if text else 0,
            lambda box: self.pen.text(
                text, box.centered(width, box.height), size, bold=bold, gray=gray, align=align
            ),
        )

    def _title(self) -> Part:
        event = self.event
        season = event.season.name if event.season else ""
        return _stacked(
            [
                self._words(
                    "" if season.casefold() in event.name.casefold() else season, 20, lines=2, bold=True
                ),
                self._words(event.name, 46, self.width - 24, lines=2, bold=True),
                self._words(event.hosted_by, 16, lines=2, gray=QUIET),
            ]
        )

    def _when_and_where(self) -> Part:
        event, width = self.event, self.width - 24
        day, hour = event.from_day + date_words(event.date), time_words(event.start_time)
        when = _stacked(
            [
                self._words(day, 28, width, lines=1, bold=True, gray=WHITE),
                self._words(hour and f"First deal at {hour}", 19, width, lines=1, bold=True, gray=WHITE),
            ]
        )
        when = _padded(when, 9 * self.zoom)

        def band(box: Box) -> None:
            self.pen.fill(box, BLACK, radius=10)
            when.draw(box)

        flourish = Part(20 * self.zoom, lambda box: draw_flourish(self.pen, box))
        hall, _, address = event.venue.partition(", ")
        venue = _stacked([self._words(hall, 21, lines=2, bold=True), self._words(address, 15, lines=2)])
        return _stacked([Part(when.height, band) if when.height else flourish, venue], 8 * self.zoom)

    def _play(self) -> Part:
        cap = "" if self.code else cap_words(self.event)
        return _stacked(
            [
                self._words(dotted(self.event.rules.game.name, cap), 16, bold=True),
                self._words(self.play, 13.5, self.width * 0.8),
            ],
            2,
        )

    def _money(self) -> Part:
        """The entry and the prizes, side by side."""
        entry, prizes = self.terms.entry, [f"{what_for}: {what}" for what_for, what in self.terms.prizes]
        if len(prizes) > MOST_PRIZES:
            prizes[MOST_PRIZES - 1 :] = [f"and {len(prizes) - MOST_PRIZES + 1} more prizes"]
        lists = {"ENTRY": [*entry, *filter(None, [self.terms.boston_pot])], "PRIZES": prizes}
        lists = {heading: items for heading, items in lists.items() if items}
        if not lists:
            return _stacked([])
        width = (self.width - 24) / 2 if len(lists) == 2 else self.width * 0.75
        columns = [self._list(heading, items, width) for heading, items in lists.items()]

        def draw(box: Box) -> None:
            for column, place in zip(columns, box.columns(*[1] * len(columns), gap=24), strict=True):
                column.draw(place.centered(width, place.height))

        return Part(max(column.height for column in columns), draw)

    def _list(self, heading: str, items: list[str], width: float) -> Part:
        """The first item leads, in bold."""
        rule = Part(2, lambda box: self.pen.underline(box, 0.8, FAINT))
        head = _stacked([self._words(heading, 12, width, bold=True, gray=QUIET), rule])
        lines = [self._words(item, 13.5, width, bold=not place) for place, item in enumerate(items)]
        return _stacked([head, *lines], 3 * self.zoom)

    def _sign_up(self, code: Code) -> Part:
        side = max(SMALLEST_CODE, min(150, 132 * self.zoom))
        width = self.width - side - 28
        words = _stacked(
            [
                self._words(code.heading, 24, width, lines=1, bold=True, align="left"),
                self._words(code.how, 12.5, width, align="left"),
                self._words(code.url, 13.5, width, lines=2, bold=True, align="left"),
                self._words(cap_words(self.event) and f"{cap_words(self.event)}.", 12.5, width, align="left"),
            ],
            3 * self.zoom,
        )

        def draw(box: Box) -> None:
            self.pen.frame(box, 1.6, radius=10)
            square, rest = box.inset(6, 6).cut_left(side, gap=6)
            draw_qr(self.pen, code.url, square.centered(side, side))
            words.draw(rest._replace(width=width).centered(width, words.height))

        return Part(max(side, words.height) + 12, draw)
