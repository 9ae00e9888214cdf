import io
import json
from decimal import Decimal

from openpyxl import load_workbook

from tournament.files.grids.writing import Sheet, write_table, write_workbook

SHEET = Sheet("Teams", ["team", "points"], [["=Kings", -4], ["-4", 0], ["@Đặng, Jr.", None]])


def test_csv_guards_formulas_and_leaves_numbers_alone():
    assert (
        write_table(SHEET, "csv").decode()
        == "\ufeffteam,points\r\n'=Kings,-4\r\n'-4,0\r\n\"'@Đặng, Jr.\",\r\n"
    )


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers():
    page = load_workbook(io.BytesIO(write_table(SHEET, "xlsx"))).active
    assert list(page.values) == [("team", "points"), ("=Kings", -4), ("-4", 0), ("@Đặng, Jr.", None)]
    assert [cell.data_type for cell in page[2]] == ["s", "n"]


def test_json_has_no_guard():
    assert json.loads(write_table(SHEET, "json"))[0] == {"team": "=Kings", "points": -4}


def test_any_titles_make_a_workbook_that_excel_opens():
    sheets = [
        Sheet(title, ["sum"], [[Decimal("12.50")]]) for title in ("A/B?", "a b", "x" * 40, "x" * 41, "'")
    ]
    workbook = load_workbook(io.BytesIO(write_workbook(sheets)))
    assert workbook.sheetnames == ["A B", "a b 2", "x" * 31, "x" * 26 + " 2", "Sheet"]
    assert (workbook.active["A2"].value, workbook.active["A2"].number_format) == (12.5, "0.00")
