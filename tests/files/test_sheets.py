import pytest

from scoring import Entry, Hand, rules_for, score_sheet
from tests.files.saving import FIXTURES
from tournament.base.errors import Refused
from tournament.files.play.sheets import read_sheets


def read(text):
    return read_sheets(text.encode("utf-8-sig"))


def test_the_sample_sheets_are_right():
    sheets = read_sheets((FIXTURES / "made-up-sheets.csv").read_bytes()).sheets
    scores = [score_sheet(sheet.entry, rules_for("detroit", {})) for sheet in sheets]
    assert [score.problems for score in scores] == [()] * 6
    assert [(score.points_a, score.points_b, score.winner) for score in scores[:3]] == [
        (17, 15, "A"),
        (10, 9, "A"),
        (0, 19, "B"),
    ]


def test_rows_are_gathered_by_sheet_wherever_they_stand():
    file = read(
        "sheet,points_a,points_b,note,judge\n7,4,0,,x\n8,0,-5,\n\n7,0,4,Time called\n7,5,,tie-break\n"
    )
    seven, eight = file.sheets
    assert (seven.label, seven.row, seven.rows, file.ignored) == ("7", 2, (2, 5, 6), ["judge"])
    assert seven.entry.time_called
    assert [hand.tiebreak for hand in seven.entry.hands] == [False, False, True]
    assert eight.entry == Entry(hands=(Hand(points_a="0", points_b="-5"),))


def test_a_row_that_names_no_sheet_goes_on_with_the_one_above():
    sheets = read("round,team_a,team_b,points_a\n1,3,4,4\n,,,5\n1,5,6,7\n").sheets
    assert [(sheet.team_a, len(sheet.entry.hands)) for sheet in sheets] == [(3, 2), (5, 1)]


def test_a_reason_belongs_to_what_its_row_holds():
    (sheet,) = read("points_a,total_a,reason\n9,,award\n4,,\n,20,as signed\n").sheets
    assert [hand.reason for hand in sheet.entry.hands] == ["award", ""]
    assert sheet.entry.reason == "as signed"
    (sheet,) = read("points_a,total_a,reason\n9,20,both\n").sheets
    assert (sheet.entry.hands[0].reason, sheet.entry.reason) == ("both", "both")


def test_a_total_may_be_repeated_but_not_changed():
    assert read("points_a,total_a\n4,9\n5,9.0\n").sheets[0].entry.total_a == "9"
    with pytest.raises(Refused, match="Row 3: total_a is “10”, but row 2 gives “9”"):
        read("points_a,total_a\n4,9\n5,10\n")


@pytest.mark.parametrize("figure", ["1.000", "1,060", "4.5"])
def test_a_figure_in_doubt_is_passed_on_as_written(figure):
    assert read(f"total_a;total_b\n{figure};−4\n").sheets[0].entry.cells == {
        "total_a": figure,
        "total_b": "-4",
    }


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("1,3,4,4,not time yet", "Row 2: note is “not time yet”"),
        ("1,Aces,4,4", "Row 2: team_a is “Aces”. Write its number"),
        ("1,3,4,4\n,5,6,4", "Row 3: round is empty"),
        ("1,3,4,4,5,time", "Row 2: There are more cells than headings"),
        ("", "no sheets"),
    ],
)
def test_a_faulty_row_is_named(rows, words):
    with pytest.raises(Refused, match=words):
        read(f"round,team_a,team_b,points_a,note\n{rows}")


def test_a_remark_in_the_notes_is_ignored_and_named():
    assert read("points_a,note\n4,good hand\n").ignored == ["the note on row 2"]
