"""Long tables: the heading repeats on every page, and a row grows to hold its text and is never split."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tournament.printing.boxes import Box
from tournament.printing.document import Document
from tournament.printing.fitting import LEADING, height_of
from tournament.printing.pen import BLACK, FAINT, PALE, QUIET, WHITE, Align

PADDING = 4
NOTE = 0.8  # the size of a cell's second line, and of the heading, against the text's
MOST_LINES = 4  # a longer text is set smaller, and at the smallest size takes what it needs


class Column(NamedTuple):
    heading: str
    share: float = 1  # of the width
    align: Align = "left"
    bold: bool = False


class Cell(NamedTuple):
    """For more than plain text: a smaller line under it, or bold type."""

    text: str
    note: str = ""
    bold: bool = False


class Divider(NamedTuple):
    """A black band across the table, such as the cut line."""

    text: str


Row = Sequence[Cell | str | int | None]  # None is an empty cell; 0 is a 0


def draw_table(
    document: Document,
    columns: Sequence[Column],
    rows: Iterable[Row | Divider],
    *,
    size: float = 11,
    row_height: float = 0,
) -> None:
    """Draws a table from where the document has got to. A row is at least `row_height` tall."""
    size *= document.scale
    widths = [box.width for box in _places(columns, document.room)]
    band = size * NOTE * LEADING
    named = zip(columns, widths, strict=True)
    heading_height = max(band, *(document.needs(column.heading, width, True) for column, width in named)) + 6
    headed = False
    for row in rows:
        if isinstance(row, Divider):
            cells, height = (
                [],
                max(band, document.needs(row.text, document.room.width - 2 * PADDING, True)) + 6,
            )
        else:
            cells = [_cell(value, column) for value, column in zip(row, columns, strict=True)]
            needs = [_heights(document, cell, width, size) for cell, width in zip(cells, widths, strict=True)]
            height = max(row_height, max(size * LEADING, *map(sum, needs)) + PADDING)
        if height + (0 if headed else heading_height) > document.room.height:
            document.turn()
            headed = False
        if not headed:
            _draw_heading(document, columns, document.take(heading_height), size * NOTE)
            headed = True
        strip = document.take(height)
        if isinstance(row, Divider):
            document.fill(strip, BLACK)
            document.text(row.text, strip.inset(PADDING), size * NOTE, bold=True, align="center", gray=WHITE)
            continue
        for cell, column, box, need in zip(cells, columns, _places(columns, strip), needs, strict=True):
            _draw_cell(document, cell, column.align, box, need, size)
        document.underline(strip, 0.4, FAINT)
    document.skip(size)


def _places(columns: Sequence[Column], strip: Box) -> list[Box]:
    """Where each column's text goes. What is centered keeps clear of its neighbors with less padding."""
    boxes = strip.columns(*(column.share for column in columns))
    return [
        box.inset(1 if each.align == "center" else PADDING) for each, box in zip(columns, boxes, strict=True)
    ]


def _cell(value: Cell | str | int | None, column: Column) -> Cell:
    if isinstance(value, Cell):
        return value._replace(bold=True) if column.bold else value
    return Cell("" if value is None else str(value), bold=column.bold)


def _heights(document: Document, cell: Cell, width: float, size: float) -> tuple[float, float]:
    """Of its text, and of its note. A figure is set smaller before it is broken over two lines."""
    most = size * LEADING * (MOST_LINES if len(cell.text) > 10 else 1)
    return (
        max(
            min(most, height_of(cell.text, width, size, cell.bold)),
            document.needs(cell.text, width, cell.bold),
        ),
        max(min(most, height_of(cell.note, width, size * NOTE)), document.needs(cell.note, width)),
    )


def _draw_heading(document: Document, columns: Sequence[Column], strip: Box, size: float) -> None:
    document.fill(strip, PALE)
    for column, box in zip(columns, _places(columns, strip), strict=True):
        document.text(column.heading, box, size, bold=True, align=column.align)
    document.underline(strip)


def _draw_cell(
    document: Document, cell: Cell, align: Align, box: Box, heights: tuple[float, float], size: float
) -> None:
    text, note = box.centered(box.width, sum(heights)).cut_top(heights[0])
    document.text(cell.text, text, size, bold=cell.bold, align=align)
    document.text(cell.note, note, size * NOTE, align=align, gray=QUIET)
