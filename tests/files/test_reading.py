import io
import tracemalloc
import zipfile
from dataclasses import replace
from datetime import date

import pytest

from tests.files.saving import FIXTURES, WAYS, as_text, as_workbook, rows_of
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.files.grids.reading import read_path
from tournament.files.play.draws import read_draw
from tournament.files.play.sheets import read_sheets
from tournament.files.rosters.reader import read_roster

READERS = {
    "teams": lambda data: [(row.signup, row.misgivings) for row in read_roster(data).rows],
    "draw": lambda data: [replace(row, row=0) for row in read_draw(data).rows],
    "sheets": lambda data: [replace(sheet, row=0, rows=()) for sheet in read_sheets(data).sheets],
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", READERS)
def test_every_way_of_saving_gives_the_same_result(kind, way):
    path = FIXTURES / f"made-up-{kind}.csv"
    expected = READERS[kind](path.read_bytes())
    assert len(expected) == 6
    assert READERS[kind](WAYS[way](rows_of(path))) == expected


def test_one_workbook_can_hold_all_three_files():
    paths = {kind: FIXTURES / f"made-up-{kind}.csv" for kind in READERS}
    workbook = as_workbook(**{kind.title(): rows_of(path) for kind, path in paths.items()})
    for kind, read in READERS.items():
        assert read(workbook) == read(paths[kind].read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_settles_the_encoding_of_a_list_full_of_symbols(encoding):
    names = ["Aces™", "✓✓", "\ue080 −4", "♠♥"]
    assert [
        row.signup.name for row in read_roster("\n".join(["team", *names]).encode(encoding)).rows
    ] == names


@pytest.mark.parametrize("mixed", [b"", "Café,Cy Dow,Di Fox\n".encode("cp1252")])
def test_a_name_is_read_rightly_or_held_up_as_garbled(mixed):
    first, *others = read_roster("team,player_1,player_2\nQueens™,Leon Ray,Ann Nash\n".encode() + mixed).rows
    assert first.signup.name == "Queens™" or "may be “Queens™”" in first.misgivings[0]
    assert [(row.signup.name, row.misgivings) for row in others] == [("Café", ())] * bool(mixed)


def test_quotes_round_a_nickname_are_kept():
    (row,) = read_roster(b'player_1,player_2\n"Big" Al Jones, "Hayes, ""Doc"" Jr." \n').rows
    assert (row.signup.player_1, row.signup.player_2) == ('"Big" Al Jones', 'Hayes, "Doc" Jr.')


DRAW = [["round", "team_a", "team_b"], [1, 2, 3]]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b" \n,,\n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "old Excel"),
        (b"PK\x03\x04 and no more", "damaged"),
        (as_text(DRAW, encoding="utf-16") + b"\x81", "damaged, or is not text.*CSV UTF-8"),
        (as_text(DRAW) + b'1,"4,5\n1,6,7\n', "Row 3 opens a quotation mark"),
        (b"1,2,3\n", "row 1 reads “1, 2, 3”.*level, round"),
        (b"round,team_a,team_b,Round\n1,2,3,4", "columns A and D are both headed as round"),
        (as_workbook(One=DRAW, Two=[DRAW[0], [2, 3, 4]]), "“One” and “Two”.*Rename"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, words):
    with pytest.raises(Unreadable, match=words):
        read_draw(data)


@pytest.mark.parametrize(
    ("cell", "words"),
    [(date(2026, 3, 4), "turned into a date"), ("=A2+1", "never worked out"), ("#REF!", "spreadsheet error")],
)
def test_a_spoilt_cell_matters_only_in_a_column_that_is_read(cell, words):
    with pytest.raises(Refused, match=f"Row 2: team_b .*{words}"):
        read_draw(as_workbook(Draw=[DRAW[0], [1, 2, cell]]))
    assert read_draw(as_workbook(Draw=[[*DRAW[0], "when"], [1, 2, 3, cell]])).ignored == ["when"]


def test_a_missing_file_is_unreadable(tmp_path):
    with pytest.raises(Unreadable, match="Cannot read"):
        read_path(tmp_path / "nothing.csv")


def _swollen_workbook(padding):
    file = io.BytesIO(as_workbook(Draw=DRAW))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", padding)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"x" * (limits.FILE_BYTES + 1), "larger than 20 MB"),
        (lambda: _swollen_workbook(b" " * limits.FILE_BYTES), "Unpacked.*20 MB"),
        (lambda: _swollen_workbook(b"<sheetData><row>" + b"<c/>" * 300_000), "1,000 columns"),
        (lambda: b"team\n" + b"x\n" * 500_000, "more than 10,240 rows"),
        (lambda: b"," * 2_000_000, "Row 1 is longer"),
        (lambda: b"team" + b",x" * 2000, "1,000 columns"),
    ],
    ids=["bytes", "unpacked", "xlsx row", "rows", "one row", "columns"],
)
def test_past_a_limit_the_refusal_takes_little_memory(make, words):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(Unreadable, match=words):
            read_roster(data)
        assert tracemalloc.get_traced_memory()[1] < 10 * 2**20
    finally:
        tracemalloc.stop()
