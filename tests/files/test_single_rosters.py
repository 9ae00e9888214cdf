"""Sign-up lists for an event that people enter alone. All names are made up."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tournament.base.errors import Refused
from tournament.files.rosters.reader import read_roster

NAMES = ["Ann Lee", "Bo Ray", "Cy Dow", "Di Fox", "Odell Hayes, Jr."]


def read(text):
    return read_roster(text.encode(), singles=True)


def names(roster):
    assert [row.misgivings for row in roster.rows if row.misgivings] == []
    assert not any(row.signup.name or row.signup.player_2 for row in roster.rows)
    return [row.signup.player_1 for row in roster.rows]


QUOTED = [f'"{name}"' for name in NAMES]
HALVES = ["Ann,Lee", "Bo,Ray", "Cy,Dow", "Di,Fox", 'Odell,"Hayes, Jr."']
TURNED = ["Lee, Ann", "Ray, Bo", "Dow, Cy", "Fox, Di", "Hayes, Odell, Jr."]


@pytest.mark.parametrize(
    "lines",
    [
        NAMES,
        *([heading, *QUOTED] for heading in ("player", "Name", "Players", "Full name", "Names:", "Attendee")),
        ["player", *NAMES],
        ["Friday's players:", *NAMES],
        ["Whist drive, March 6 2027", "", "Name", *QUOTED, "", "Total: 5"],
        [f"{n}. {name}" for n, name in enumerate(NAMES, 1)],
        [f"- {name} (paid)" for name in NAMES],
        [f"{name} 313-555-010{n}" for n, name in enumerate(NAMES)],
        [f"{n},{name}" for n, name in enumerate(QUOTED, 1)],
        ["number,player", *(f"{n},{name}" for n, name in enumerate(QUOTED, 1))],
        ["Order #,Team,Attendee", *(f"77,Aces,{name}" for name in QUOTED)],
        ["First name,Last name", *HALVES],
        ["Name,Surname", *HALVES],
        ["First,Last", *HALVES, "", "Total,5"],
        TURNED,
        ["Player", *TURNED],
        ["Name,Club", *(f'"{name}",Flint' for name in TURNED)],
        [f"{n}) {name}" for n, name in enumerate(TURNED, 1)],
        [*NAMES, "Waiting list", "Ed Poe"],
    ],
    ids=lambda lines: " / ".join(lines[:2]),
)
def test_a_list_as_people_write_it_gives_the_same_players(lines):
    assert names(read("\n".join(lines))) == NAMES


def test_turning_names_around_is_said():
    roster = read("Lee, Ann\nVan Dyke, Mary Jo\nRay, Bo")
    assert names(roster) == ["Ann Lee", "Mary Jo Van Dyke", "Bo Ray"]
    assert "The last names come first, so “Lee, Ann” is read as “Ann Lee”." in roster.notes


def test_a_line_may_have_a_club_a_phone_and_a_payment():
    [row, _] = read("7. Ann Lee (Flint) 313-555-0101 - paid\n8. Bo Ray").rows
    signup = row.signup
    assert (signup.player_1, signup.club, signup.phone, signup.paid) == (
        "Ann Lee",
        "Flint",
        "313-555-0101",
        True,
    )
    assert row.listed_as == 7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "team,player_1,player_2\nAces,Ann Lee,Bo Ray\nKings,Cy Dow,Di Fox",
            "“player_2” names a second player",
        ),
        ("Name,Partner\nAnn Lee,Bo Ray\nCy Dow,Di Fox", "“Partner” names a second player"),
        ("Ann Lee & Bo Ray\nCy Dow and Di Fox", "a list of pairs, such as “Ann Lee & Bo Ray”"),
        ("Players,Club\nAnn Lee / Bo Ray,Flint\nCy Dow / Di Fox,Gary", "a list of pairs"),
        ("Ann Lee, Bo Ray\nCy Dow, Di Fox", "may name two players"),
        ("Ann,Lee\nBo,Ray\nCy,Dow", "no known headings"),
        ("Friday night\n,Partner", "No column is known"),
        ("team,club\nAces,Flint\nKings,Gary", "No column is known to hold the player's name"),
    ],
)
def test_a_list_of_teams_or_in_doubt_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Ed & Flo Poe", "reads as more than one player"),
        ("Poe, Ed", "If it is one, write “Ed Poe”"),
        ("Guest", "does not look like a player's name"),
        ("Bring a dish to share", "not written like a name"),
    ],
)
def test_an_odd_line_is_held_up(line, fault):
    rows = read("\n".join([*NAMES[:4], line, "Gus Orr"])).rows
    assert [row.row for row in rows if row.misgivings] == [5]
    assert fault in " ".join(rows[4].misgivings)


def test_a_partner_on_one_row_is_not_lost_in_silence():
    rows = read("Name,Partner\nAnn Lee,\nBo Ray,Cy Dow\nDi Fox,").rows
    assert "It also names “Cy Dow”" in rows[1].misgivings[0]


CELLS = [
    "",
    "Name",
    "Player",
    "First",
    "Last",
    "Partner",
    "Lee",
    "Ann Lee",
    "Ann & Bo",
    "1.",
    "7",
    "Jr.",
    "paid",
]
CELLS += ["(Flint)", "a@example.com", "313-555-0101", "Waiting list", "Total: 3", "-", ",", '"']


@given(
    st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=4), min_size=1, max_size=6),
    st.sampled_from([",", ", ", "\t", " "]),
)
@settings(max_examples=300)
def test_any_list_is_read_as_single_players_or_refused(rows, separator):
    with suppress(Refused):
        roster = read("\n".join(map(separator.join, rows)))
        assert not any(row.signup.name or row.signup.player_2 for row in roster.rows)
