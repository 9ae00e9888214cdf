import pytest

from tests.files.saving import ROSTERS, as_text, as_workbook, rows_of
from tournament.base.errors import Unreadable
from tournament.files.rosters.reader import read_roster

CLEAN = rows_of(ROSTERS / "clean.csv")[1:]
ANN_AND_BO = ("Ann Lee", "Bo Ray, Jr.")


def read(text):
    return read_roster(text.encode())


def details(roster):
    assert [row.misgivings or row.signup.faults() or None for row in roster.rows] == [None] * len(roster.rows)
    return [
        [row.signup.name, row.signup.player_1, row.signup.player_2, row.signup.club] for row in roster.rows
    ]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_our_columns_pasted_with_no_headings(separator):
    roster = read_roster(as_text(CLEAN, separator))
    assert details(roster) == CLEAN
    assert "team name; player 1; player 2; club" in roster.notes[0]


@pytest.mark.parametrize(
    ("line", "name", "club"),
    [
        ("Ann Lee & Bo Ray, Jr.", "", ""),
        ("12) Ann Lee/Bo Ray, Jr.", "", ""),
        ("• Ann Lee + Bo Ray, Jr.", "", ""),
        ("Ann Lee, Bo Ray, Jr.", "", ""),
        ("3. Ann Lee, Bo Ray, Jr.", "", ""),
        ("Ann Lee\tBo Ray, Jr.", "", ""),
        ("Rise and Fly: Ann Lee and Bo Ray, Jr.", "Rise and Fly", ""),
        ("4. 313 - Ann Lee & Bo Ray, Jr. (Flint)", "313", "Flint"),
        ("Q&A (Ann Lee & Bo Ray, Jr.)", "Q&A", ""),
        ("Rise and Fly (Ann Lee & Bo Ray, Jr.)", "Rise and Fly", ""),
        ("Aces, Ann Lee & Bo Ray, Jr., Flint", "Aces", "Flint"),
        ("Teams so far:\n\nAnn Lee & Bo Ray, Jr.", "", ""),
        ("Winter Marathon 2026\n1. Ann Lee & Bo Ray, Jr.\n2.\n1 teams", "", ""),
    ],
)
def test_a_line_from_a_message(line, name, club):
    assert details(read(line)) == [[name, *ANN_AND_BO, club]]


@pytest.mark.parametrize("top", ["", "Team\n", "Teams:\n"])
def test_a_list_of_team_names(top):
    names = [row[0] for row in CLEAN]
    assert details(read(top + "\n".join(names))) == [[name, "", "", ""] for name in names]


@pytest.mark.parametrize(
    "text",
    [
        "Your name;Your partner's name\nAnn Lee;Bo Ray, Jr.",
        "Player One;Player #2 (required)\nAnn Lee;Bo Ray, Jr.",
        "Player;Player\nAnn Lee;Bo Ray, Jr.",
        "Captain;Teammate\nAnn Lee;Bo Ray, Jr.",
        "First name;Last name;Partner first name;Partner last name\nAnn;Lee;Bo;Ray, Jr.",
        "Order ID;Name\n7;Ann Lee\n7;Bo Ray, Jr.",
        "Name;Paid\nAnn Lee & Bo Ray, Jr.;yes",
    ],
)
def test_headings_in_other_words(text):
    assert details(read(text)) == [["", *ANN_AND_BO, ""]]


def test_two_players_on_two_lines_of_a_cell():
    assert details(read_roster(as_workbook(A=[["Team", "Players"], ["Aces", "\n".join(ANN_AND_BO)]]))) == [
        ["Aces", *ANN_AND_BO, ""]
    ]


def test_partners_on_rows_of_their_own_share_a_team_name():
    roster = read("Team;Player\nAces;Ann Lee\nKings;Cy Dow\naces;Bo Ray, Jr.\nKings;Di Fox")
    assert details(roster) == [["Aces", *ANN_AND_BO, ""], ["Kings", "Cy Dow", "Di Fox", ""]]


