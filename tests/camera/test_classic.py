"""Classic Bid Whist's scan sheet, from a picture to the saved sheet."""

import json

import pytest

from scoring import GAMES, Entry, Hand, rules_for
from scoring.rules.house_rules import MOST_HANDS
from scoring.sheets.circles import Circle, hand_columns
from tests.camera.pictures import picture_of
from tests.factories import drawn_event, tables
from tests.scans.marked import accept, press
from tournament.models import Event
from tournament.printing.scan.form import Code, form_of, read_code
from tournament.subjects.scans.judging import waiting

pytestmark = pytest.mark.django_db
WITH_HONORS = (
    Hand("A", "11", "13", honors_a="4"),
    Hand("B", "10", "12", honors_a="0"),
    Hand("B", "5", "4", honors_a="3"),
    Hand("A", "1", "0", honors_a="0"),
)
WITHOUT = (Hand("A", "7", "13"), Hand("B", "1", "9"), Hand("B", "5", "4"), Hand("A", "2", "7"))


def test_every_bid_whist_has_circles_and_no_other_game():
    assert {key for key in GAMES if hand_columns(rules_for(key))} == {
        "detroit",
        "palace",
        "bid_whist",
        "classic",
    }


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("honors", ["yes", "no"])
def test_a_code_names_its_form_and_no_circle_is_small(honors, paper):
    for hands in range(1, MOST_HANDS + 1):
        event = Event(game="classic", house_rules={"hands": str(hands), "honors": honors}, paper=paper)
        form = form_of(event)
        assert len(form.key) == 7 and read_code(str(Code(form, 1, 1234))) == (form, 1, 1234)
        assert list(form.columns.items()) == list(hand_columns(event.rules).items())
        assert form.radius >= 6 and form.pitch > 2.6 * form.radius
        assert form.is_crowded == (honors == "yes" and hands > {"letter": 18, "a4": 17}[paper])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("house_rules", "hands", "points"),
    [
        ({}, WITH_HONORS, (16, 16)),
        ({"honors": "no"}, WITHOUT, (8, -2)),
        ({"hands": "24"}, WITH_HONORS[:3] * 8, (136, 40)),
    ],
)
def test_a_picture_is_read_and_saved(command, tmp_path, house_rules, hands, points):
    event = drawn_event(2, "Night:all:1", game="classic", **house_rules)
    tiebreak = (Hand("A", "2", "9", honors_a="2", tiebreak=True),) * (points[0] == points[1])
    picture_of(tables(event)[0], Entry(hands + tiebreak)).save(tmp_path / "a.jpg")
    ran = command("read_sheets", event.slug, tmp_path / "a.jpg", "--save", "--format", "json")
    (read,) = json.loads(ran.out)["sheets"]
    assert (ran.status, read["doubts"], read["winner"]) == (0, [], "A")
    assert [{key: str(cell) for key, cell in each.items()} for each in read["hands"][: len(hands)]] == [
        hand.cells for hand in hands
    ]
    sheet = tables(event)[0].sheet
    assert (sheet.points_a, sheet.points_b) == points


@pytest.mark.slow
def test_a_bid_of_ten_or_eleven_and_missing_honors_each_take_one_key(command, tmp_path):
    event = drawn_event(2, "Night:all:1", game="classic", hands="2")
    also, without = [Circle(1, "number", "10"), Circle(2, "number", "11")], [Circle(2, "honors_a", "0")]
    picture_of(tables(event)[0], Entry(WITH_HONORS[:2]), also=also, without=without).save(tmp_path / "a.jpg")
    ran = command("read_sheets", event.slug, tmp_path / "a.jpg", "--save", "--format", "json")
    (read,) = json.loads(ran.out)["sheets"]
    assert read["hands"][1] == {"bidder": "B", "bid": None, "books": 12, "honors_a": None}
    assert [doubt["message"] for doubt in read["doubts"]] == [
        *["Both 10 and 11 are marked."] * 2,
        "Nothing is marked for A's honors.",
    ]
    accept(press(waiting(event)[0], "ET0"))
    sheet = tables(event)[0].sheet
    assert (sheet.points_a, sheet.points_b) == (11, 10)
