import pytest

from tests.files.saving import ROSTERS, as_text, as_workbook, rows_of
from tournament.base.errors import Unreadable
from tournament.files.rosters.reader import read_roster

CLEAN = rows_of(ROSTERS / "clean.csv")[1:]
ANN_AND_BO = ("Ann Lee", "Bo Ray, Jr.")


def read(text):
    return read_roster(text.encode("utf-8-sig"))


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
        ("player_1,player_2,club\nBo Ray,Jr.,Ann Lee", "“Jr.” is only part of a name"),
        ("player_1,player_2,club\nAnn Lee,Bo Ray,Jr.", "a comma has probably split a name"),
        (
            "Ann Lee & Bo Ray\nCy Dow & Di Fox\nHall, Marcus",
            "two players, one, or",
        ),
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


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Winter Marathon\nPlayers,Club\nAnn & Bo,Flint\nCy & Di,Troy", {1: "Above the list"}),
        ("Winter Marathon\n\nAnn & Bo\nCy & Di", {1: "Above the list"}),
        ("March 6, 2027\nAnn & Bo\nCy & Di", {1: "Above the list"}),
        (
            "Cards & Catfish\n1. Ann & Bo\n2. Cy & Di\nThanks!",
            {1: "Above the list", 4: "Below the numbered list"},
        ),
        ("Players,Club\nAnn & Bo,Flint\nPlayers,Club\nCy & Di,Troy", {3: "The headings again"}),
        ("Ann & Bo\nCy & Di\n2 so far", {3: "It counts the teams above"}),
        ("Team,Players\n,Ann & Bo\n,Cy & Di\nZusammen 2,", {4: "It counts the teams above"}),
        ("Team,Players\n,Ann & Bo\n,Cy & Di\nSee you there", {4: "A short line at the foot"}),
        ("Team,Players\n,Ann & Bo\n,Cy & Di\n,\nSee you there,", {5: "A short line at the foot"}),
        ("Team,Players\n,Ann & Bo\n,Cy & Di\nPage 1 of 1,", {4: "A short line at the foot"}),
        (
            "Ann & Bo\nCy & Di\nWaiting list:\n1. Ed & Flo\n2. Gus & Hal",
            {3: "A heading", 4: "Under", 5: "Under"},
        ),
    ],
)
def test_a_line_is_left_out_by_its_shape_and_listed(text, left_out):
    roster = read(text)
    assert [row[1:3] for row in details(roster)] == [["Ann", "Bo"], ["Cy", "Di"]]
    assert {left.row: left.why.partition(" “")[0] for left in roster.left_out} == left_out


@pytest.mark.parametrize(
    "name", ["Count 13", "Total", "4 Teams Killer", "Marathon Men", "Roster", "Get Paid"]
)
@pytest.mark.parametrize("shape", ["{}", "Team\n{}", "Team,Club\n{}", "Team,Players\n{}"])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_no_word_in_a_name_leaves_a_team_out(name, shape, place):
    more = {"Team,Club\n{}": ",Flint", "Team,Players\n{}": ",Ann & Bo"}.get(shape, "")
    lines = [f"Aces{more}", f"Kings{more}"]
    lines.insert(place, name + more[:1])
    roster = read(shape.format("\n".join(lines)))
    assert (details(roster)[place][0], len(roster.rows), roster.left_out) == (name, 3, [])


@pytest.mark.parametrize(
    "text",
    [
        "Winter Marathon\n\nAces\nKings",
        "Winter Marathon\nAnn & Bo\nCy & Di",
        "Team\nAces\nKings\n\nPage 1 of 1",
    ],
)
def test_a_line_that_may_be_a_title_or_a_team_is_held_up(text):
    roster = read(text)
    assert (sum(bool(row.misgivings or row.signup.faults()) for row in roster.rows), roster.left_out) == (
        1,
        [],
    )


@pytest.mark.parametrize(
    ("text", "look"),
    [
        (
            "Cards & Catfish\n\nAnn & Bo\nCy & Di",
            "“Cards & Catfish” is taken as a team, though it stands apart",
        ),
        ("Team\nAces\nKings\nPrinted 1/2/2027", "“Printed 1/2/2027” is taken as a team's name"),
        ("Team,Players\nKings,\nAces,Ann & Bo", "“Kings” is taken as a team, though it names no players"),
        ("Ann & Bo\nCy & Di 👍", "“Di 👍” is taken as a player's name"),
        ("Ann & Bo\nCy & Di 40", "“Di 40” is taken as a player's name"),
        ("Name,Partner\nCy Dow,my wife", "“my wife” is taken as a player's name"),
    ],
)
def test_what_is_unlike_the_rest_is_taken_as_typed_and_pointed_out(text, look):
    assert [row.look[: len(look)] for row in read(text).rows if row.look] == [look]


@pytest.mark.parametrize("text", ["Ann & Bo\n\nCy & Di\n\nEd & Flo", "North 1 & South 1\nNorth 2 & South 2"])
def test_a_habit_of_the_whole_list_is_not_pointed_out(text):
    assert {row.look for row in read(text).rows} == {""}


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
