"""Scan sheets for a level's tables, one to a page. What differs between tables stays where the reader does not look."""

from collections.abc import Sequence
from functools import partial

from scoring import Rules
from tournament.models import Level
from tournament.printing.boxes import Box
from tournament.printing.codes import barcode_width, draw_square_code
from tournament.printing.document import Document
from tournament.printing.fitting import SLACK
from tournament.printing.fonts import width_of
from tournament.printing.pairings import Pairing
from tournament.printing.pen import BLACK, QUIET, Pen
from tournament.printing.scan.blank import draw_blank
from tournament.printing.scan.form import Code, form_of
from tournament.printing.sheet_head import draw_badges, draw_number, draw_side, piles, rows_for_text
from tournament.printing.sheet_layout import BADGE, Words
from tournament.subjects.draws.sheet_numbers import barcode_text

# Ink in the note box is what keeps the first page from being taken for the whole game.
OUT_OF_ROWS = "Out of rows? Say so in the note box, and use the back."
TABLE = 56  # the width of its box
GAP = 8
ENDS = 12  # the height of the sentence on what ends the game


def draw_scan_sheets(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    form, rules = form_of(document.event), document.event.rules
    for tables, pile in piles(document, level, pairings):
        for table, words in zip(tables, pile, strict=True):
            assert table.number
            document.bare_page(landscape=form.is_wide)
            document.stamp(f"scan{form.key}", form.page, partial(draw_blank, document, form))
            for place, box in enumerate(form.codes):
                draw_square_code(document, str(Code(form, place, table.number)), box)
            _draw_head(document, _draw_ends(document, rules, form.head), table, words)
            _draw_last_line(document, form.last_line, words.move, "" if rules.hands else OUT_OF_ROWS)


def _draw_ends(pen: Pen, rules: Rules, head: Box) -> Box:
    """Says what ends the game before its hands run out, if anything does. Gives the room above."""
    if not (ends := str(rules.ends)):
        return head
    rest, line = head.cut_bottom(ENDS, gap=1)
    in_full = f"{ends} {rules.ends.raise_in_words}".strip()
    pen.text(in_full if pen.needs(in_full, line.width) <= line.height else ends, line, 10)
    return rest


def _draw_head(pen: Pen, head: Box, pairing: Pairing, words: Words) -> None:
    assert pairing.number
    top, teams = head.inset(1, 1).rows(1, 1.05, gap=3)
    table, top = top.cut_left(TABLE, gap=GAP)
    label, number = table.inset(3, 1).cut_top(11, gap=-3)
    pen.frame(table, 1.6, radius=6)
    pen.text("Table", label, 9, bold=True, align="center")
    pen.text(pairing.table, number, 26, bold=True, align="center")

    titles, code = top.cut_right(barcode_width(barcode_text(pairing.number)))
    draw_number(pen, pairing.number, *code.cut_bottom(14))
    needs = [pen.needs(text, titles.width, bold=True) for text in (words.event, words.round)]
    event, round_name = rows_for_text(pen, titles, needs, 2, 3)
    _draw_title(pen, words.event, event, 12, QUIET)
    _draw_title(pen, words.round, round_name, 20, BLACK)

    places = teams.columns(1, 1, gap=GAP)
    draw_badges(pen, places)
    for side, place in zip(pairing.sides, places, strict=True):
        draw_side(pen, side, place.cut_left(BADGE)[1].inset(5, 1))


def _draw_title(pen: Pen, text: str, box: Box, size: float, gray: float) -> None:
    """A name that is too long is cut, and the day or the round after it is kept."""
    name, dot, last = text.rpartition(" · ")
    while name and pen.needs(text, box.width, bold=True) > box.height + SLACK:
        name = name[:-4]
        text = f"{name}…{dot}{last}"
    pen.text(text, box, size, bold=True, gray=gray)


def _draw_last_line(pen: Pen, line: Box, move: str, advice: str) -> None:
    """Where there is not room for both, where to go next matters more."""
    widths = width_of(move, bold=True), width_of(advice)
    if move and advice and sum(widths) * pen.smallest < line.width - GAP:
        left, right = line.columns(*widths, gap=GAP)
        pen.text(move, left, 10, bold=True)
        pen.text(advice, right, 10, align="right")
    else:
        pen.text(move or advice, line, 10, bold=bool(move))
