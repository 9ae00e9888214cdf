"""Writing tables as CSV, xlsx and JSON, so that text stays text and a number stays a number."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from tournament.files.grids.cells import needs_guard

Cell = str | int | float | Decimal | None
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Sheet:
    """A table to write. None is an empty cell, and a Decimal is a sum of money."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def write_table(sheet: Sheet, file_format: str) -> bytes:
    if file_format == "xlsx":
        return write_workbook([sheet])
    return {"csv": _csv, "json": _json}[file_format](sheet)


def _csv(sheet: Sheet) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows(
        ["'" + cell if isinstance(cell, str) and needs_guard(cell) else cell for cell in row]
        for row in (sheet.header, *sheet.rows)
    )
    return text.getvalue().encode("utf-8-sig")


def _json(sheet: Sheet) -> bytes:
    records = [dict(zip(sheet.header, row, strict=True)) for row in sheet.rows]
    return (json.dumps(records, ensure_ascii=False, indent=1, default=float) + "\n").encode()


def write_workbook(sheets: Iterable[Sheet]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    for sheet in sheets:
        page = workbook.create_sheet(_free_title(sheet.title, workbook.sheetnames))
        page.freeze_panes = "A2"
        page.print_title_rows = "1:1"
        for at in range(len(sheet.header)):
            longest = max(len(str(row[at] or "")) for row in (sheet.header, *sheet.rows) if at < len(row))
            page.column_dimensions[get_column_letter(at + 1)].width = min(longest + 3, 60)
        headings = [_cell(page, heading) for heading in sheet.header]
        for heading in headings:
            heading.font = Font(name="Calibri", size=11, bold=True)
        page.append(headings)
        for row in sheet.rows:
            page.append([None if value in (None, "") else _cell(page, value) for value in row])
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _cell(page: Any, value: Cell) -> Any:
    from openpyxl.cell import WriteOnlyCell

    if isinstance(value, str):
        text = _NOT_IN_XML.sub("", value)
        cell = WriteOnlyCell(page, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))  # Excel's own escape
        cell.data_type = "s"
        if needs_guard(text):
            cell.quotePrefix = True  # still text after someone edits the cell
        return cell
    cell = WriteOnlyCell(page, float(value) if isinstance(value, Decimal) else value)
    if isinstance(value, Decimal):
        cell.number_format = "0.00"
    return cell


def _free_title(title: str, taken: Sequence[str]) -> str:
    """Excel wants at most 31 letters, none of []:*?/\\, and no two titles alike."""
    plain = " ".join(re.sub(r"[\[\]:*?/\\]", " ", _NOT_IN_XML.sub("", title)).split())
    title = plain = plain[:31].strip("' ") or "Sheet"
    count = 1
    while title.casefold() in {name.casefold() for name in taken}:
        count += 1
        title = f"{plain[:26]} {count}"
    return title
