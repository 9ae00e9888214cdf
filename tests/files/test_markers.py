"""The closed list of markers, and what else stands beside the names on a sign-up list."""

import io
import re

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font

from tests.databases import CHECKOUT
from tests.files.saving import as_workbook
from tests.files.test_rosters import details, read
from tournament.files.rosters import markers
from tournament.files.rosters.reader import read_roster

ANN_AND_BO = [["", "Ann Lee", "Bo Ray", ""]]


@pytest.mark.parametrize("top", ["", "Players\n", "Players;Club\n"])
@pytest.mark.parametrize(
    ("more", "phone", "email"),
    [
        (" 313-555-0105", "313-555-0105", ""),
        (" (313) 555-0105", "(313) 555-0105", ""),
        (" (cell: 313.555.0105)", "313.555.0105", ""),
        (" - 3135550105", "3135550105", ""),
        (" +44 20 7946 0105", "+44 20 7946 0105", ""),
        (" <bo+whist@example.com>", "", "bo+whist@example.com"),
        (" 555-0105 / bo@example.com", "555-0105", "bo@example.com"),
    ],
)
def test_a_phone_number_or_an_address_never_stays_in_a_name(top, more, phone, email):
    roster = read(f"{top}Ann Lee & Bo Ray{more}")
    assert details(roster) == ANN_AND_BO
    assert (roster.rows[0].signup.phone, roster.rows[0].signup.email) == (phone, email)


@pytest.mark.parametrize(
    ("more", "paid"),
    [(" - paid", True), (" (Paid)", True), (", paid", True), (" (not paid)", False)],
)
def test_paid_at_the_end_of_a_line_is_no_club(more, paid):
    roster = read(f"Ann Lee & Bo Ray{more}")
    assert (details(roster), roster.rows[0].signup.paid) == (ANN_AND_BO, paid)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee & Bo Ray\nCy Dow & Di Fox (cancelled)",
        "Ann Lee & Bo Ray\nCy Dow & Di Fox - paid - REFUNDED",
        "Ann Lee & Bo Ray\nCy Dow & Di Fox, not coming",
        "Players,Status\nAnn Lee & Bo Ray,not cancelled\nCy Dow & Di Fox,cancelled",
        "Ann Lee & Bo Ray\n\nWaiting list:\nCy Dow & Di Fox",
        "Players,Cancelled?\nAnn Lee & Bo Ray,no\nCy Dow & Di Fox,yes",
        "Players,Are you attending?\nAnn Lee & Bo Ray,Yes\nCy Dow & Di Fox,No",
        "Players,Notes\nAnn Lee & Bo Ray,\nCy Dow & Di Fox,CANCELLED - refunded",
        "Player 1,Player 2\nCANCELLED,\nCy Dow,Di Fox\nConfirmed,\nAnn Lee,Bo Ray",
    ],
)
def test_a_team_that_is_not_coming_is_left_out_and_listed(text):
    roster = read(text)
    assert details(roster) == ANN_AND_BO
    assert sum("Cy Dow" in left.written for left in roster.left_out) == 1


@pytest.mark.parametrize("more", [" - paid 12/20", " (paid $40)", " - owes $20", " (paid?)"])
def test_a_longer_remark_on_paying_is_pointed_out_and_is_no_name(more):
    roster = read(f"Ann Lee & Bo Ray{more}")
    assert details(roster) == ANN_AND_BO
    assert more.strip(" -()") in roster.notes[-1]


def test_a_name_marked_as_cancelled_is_held_up():
    assert "may not be coming" in read("Team,Club\nSevens (cancelled),Flint").rows[0].misgivings[0]


def test_a_remark_that_only_mentions_a_refund_is_pointed_out():
    roster = read("Players,Notes\nAnn Lee & Bo Ray,Refunded $5 too much")
    assert details(roster) == ANN_AND_BO
    assert roster.notes == ["Row 2: it is taken as coming, though it says “Refunded $5 too much”."]


