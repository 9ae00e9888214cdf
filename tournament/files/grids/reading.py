"""The one way from a file's bytes to its rows, within the stated limits."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO

import charset_normalizer

from tournament.base import limits
from tournament.base.errors import Unreadable
from tournament.files.grids.cells import Row
from tournament.files.grids.delimited import SEPARATORS, WHOLE_LINES, split_rows
from tournament.files.grids.refusals import SAVE_AGAIN, past_limit
from tournament.files.grids.workbooks import worksheets

TOP_ROWS = 60  # how far down the headings may stand
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_RULED_LINE = re.compile(r"```\w*|[-=_*]{3,}|[,;]+")  # between or round the rows, and not one of them
_OTHER_FORMATS = (
    (rb"\xd0\xcf\x11\xe0", "an old Excel or Word file, or a workbook with a password"),
    (rb"%PDF-", "a PDF"),
    (rb"\x89PNG|\xff\xd8\xff", "a picture"),
    (rb"\{\\rtf", "a rich text document"),
    (rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|table)", "a web page"),
    (rb'(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{\s*"', "JSON"),
)


@dataclass(frozen=True)
class Grid:
    """The rows of a worksheet, which has a title, or of a text file, which has a separator."""

    rows: list[Row]
    title: str = ""
    separator: str = ""


def read_path(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return read_upload(file)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Unreadable(f"Cannot read {path}: {reason}. Check the file's name and folder.") from error


def read_upload(file: IO[bytes]) -> bytes:
    return _within_limit(file.read(limits.FILE_BYTES + 1))


def read_grids(data: bytes, headings_in: Callable[[Row], int], most_rows: int) -> list[Grid]:
    """A grid for each worksheet that holds anything, or one for a text file.

    `headings_in` counts the headings that the caller knows in a row, which tells the separator.
    """
    _within_limit(data)
    for start, what in _OTHER_FORMATS:
        if re.match(start, data[:200]):
            raise Unreadable(f"This is {what}, which cannot be imported. {SAVE_AGAIN}")
    budget = _Budget(most_rows)
    if data.startswith(b"PK\x03\x04"):
        grids = [Grid(list(budget.filled(rows)), title=title) for title, rows in worksheets(data)]
    else:
        text, separator = _text_and_separator(_text(data), headings_in)
        grids = [Grid(list(budget.filled(split_rows(text, separator))), separator=separator)]
    if not any(grid.rows for grid in grids):
        raise Unreadable("The file is empty. Check that it is the right one, and that it was saved.")
    return [grid for grid in grids if grid.rows]


def _text(data: bytes) -> str:
    # At the usual threshold, a short list with a few symbols is too messy even for its own byte-order mark.
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None:
        raise Unreadable(
            f"The file is damaged, or is not text in UTF-8, UTF-16 or Windows-1252. {SAVE_AGAIN}"
        )
    return str(text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _within_limit(data: bytes) -> bytes:
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(
            f"The file is larger than {limits.FILE_BYTES // 2**20} MB, the limit. "
            "Copy the rows that you need into a new file."
        )
    return data


class _Budget:
    """Stops the reading at the first row past a limit, so that a huge file costs little."""

    def __init__(self, most_rows: int) -> None:
        self.most_rows = most_rows
        self.cells = 0

    def filled(self, rows: Iterable[Row]) -> Iterator[Row]:
        kept = 0
        for row in rows:
            filled = any(row.cells) and not all(_RULED_LINE.fullmatch(cell) for cell in row.cells if cell)
            kept += filled
            self.cells += max(len(row.cells), 10)
            if kept > self.most_rows:
                raise past_limit(f"{self.most_rows:,} rows")
            if self.cells > limits.FILE_CELLS:
                raise past_limit(f"{limits.FILE_CELLS:,} cells")
            if any(row.cells[limits.FILE_COLUMNS :]):
                raise past_limit(f"{limits.FILE_COLUMNS:,} columns")
            if filled:
                yield row


def _text_and_separator(text: str, headings_in: Callable[[Row], int]) -> tuple[str, str]:
    """The separator that shows the most known headings, and failing that parts the most rows."""
    if stated := re.match(r'(?i)"?sep=([\t;,|])"?[\t;,|]*(?=\n)', text):
        return text[stated.end() :], stated[1]

    def merit(separator: str) -> tuple[int, float]:
        rows: list[Row] = []
        with suppress(Unreadable):  # judged by the rows above the fault, which the real reading reports
            rows.extend(islice(split_rows(text, separator), 4 * TOP_ROWS))
        rows = [row for row in rows if any(row.cells)]
        headings = max(map(headings_in, rows[:TOP_ROWS]), default=0)
        if separator == WHOLE_LINES:
            return headings, len(rows) / 2 - 0.1
        return headings, sum(len(row.cells) > 1 for row in rows)

    return text, max((*SEPARATORS, WHOLE_LINES), key=merit)
