"""The bracket's pages: one if every name can be read on it, and else numbered parts. Only public results appear."""

from itertools import pairwise
from typing import NamedTuple

from scoring.standings.ranking import TeamCard
from tournament.base.wording import dotted
from tournament.formats import FORMATS
from tournament.models import Level
from tournament.printing.boxes import Box
from tournament.printing.bracket.champion import ChampionPanel
from tournament.printing.bracket.panels import HEAVY, Ends
from tournament.printing.bracket.parts import Part, columns_for, fit_together, into_parts, panels_of
from tournament.printing.document import Document
from tournament.printing.fitting import height_of
from tournament.printing.pen import BLACK, FAINT, QUIET, Pen
from tournament.printing.suits import draw_suits
from tournament.subjects.standings.bracket import Bracket, bracket

EDGE = 22
ROOMY = 1.25  # a page with room to spare is drawn this many times as large
KEY = "Each posted level shows a team's place, [its|their] rounds won and lost, and [its|their] points."


class Surround(NamedTuple):
    """Where the border, the titles and the key go, and the room that they leave."""

    border: Box
    title: Box
    under: Box
    body: Box
    foot: Box

    def room(self, zoom: float) -> Box:
        """The body, to panels that are drawn this many times as large."""
        return Box(0, 0, self.body.width / zoom, self.body.height / zoom)


class BracketPages:
    def __init__(self, document: Document) -> None:
        self.document, self.day = document, bracket(document.event)
        event = document.event
        self.state = dotted(event.rules.game.name, event.when_and_where, _where_the_day_stands(self.day))
        is_ranked = any(FORMATS[stage.level.format].ranks_by_totals for stage in self.day.stages)
        key = KEY.replace("posted ", "") if any(stage.so_far for stage in self.day.stages) else KEY
        self.key = event.words(key * is_ranked + " The teams and scores are made up." * event.made_up)
        self.page = self.surround(document.paper(landscape=True).inset(EDGE, EDGE))
        self.room = self.page.room(document.scale)

    def surround(self, border: Box) -> Surround:
        inside, smallest = border.inset(14, 10), self.document.smallest
        name = height_of(self.document.event.name, _title_cells(inside)[1].width, smallest, bold=True)
        title, body = inside.cut_top(max(36, name))
        under, body = body.cut_top(max(15, height_of(self.state, body.width, smallest)), gap=7)
        body, foot = body.cut_bottom(height_of(self.key, body.width, smallest), gap=4)
        return Surround(border, title, under, body, foot)

    def draw_on_a_page(self, parts: list[Part], index: int) -> None:
        self.document.bare_page(landscape=True)
        zoom = self.document.scale
        zoom *= ROOMY if fit_together(parts[index], self.page.room(zoom * ROOMY)) else 1
        self.draw(parts, index, self.page, zoom)

    def draw(self, parts: list[Part], index: int, around: Surround, zoom: float) -> None:
        pen = self.document
        self._draw_surround(around, index + 1, len(parts))
        where = {match: n for n, part in enumerate(parts, 1) for panel in part for match in panel.matches()}
        with pen.moved(around.body.x, around.body.y, zoom):
            ends: list[Ends] = []
            for panel, column in zip(parts[index], columns_for(parts[index], around.room(zoom)), strict=True):
                panel.heading.draw(pen, column)
                body = panel.heading.room_under(column)
                if ends and isinstance(panel, ChampionPanel):
                    body = panel.even_with(body, ends[-1].box.middle)
                ends.append(panel.draw(pen, body, where))
            for before, after in pairwise(ends):
                _join(pen, before, after, self.day.champion)

    def _draw_surround(self, around: Surround, number: int, count: int) -> None:
        pen = self.document
        pen.frame(around.border, 2.2, radius=10)
        pen.frame(around.border.inset(4, 4), 0.5, radius=7)
        left, name, right = _title_cells(around.title)
        pen.text(pen.event.name, name, 30, bold=True, align="center")
        draw_suits(pen, left.centered(78, 17))
        if count == 1:
            draw_suits(pen, right.centered(78, 17))
        else:
            label = right.centered(right.width, 24)
            pen.frame(label, 1.4, radius=12)
            pen.text(f"Part {number} of {count}", label.inset(5), 15, bold=True, align="center")
        pen.text(self.state, around.under, 11.5, align="center", gray=QUIET)
        pen.text(self.key, around.foot, 8, align="center", gray=QUIET)


def draw_bracket(document: Document) -> None:
    """Draws the bracket on landscape pages of its own."""
    pages = BracketPages(document)
    parts = into_parts(panels_of(pages.day, pages.room), pages.room, pages.room)
    for index in range(len(parts)):
        pages.draw_on_a_page(parts, index)


def _title_cells(box: Box) -> list[Box]:
    return box.columns(1, 4.6, 1, gap=10)


def _where_the_day_stands(day: Bracket) -> str:
    playing = next((stage.level for stage in day.stages if stage.level.state == Level.State.PLAYING), None)
    if playing:
        return f"Now playing: {playing}" if playing.rounds.exists() else f"Next: {playing}"
    return (
        "A tie is still to be settled" if any(stage.level.stale for stage in day.stages) else "Final results"
    )


def _join(pen: Pen, before: Ends, after: Ends, champion: TeamCard | None) -> None:
    """Gathers the teams that go on, and deals them to the next column. The champion's way is heavy."""
    left, right = before.box.right, after.box.x
    spine = (left + right) / 2
    weight, gray = (0.8, BLACK) if after.entering else (0.6, FAINT)
    heights = [*before.exits, *after.entries]
    pen.line((spine, min(heights)), (spine, max(heights)), weight=weight, gray=gray)
    for edge, stubs in ((left, before.exits), (right, after.entries)):
        for y in stubs:
            pen.line((edge, y), (spine, y), weight=weight, gray=gray)
    if champion and champion.number in before.leaving and champion.number in after.entering:
        start, end = before.leaving[champion.number], after.entering[champion.number]
        pen.line((left, start), (spine, start), (spine, end), (right, end), weight=HEAVY)