@pytest.mark.parametrize("partner", ["TBD", "?", "N/A", "none", "need a partner", "partner"])
def test_a_placeholder_is_no_partner(partner):
    assert (
        "does not look like a player's name" in read(f"Name,Partner\nCy Dow,{partner}").rows[0].misgivings[0]
    )


def test_an_export_is_read_as_it_stands():
    roster = read("number,team,player_1,player_2,club\n1,867-5309,Ann,TBD,Cancelled")
    assert details(roster) == [["867-5309", "Ann", "TBD", "Cancelled"]]
    assert roster.rows[0].look == "“TBD” is taken as a player's name."


def test_names_that_only_look_like_remarks_are_kept():
    names = ["Get Paid", "Paid in Full", "Cancelled Checks", "Never Withdrawn", "Alternates", "313"]
    assert [row[0] for row in details(read("\n".join(names)))] == names


@pytest.mark.parametrize(
    "rows",
    [
        [[None, "First", "Last", "First", "Last"], ["Aces", "Ann", "Lee", "Bo", "Ray"]],
        [[None, "Name", "Phone", "Name", "Phone"], ["Aces", "Ann Lee", "555-0101", "Bo Ray", "555-0102"]],
    ],
)
def test_headings_on_two_rows(rows):
    book = as_workbook(A=[["Team", "Player 1", None, "Player 2", None], *rows])
    assert details(read_roster(book)) == [["Aces", "Ann Lee", "Bo Ray", ""]]


def test_a_row_that_is_struck_through_is_held_up():
    rows = [["Team", "Club"], ["Aces", "Flint"], ["Kings", "Troy"]]
    book, saved = load_workbook(io.BytesIO(as_workbook(A=rows))), io.BytesIO()
    book["A"]["A3"].font = book["A"]["B3"].font = Font(strike=True)
    book.save(saved)
    aces, kings = read_roster(saved.getvalue()).rows
    assert not aces.misgivings
    assert kings.misgivings == (
        "team is struck through. Delete it, or take the line off. The same goes for club.",
    )


def test_the_worksheet_that_was_read_is_named_and_another_can_be_chosen():
    old, new = [["Team"], ["Aces"]], [["Ann Lee & Bo Ray"]]
    assert "“Old” is read, and not “New”" in read_roster(as_workbook(Old=old, New=new)).notes[0]
    assert details(read_roster(as_workbook(Old=old, Teams=new))) == ANN_AND_BO


PAIRS = "Ann Lee & Bo Ray\nCy Dow & Di Fox\nOdell & Ruth Banks\nEd Gray, Flo Hill\nGus Ives & Hal de Jong (Flint)\n"


@pytest.mark.parametrize("more", [" - paid cash", " (paid by check)", " - pd Zelle"])
def test_paid_in_a_named_way_is_paid(more):
    roster = read(f"Ann Lee & Bo Ray{more}")
    assert (details(roster), roster.rows[0].signup.paid, roster.notes[1:]) == (ANN_AND_BO, True, [])


@pytest.mark.parametrize("line", ["Saturday, December 26", "Food and drinks provided", "Thanks, Odessa"])
@pytest.mark.parametrize("text", ["{line}\n{pairs}", "{pairs}{line}"])
def test_a_line_that_is_not_written_like_two_names_is_held_up_and_no_team_is(line, text):
    held = [row for row in read(text.format(line=line, pairs=PAIRS)).rows if row.misgivings]
    assert [row.written.startswith(line) for row in held] == [True]


def test_a_line_with_no_bullet_among_bullets_is_held_up():
    rows = read("- Ann Lee & Bo Ray\n- Cy Dow & Di Fox\nFried Fish & Potato Salad").rows
    assert [bool(row.misgivings) for row in rows] == [False, False, True]


