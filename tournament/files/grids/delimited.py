"""Text to rows.

The `csv` module is not used to read: it drops the quotes of `"Big" Al Jones` or refuses the line,
and one quote left open makes it swallow the rows that follow.
"""

import re
import sys
from collections.abc import Iterator
from functools import lru_cache

from tournament.base.errors import Unreadable
from tournament.files.grids.cells import SPREADSHEET_ERROR, Row, error_doubt, tidy, unguarded

SEPARATORS = ("\t", ";", ",", "|")
WHOLE_LINES = "\n"  # as a separator: a row is one cell
_LONGEST_ROW = 100_000
_LINE = re.compile(r"[^\n]*+")
_EMPTY_LINES = re.compile(r"\n*+")


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """Every row but the empty lines, read only as far as the caller goes."""
    cell = re.compile(rf' *+=?"((?:[^"]++|"")*+)" *+(?=[{separator}\n]|\Z)|([^{separator}\n]*+)')
    position = number = 0
    while True:
        start = _end_of(_EMPTY_LINES, text, position)
        if start >= len(text):
            return
        number += start - position + (position == 0)
        position = _end_of(_LINE, text, start)
        _require_short(number, position - start)
        line = text[start:position]
        if '"' in line:
            cells, position = _quoted_cells(text, start, cell, number)
        else:
            cells = line.split(separator)
        read = [*map(_read_cell, cells)]
        doubts = {at: doubt for at, (_, doubt) in enumerate(read) if doubt}
        yield Row(number, [said for said, _ in read], doubts)


@lru_cache(maxsize=4096)  # a long file says the same few things over and over
def _read_cell(written: str) -> tuple[str, str]:
    """What the cell says, and any doubt about it."""
    text = tidy(written)
    return sys.intern(unguarded(text)), error_doubt(text) if SPREADSHEET_ERROR.match(text) else ""


def _end_of(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def _require_short(number: int, length: int) -> None:
    if length > _LONGEST_ROW:
        raise Unreadable(
            f"Row {number} is longer than {_LONGEST_ROW:,} letters. Check that this is the right file."
        )


def _quoted_cells(text: str, start: int, cell: re.Pattern[str], number: int) -> tuple[list[str], int]:
    """The cells of the row that begins at `start`, and where it ends."""
    cells: list[str] = []
    position = start
    while match := cell.match(text, position):
        position = match.end()
        _require_short(number, position - start)
        inside, bare = match.groups()
        if bare and bare.lstrip().startswith('"') and bare.count('"') == 1:
            raise Unreadable(
                f'Row {number} opens a quotation mark (") and never closes it. Close it or take it out.'
            )
        cells.append(bare if inside is None else inside.replace('""', '"'))
        if text[position : position + 1] in ("", "\n"):
            break
        position += 1
    return cells, position
