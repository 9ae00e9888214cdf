"""Score sheets: two to a page where the game's hands allow it, and on more than one where the rows need it."""

from collections.abc import Iterator, Sequence
from functools import partial

from tournament.models import Level
from tournament.printing.document import Document
from tournament.printing.pairings import Pairing
from tournament.printing.pen import FAINT, QUIET
from tournament.printing.sheet_form import Part, draw_form
from tournament.printing.sheet_head import (
    draw_badges,
    draw_number,
    draw_side,
    name_and_day,
    next_round,
    piles,
)
from tournament.printing.sheet_layout import Layout, Sheets, Words
from tournament.subjects.draws.stored import StoredDraw


def draw_sheets(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    """Each round starts a page, so that its sheets can be cut and handed out as one pile."""
    for tables, pile in piles(document, level, pairings):
        for index, sheet in _empty_sheets(document, Sheets(document, pile), pile):
            _fill_in(document, sheet, pile[index], tables[index])


def draw_sheets_ahead(document: Document, level: Level) -> None:
    """For the rounds that the room plays before they are drawn: a sheet for each table, to write the teams on."""
    draw = StoredDraw(level)
    tables = draw.format.tables_ahead(draw)
    for number in range(draw.rounds_drawn + 1, draw.format.rounds_for(draw) + 1) if tables else ():
        moves = draw.format.moves(draw, number, tables)
        title = f"{level} · Round {number}"
        pile = [
            Words(name_and_day(document, draw, number), title, move=next_round(moves.get(table, ())))
            for table in tables
        ]
        for index, sheet in _empty_sheets(document, Sheets(document, pile), pile):
            _draw_place(document, sheet, pile[index], tables[index])
            desk = sheet.barcode._replace(height=sheet.table.height).cut_left(12)[1]
            advice = f"Desk: after all of round {number - 1}, pick this table on the board. Check its teams."
            document.text(advice, desk, 11, gray=QUIET)
            for who, place in zip(("stayed at", "came to"), sheet.teams, strict=True):
                document.signature(
                    f"The team that {who} this table: number and name", sheet.name_in(place), 8
                )


def draw_blank_sheets(document: Document) -> None:
    """Draws a page of blank sheets, or one sheet's pages. The director copies each one's number from the draw."""
    blank = Words(document.name_and_date)
    sheets = Sheets(document, [blank])
    for _, sheet in _empty_sheets(document, sheets, [blank] * len(sheets.paper.places)):
        level, round_number = sheet.round.columns(2, 1, gap=10)
        document.signature("Level", level, 8)
        document.signature("Round", round_number, 8)
        document.signature(
            "Sheet number, from the director", sheet.barcode._replace(height=50).cut_left(12)[1], 8
        )
        for place in sheet.teams:
            document.signature(
                document.event.words("[Team number, name and players|Both players' numbers and names]"),
                sheet.name_in(place),
                8,
            )


def _empty_sheets(document: Document, sheets: Sheets, pile: Sequence[Words]) -> Iterator[tuple[int, Layout]]:
    """Draws one empty page of a sheet after another, and waits at each for it to be filled in."""
    places, landscape, scale = sheets.paper
    pages = [(index, part) for index, words in enumerate(pile) for part in sheets.parts(words)]
    for count, (index, part) in enumerate(pages):
        if count % len(places) == 0:
            paper = document.bare_page(landscape=landscape)
            if len(places) == 2:
                document.line((0, paper.middle), (paper.right, paper.middle), gray=FAINT, dashed=True)
        place, sheet = places[count % len(places)], sheets.layout(pile[index])
        shape = (*sheet.form, sheet.table.height, part.rows.start, part.rows.stop)
        with document.moved(place.x, place.y, scale):
            name = "sheet" + "x".join(f"{each * 10:.0f}" for each in shape)
            document.stamp(name, sheet.whole, partial(_draw_empty, document, sheet, part))
            document.text(pile[index].event, sheet.event, 12, bold=True, gray=QUIET)
            yield index, sheet


def _draw_empty(document: Document, sheet: Layout, part: Part) -> None:
    document.frame(sheet.table, 1.6, radius=6)
    document.text("Table", sheet.table_label, 10, bold=True, align="center")
    draw_badges(document, sheet.teams)
    draw_form(document, document.event.rules, sheet.form, part, document.event.words)


def _draw_place(document: Document, sheet: Layout, words: Words, table: int | None) -> None:
    document.text(table, sheet.table_number, 30, bold=True, align="center")
    document.text(words.round, sheet.round, 20, bold=True)
    document.text(words.move, sheet.move, 13, bold=True, align="center", valign="bottom")


def _fill_in(document: Document, sheet: Layout, words: Words, pairing: Pairing) -> None:
    assert pairing.number
    _draw_place(document, sheet, words, pairing.table)
    draw_number(document, pairing.number, sheet.barcode, sheet.number)
    for side, place in zip(pairing.sides, sheet.teams, strict=True):
        draw_side(document, side, sheet.name_in(place))
