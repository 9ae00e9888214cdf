"""The same rows, saved in each of the ways that people save them."""

import csv
import io
from pathlib import Path

from openpyxl import Workbook

FIXTURES = Path(__file__).parents[2] / "fixtures"
ROSTERS = Path(__file__).parent / "rosters"


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8"))))


def as_text(rows, separator=",", end="\n", encoding="utf-8", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, **options).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(hidden=(), **pages):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in pages.items():
        page = workbook.create_sheet(title)
        page.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            page.append(row)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _numbers(rows, change):
    return [[change(cell) if cell.lstrip("-").isdigit() else cell for cell in row] for row in rows]


WAYS = {
    "semicolons": lambda rows: as_text(rows, ";"),
    "tabs": lambda rows: as_text(rows, "\t"),
    "stated separator": lambda rows: b"sep=;\r\n" + as_text(rows, ";"),
    "all quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL),
    "padded": lambda rows: as_text([[f" {cell}\xa0" for cell in row] for row in rows]),
    **{f"line end {end!r}": lambda rows, end=end: as_text(rows, end=end) for end in ("\r\n", "\r", "\r\r\n")},
    **{
        name: lambda rows, name=name: as_text(rows, "\t", "\r\n", name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
    },
    "titles": lambda rows: as_text([["Winter, 2026"], ["Hall B", "Saturday"], [], *rows], ";"),
    "empty rows and columns": lambda rows: as_text(
        [line for row in rows for line in (["", *row, ""], [""] * 3)]
    ),
    "shouted headings": lambda rows: as_text(
        [[cell.upper().replace("_", "  ") for cell in rows[0]], *rows[1:]]
    ),
    "columns reversed": lambda rows: as_text([row[::-1] for row in rows]),
    "headings repeated": lambda rows: as_text([*rows[:3], rows[0], *rows[3:]]),
    "fenced in a message": lambda rows: b"```csv\n" + as_text(rows) + b"```\n",
    "decimal commas": lambda rows: as_text(_numbers(rows, lambda cell: f"{cell},00"), ";"),
    "xlsx of text": lambda rows: as_workbook(Sheet1=rows),
    "xlsx of numbers": lambda rows: as_workbook(Sheet1=_numbers(rows, float)),
    "xlsx of 4.0 as text": lambda rows: as_workbook(Sheet1=_numbers(rows, lambda cell: f"{cell}.0")),
    "xlsx, later worksheet": lambda rows: as_workbook(
        Notes=[["Teams"], ["Bring cards"]], Blank=[], Data=rows
    ),
    "xlsx, old copy hidden": lambda rows: as_workbook(hidden=["Old"], New=rows, Old=rows[:2]),
}
