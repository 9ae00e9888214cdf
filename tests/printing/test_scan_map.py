"""`pdf SLUG scan_sheets --map` says where the circles really are."""

import csv
import io
import json

import pytest

from tests.factories import drawn_event, tables
from tests.printing.reading import pages_of, text_of
from tests.singles.drives import drawn_drive

pytestmark = pytest.mark.django_db


@pytest.fixture
def mapped(command, tmp_path):
    def run(event):
        pdf, map_file = tmp_path / "a.pdf", tmp_path / "a.json"
        assert command("pdf", event.slug, "scan_sheets", "--output", pdf, "--map", map_file).status == 0
        return pages_of(pdf.read_bytes()), json.loads(map_file.read_text())["sheets"]

    return run


def circles_on(page):
    return [
        ((each["x0"] + each["x1"]) / 2, (each["y0"] + each["y1"]) / 2, each["width"] / 2)
        for each in page.curves
        if abs(each["width"] - each["height"]) < 0.01
    ]


@pytest.mark.parametrize(
    ("game", "rules", "paper"),
    [
        ("detroit", {}, "letter"),
        ("palace", {}, "a4"),
        ("bid_whist", {"hands": "24", "min_bid": "1"}, "letter"),
        ("classic", {}, "letter"),
        ("classic", {"hands": "24"}, "a4"),
    ],
)
def test_the_map_has_every_circle_that_is_drawn_and_no_other(mapped, game, rules, paper):
    event = drawn_event(2, "Night:all:1", game=game, **rules)
    event.paper = paper
    event.save()
    (page,), (sheet,) = mapped(event)
    assert sheet["box"] == pytest.approx([0, 0, page.width, page.height], abs=0.01)
    drawn, letters = circles_on(page), page.chars
    assert len(drawn) == len(sheet["marks"])
    for mark in sheet["marks"]:
        x, y, r = mark["x"], mark["y"], mark["r"]
        assert any(abs(x - at) + abs(y - up) + abs(r - size) < 0.03 for at, up, size in drawn), mark
        inside = "".join(c["text"] for c in letters if abs(c["x0"] - x) < r and abs(c["y0"] - y) < r)
        value = mark["value"]
        assert inside == ("" if value == "yes" else value if value.isdigit() else value[0].upper())


def test_the_map_names_detroits_circles_as_promised(mapped):
    _, (sheet,) = mapped(drawn_event(2, "Night:all:1"))
    hand = {
        "bidder": ["A", "B"],
        "number": ["4", "5", "6", "7"],
        "kind": ["uptown", "downtown", "no trump"],
        "result": ["made", "set", "boston"],
    }
    whole = {"time": ["yes"], "winner": ["A", "B"], "signed": ["A", "B"]}
    assert [(mark["hand"], mark["column"], mark["value"]) for mark in sheet["marks"]] == [
        (number, column, value)
        for number in (1, 2, 3, 4, 5, None)
        for column, values in (hand if number else whole).items()
        for value in values
    ]
    assert list(sheet) == ["level", "round", "team_a", "team_b", "page", "box", "marks"]


@pytest.mark.parametrize("make", [drawn_event, drawn_drive])
def test_each_page_is_the_table_that_the_draws_export_names(mapped, command, make):
    event = make(9)
    pages, sheets = mapped(event)
    rows = csv.DictReader(io.StringIO(command("export", event.slug, "draw").out.lstrip("\ufeff")))
    keys = ("level", "round", "team_a", "team_b")
    assert [[str(sheet[key]) for key in keys] for sheet in sheets] == [
        [row[key] for key in keys] for row in rows if row["team_b"]
    ]
    assert len(pages) == len(sheets)
    for sheet, match in zip(sheets, tables(event), strict=True):
        text = text_of(pages[sheet["page"] - 1])
        assert str(match.team_a) in text and str(match.team_b) in text and f"Round {sheet['round']}" in text


@pytest.mark.parametrize(
    ("game", "what", "map_name", "status", "words"),
    [
        ("bridge_whist", "scan_sheets", "a.json", 1, "Scan sheets are for Bid Whist"),
        ("open", "scan_sheets", "a.json", 1, "Scan sheets are for Bid Whist"),
        ("detroit", "sheets", "a.json", 2, "Only scan_sheets has a map"),
        ("detroit", "scan_sheets", "a.pdf", 2, "a file of its own"),
    ],
)
def test_what_has_no_map_is_refused_and_writes_nothing(
    command, tmp_path, game, what, map_name, status, words
):
    event = drawn_event(2, game=game)
    ran = command("pdf", event.slug, what, "--output", tmp_path / "a.pdf", "--map", tmp_path / map_name)
    assert ran.status == status and words in ran.err and not list(tmp_path.glob("a.*"))