@pytest.mark.parametrize(
    "text",
    [
        "Squad,Lead,Mate\nAces,Ann Lee,Bo Ray",
        "Spieler Eins,Spieler Zwei\nAnn Lee,Bo Ray",
        "Name,City\nAnn Lee,Flint",
        "team,Team Name\nAces,Kings",
        "Ann Lee,Bo Ray,Grand Rapids",
    ],
)
def test_columns_in_doubt_are_never_guessed(text):
    with pytest.raises(Unreadable, match="Head the columns like this"):
        read(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("players\nAnn Lee & Bo Ray\nA Cox & Cy Dow & Di Fox", "more than two players"),
        ("player_1,player_2,club\nAnn Lee,Bo Ray,Jr.,Flint", "more cells than headings"),
        ("player_1,player_2,club\nBo Ray,Jr.,Ann Lee", "a comma has probably split a name"),
        ("order,name\n1,Ann Lee\n1,Bo Ray\n1,Cy Dow\n1,Di Fox", "4 people share this order"),
        ("order,name\n1,Ann Lee\n1,Ann Lee", "the same person"),
        ("number,team\nten,Aces", "number is “ten”"),
        ("team,club\n#NAME?,Flint", "spreadsheet error"),
    ],
)
def test_a_row_in_doubt_carries_its_misgiving(text, words):
    assert words in " ".join(read(text).rows[-1].misgivings)


def test_cancelled_rows_and_the_foot_are_left_out_and_listed():
    roster = read(
        "no,team,status,remarks\n1,Total,Confirmed\n2,B,Order cancelled\n3,C,,refunded\n"
        "4,Cancelled,Returning\n,Total: 4 teams"
    )
    assert [row.signup.name for row in roster.rows] == ["Total", "Cancelled"]
    assert [left.row for left in roster.left_out] == [3, 4, 6]
    assert roster.notes == ["Row 5: the status “Returning” is taken as coming."]


def test_paid_is_yes_only_when_it_plainly_says_so():
    roster = read("team,paid,stays\nA,Yes,x\nB,cash,\nC,no,0\nD,$10,")
    assert [(row.signup.paid, row.signup.stays) for row in roster.rows] == [
        (True, True),
        (True, False),
        (False, False),
        (False, False),
    ]
    assert roster.notes == ["Row 5: paid is “$10”, not yes or no, and is taken as no."]


def test_a_first_team_is_not_taken_for_a_title():
    assert [row[0] for row in details(read("Marathon Men\nAces\nKings"))] == ["Marathon Men", "Aces", "Kings"]
    assert [row[0] for row in details(read("Winter Marathon\n\nAces\nKings"))] == ["Aces", "Kings"]


@pytest.mark.parametrize(
    "text",
    [
        "Bid Whist & Fish Fry\nAnn & Bo\nCy & Di",
        "Dinner and Card Party\n12th Annual / Hall B\nAnn & Bo\nCy & Di",
        "Cards & Catfish\n1. Ann & Bo\n2. Cy & Di",
    ],
)
def test_a_title_with_the_shape_of_a_pair_is_no_team(text):
    roster = read(text)
    assert [row[1:3] for row in details(roster)] == [["Ann", "Bo"], ["Cy", "Di"]]
    assert (roster.left_out[0].row, roster.left_out[0].why) == (1, "Above the list")


@pytest.mark.parametrize(
    "first", ["Whist Kings: Ann & Bo", "Ann & Bo (Flint Whist Club)", "1. Ann Whist & Bo", "Ann Card & Bo"]
)
def test_a_first_team_may_have_the_game_in_its_name(first):
    assert len(details(read(f"{first}\nCy & Di\nEd & Flo"))) == 3


def test_a_first_pair_that_stands_apart_is_pointed_out():
    assert "“Cards & Catfish” is taken as a team" in read("Cards & Catfish\n\nAnn & Bo\nCy & Di").notes[-1]
    assert "like a title" not in read("Ann & Bo\n\nCy & Di\n\nEd & Flo").notes[-1]


def test_two_on_one_order_are_a_team_whoever_gave_its_name():
    roster = read("Order;Team;Name\n1;;Ann\n1;Aces;Bo\n2;Aces;Cy\n2;Aces;Di\n3;Kings;Ed\n4;Kings;Flo")
    assert [row[:3] for row in details(roster)] == [
        ["Aces", "Ann", "Bo"],
        ["Aces", "Cy", "Di"],
        ["Kings", "Ed", "Flo"],
    ]


def test_an_ignored_column_makes_no_team_of_an_empty_row_or_the_foot():
    roster = read("team,players,line\nAces,Ann & Bo,1\n,,2\nTotal: 1 team,,x")
    assert (details(roster), [left.row for left in roster.left_out]) == ([["Aces", "Ann", "Bo", ""]], [3, 4])