@pytest.mark.parametrize(
    "more", [" (maybe)", " (Maybe)", " (dropped out)", " - can't come", " (Cancelled 12/20)"]
)
def test_a_remark_in_the_place_of_a_club_is_held_up(more):
    *others, last = read(f"{PAIRS}Ivy King & Jo Long{more}").rows
    assert "may be a club or a remark" in last.misgivings[0] and not any(row.misgivings for row in others)


@pytest.mark.parametrize(
    ("name", "held"),
    [
        ("Jo Lane, will be late", True),
        ("Jo Lane running late", True),
        ("Jo Lane paid", True),
        ("Flo Su $40", True),
        ("Will Early", False),
        ("Jo lane", False),
        ("Jo van der Lane jr.", False),
    ],
)
def test_a_remark_that_trails_a_name_is_held_up(name, held):
    assert bool(read(f"{PAIRS}Ivy King & {name}").rows[-1].misgivings) == held


def test_a_list_typed_without_capitals_or_surnames_raises_no_doubt():
    for text in (PAIRS.lower(), "Ann & Bo\nCy & Di\nEd Gray & Flo Hill"):
        assert not any(row.misgivings for row in read(text).rows)


@pytest.mark.parametrize(("between", "pointed_out"), [("", True), ("Jo Long & Ky May (cancelled)", False)])
def test_only_an_empty_line_sets_the_first_team_apart(between, pointed_out):
    first = read(f"Ivy King & Lou Nash\n{between}\n{PAIRS}").rows[0]
    assert ("stands apart" in first.look) == pointed_out


@pytest.mark.parametrize("cell", ["-1", "Paid?", "$40", "paid half", "Prepaid soon"])
def test_nothing_short_of_a_plain_yes_is_paid(cell):
    roster = read(f"Team;Paid\nAces;{cell}\nKings;✓")
    assert [row.signup.paid for row in roster.rows] == [False, True]
    assert f"paid is “{cell}”" in roster.notes[0]


@pytest.mark.parametrize("word", markers.NOT_COMING.words)
def test_a_marker_counts_as_a_whole_cell_and_never_inside_a_name(word):
    roster = read(f"Team,Players,Notes\nThe {word},Ann & Bo {word},\nAces,Cy & Di,{word.upper()}")
    assert [row.signup.name for row in roster.rows] == [f"The {word}"]
    assert [left.why for left in roster.left_out] == [f"Marked “{word.upper()}”"]


def test_the_docs_print_every_marker_and_no_other():
    section = (
        (CHECKOUT / "docs" / "files.md").read_text(encoding="utf-8").split("### Markers")[1].split("\n#")[0]
    )
    printed = [
        re.findall("`(.+?)`", line.split("|")[1]) for line in section.splitlines() if line.startswith("| `")
    ]
    assert sorted(printed) == sorted(
        kind.words for kind in vars(markers).values() if isinstance(kind, markers.Markers)
    )


@pytest.mark.parametrize(
    "end",
    ["- Dropped Out", "(Withdrew)", "- NO SHOW", "- Cash", "Cancelled", "PAID", "WAITING LIST", "Not Coming"],
)
def test_a_marker_in_capitals_becomes_neither_a_club_nor_part_of_a_name(end):
    listed = f"Ann Lee & Bo Ray\nOtis Reed & Lena Boyd {end}\nCy Dow & June Carter Cash (Flint)\n"
    assert [bool(row.misgivings) for row in read_roster(listed.encode()).rows] == [False, True, False]


def test_one_partner_marked_as_paid_is_pointed_out():
    listed = "Player,Team,Paid\nMarcus Hall,Aces,Yes\nTanya Hall,Aces,\nAnn Lee,Kings,Yes\nBo Ray,Kings,Yes\n"
    rows = read_roster(listed.encode()).rows
    assert [(row.signup.paid, "Of Aces, only Marcus Hall is marked as paid" in row.look) for row in rows] == [
        (False, True),
        (True, False),
    ]
