"""`read_sheets`, from files to entered sheets."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from PIL import Image

from scoring import Entry, Hand
from scoring.sheets.circles import Circle
from tests.camera.pictures import as_file, picture_of
from tests.factories import drawn_event, tables
from tournament.base import limits
from tournament.models import Scan, SheetVersion

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def entry(*bidders):
    return Entry(tuple(Hand(bidder, "4 uptown", result="made") for bidder in bidders))


@pytest.fixture
def matches(tmp_path, monkeypatch):
    (tmp_path / "in").mkdir()
    monkeypatch.chdir(tmp_path / "in")
    return tables(drawn_event(4, "Only:all:1", slug="spring"), 1)


def run(*arguments):
    out, status = StringIO(), 0
    try:
        call_command("read_sheets", "spring", *arguments, stdout=out, stderr=StringIO())
    except CommandError as error:
        status = error.returncode
    return status, json.loads(out.getvalue())["sheets"] if "json" in arguments else out.getvalue()


def test_a_clean_photo_is_read_and_nothing_is_written(matches):
    picture_of(matches[0], entry(*"AABA")).save("a.jpg")
    assert run("a.jpg", "--format", "json") == (
        0,
        [
            {
                "file": "a.jpg",
                "page": 1,
                "level": 1,
                "round": 1,
                "team_a": matches[0].team_a.number,
                "team_b": matches[0].team_b.number,
                "hands": [{"bidder": side, "bid": "4 uptown", "result": "made"} for side in "AABA"],
                "points": {"a": 12, "b": 4},
                "winner": "A",
                "doubts": [],
            }
        ],
    )
    assert not Scan.objects.exists()
    assert not SheetVersion.objects.exists()


def test_a_tie_break_hand_is_told_apart(matches):
    hands = (*entry(*"ABAB").hands, Hand("B", "4 uptown", result="made", tiebreak=True))
    picture_of(matches[0], Entry(hands)).save("a.jpg")
    status, [sheet] = run("a.jpg", "--format", "json")
    assert (status, sheet["doubts"], sheet["winner"]) == (0, [], "B")
    assert [hand.get("note") for hand in sheet["hands"]] == [None] * 4 + ["tiebreak"]


def test_saving_enters_the_clear_sheet_once_whatever_else_is_in_the_folder(matches, tmp_path):
    doubtful = picture_of(matches[1], entry(*"AABA"), also=[Circle(2, "number", "5")])
    pages = as_file(picture_of(matches[0], entry(*"BBBA")), "PDF", doubtful, Image.new("L", (600, 800), 255))
    for name, content in {"a.jpg": b"notes", "b.pdf": pages, "Thumbs.db": b"x", ".DS_Store": b"x"}.items():
        (tmp_path / "in" / name).write_bytes(content)
    status, sheets = run(".", "--save", "--format", "json")
    assert status == 2
    assert [(each["page"], each["winner"], [d["hand"] for d in each["doubts"]]) for each in sheets] == [
        (None, None, [None]),
        (1, "B", []),
        (2, None, [2]),
        (3, None, [None]),
    ]
    assert {sheets[3][key] for key in ("level", "round", "team_a", "team_b", "hands", "points")} == {None}
    status, table = run("*.pdf", "--save")
    assert (status, "second picture" in table) == (1, True)
    saved = SheetVersion.objects.get()
    assert (saved.match, saved.points_a, saved.points_b) == (matches[0], 4, 12)
    assert bytes(saved.scans.get().picture).startswith(b"RIFF")
    assert Scan.objects.waiting().get().number == matches[1].number


@pytest.mark.parametrize(("second", "saved", "words"), [("AABA", 1, "second picture"), ("BABB", 0, "differ")])
def test_a_second_photo_is_named_and_two_that_differ_stop_each_other(matches, second, saved, words):
    picture_of(matches[0], entry(*"AABA")).save("a.jpg")
    picture_of(matches[0], entry(*second)).rotate(180).save("b.jpg")
    status, sheets = run("a.jpg", "b.jpg", "--save", "--format", "json")
    assert (status, SheetVersion.objects.count(), bool(sheets[0]["doubts"])) == (1, saved, not saved)
    assert words in sheets[1]["doubts"][0]["message"]


def test_a_file_given_twice_is_named(matches):
    picture_of(matches[0], entry(*"AABA")).save("a.jpg")
    status, [first, second] = run("a.jpg", "a.jpg", "--format", "json")
    assert (status, first["doubts"]) == (1, [])
    assert "second picture" in second["doubts"][0]["message"]


def test_a_picture_that_shows_more_is_the_one_entered(matches):
    picture_of(matches[0], entry(*"AA"), signed=False).save("early.jpg")
    picture_of(matches[0], entry(*"AABA")).save("full.jpg")
    status, table = run("early.jpg", "full.jpg", "--save")
    _, early, why, full = table.splitlines()
    assert (status, "12 to 4" in early, "full.jpg, shows more" in why) == (1, False, True)
    assert full.split()[-5:] == ["12", "to", "4", "A", "entered"]
    assert SheetVersion.objects.get().scans.get().file == "full.jpg"


def test_no_file_to_read_is_a_wrong_call(matches, monkeypatch):
    assert run("missing.jpg")[0] == run(".")[0] == 2
    monkeypatch.setattr(limits, "PICTURE_FILES", 1)
    with pytest.raises(CommandError, match="more than 1 files"):
        call_command("read_sheets", "spring", "a.jpg", "b.jpg")
