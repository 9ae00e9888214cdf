"""An xlsx workbook to rows."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, pairwise
from typing import Any

from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.files.grids.cells import Row, error_doubt, tidy, unguarded
from tournament.files.grids.refusals import SAVE_AGAIN, past_limit

_LAST_ROW = 1_048_576  # Excel's own
_LONGEST_ROW = 2**20  # in bytes of XML
_MOST_TAGS = 4 * limits.FILE_ROWS


def worksheets(data: bytes) -> Iterator[tuple[str, Iterator[Row]]]:
    """The title and rows of each worksheet that is not hidden."""
    with _damage_refused():
        import openpyxl

        has_formulas = _look_inside(data)
        values = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        # A formula that was never worked out looks empty among the values, so it takes a second reading.
        written = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
            if has_formulas
            else None
        )
        shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    for sheet in shown:
        yield sheet.title, _rows(sheet, written[sheet.title] if written else None)


@contextmanager
def _damage_refused() -> Iterator[None]:
    """Damage surfaces from openpyxl, zipfile and the XML parser as almost any exception."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refused:
        raise
    except Exception as error:
        raise Unreadable(f"The file is damaged, or is not an .xlsx workbook. {SAVE_AGAIN}") from error


def _look_inside(data: bytes) -> bool:
    """Refuse a workbook that is too big unpacked, before unpacking it. Says whether it has formulas."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.FILE_BYTES:
            raise Unreadable(
                f"Unpacked, the workbook is larger than {limits.FILE_BYTES // 2**20} MB, the limit for a "
                "file. Copy the rows that you need into a new workbook."
            )
        has_formulas = False
        for part in parts:
            with archive.open(part) as stream:
                xml = stream.read(part.file_size)
            if b"sheetData" in xml[:_LONGEST_ROW]:
                _require_modest_rows(xml)
                has_formulas = has_formulas or b"</f>" in xml or b":f>" in xml
            elif xml.count(b"<") > _MOST_TAGS:
                raise past_limit(f"{limits.FILE_ROWS:,} different texts or styles")
    return has_formulas


def _require_modest_rows(xml: bytes) -> None:
    """openpyxl builds a whole row before handing it over, and keeps a trace of every empty one."""
    starts = [row.start() for row in islice(re.finditer(rb"[<:]row\b", xml), _MOST_TAGS)]
    if len(starts) == _MOST_TAGS:
        raise past_limit(f"{limits.FILE_ROWS:,} rows")
    if any(end - start > _LONGEST_ROW for start, end in pairwise([0, *starts, len(xml)])):
        raise past_limit(f"{limits.FILE_COLUMNS:,} columns")


def _rows(sheet: Any, written: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would hide rows
    values, formulas = sheet.iter_rows(), iter(())
    if written is not None:
        written.reset_dimensions()
        formulas = written.iter_rows()
    for number in range(1, _LAST_ROW + 1):
        with _damage_refused():
            cells, as_written = next(values, None), next(formulas, ())
            if cells is None:
                return
            row = _row(number, cells, as_written) if cells else None
        if row:
            yield row


def _row(number: int, cells: tuple[Any, ...], as_written: tuple[Any, ...]) -> Row:
    row = Row(number, [_text(cell) for cell in cells])
    for column, cell in enumerate(cells):
        if cell.data_type == "e":
            row.doubts[column] = error_doubt(row.cells[column])
        elif isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
            row.doubts[column] = (
                f"was turned into a date or time ({row.cells[column]}) by the spreadsheet. "
                "Format the column as text and type it again."
            )
        elif cell.value is None and cell.data_type == "n" and as_written and as_written[column].value:
            row.cells[column] = tidy(str(as_written[column].value))
            row.doubts[column] = (
                "is a formula that was never worked out. Open the file in a spreadsheet and save it, "
                "or type the value itself."
            )
        elif row.cells[column] and cell.font.strike:
            row.doubts[column] = "is struck through. Delete it, or take the line off."
    return row


def _text(cell: Any) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.15g}"
    text = tidy(unescape(str(value)))
    # A cell marked as text has no guard; one that came from our CSV by way of Excel still has it.
    return text if text.startswith("'") and cell.style_array.quotePrefix else unguarded(text)
