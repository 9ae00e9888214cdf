"""Lists that can be read in more than one way: the command names the doubt, and the page settles it."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.factories import make_event
from tests.files.saving import ROSTERS

AWKWARD = ROSTERS / "awkward"
PAIRS = [("Marcus Hall", "Tanya Hall"), ("Otis Reed", "Lena Boyd"), ("Vera Cole", "Earl Nash")]
LAST_FIRST = [("Hall, Marcus", "Hall, Tanya"), ("Reed, Otis", "Boyd, Lena"), ("Cole, Vera", "Nash, Earl")]
ODD = [
    "Aces",
    "Count 13",
    "2 Players 1 Boston",
    "4 Teams Killer",
    "Will County",
    "Spades, Not Paid",
    "Total 13",
]


def named(pairs, names=("Aces", "Kings", "Queens")):
    return [(name, *pair) for name, pair in zip(names, pairs, strict=False)]


def unnamed(pairs):
    return named(pairs, map(" & ".join, pairs))


def teams_of(event):
    return [(team.name, *filter(None, team.player_names)) for team in event.teams.all()]


@pytest.mark.parametrize(
    ("file", "teams"),
    [
        ("last-first-rows.csv", named(LAST_FIRST)),
        ("odd-team-names.csv", [(name,) for name in ODD]),
        ("split-names.csv", named(PAIRS)),
        ("team-letters.csv", named(PAIRS, ["Eastside A", "Eastside B", "Lakeview A"])),
    ],
)
def test_a_list_with_one_reading_is_imported(db, command, file, teams):
    event = make_event()
    assert (command("import_teams", event.slug, AWKWARD / file).status, teams_of(event)) == (0, teams)


@pytest.mark.parametrize(
    ("file", "cause", "answers", "teams"),
    [
        (
            "last-first-names-only.csv",
            "may each be one person, last name first, or a pair",
            {"step": "chosen", "first_row": "1", "column_0": "in_turn"},
            unnamed(LAST_FIRST[:2]),
        ),
        (
            "last-first-pasted.txt",
            "a comma may end a column or follow a last name",
            {"step": "chosen", "first_row": "0", "whole_lines": "on"},
            unnamed(LAST_FIRST),
        ),
        (
            "couple.csv",
            "“Mr.” is only part of a name",
            {
                "step": "check",
                "row2-name": "Aces",
                "row2-player_1": "Marcus Hall",
                "row2-player_2": "Tanya Hall",
            },
            named(PAIRS[:2]),
        ),
        (
            "placeholder-first-row.csv",
            "not known headings",
            {
                "step": "chosen",
                "first_row": "1",
                "column_0": "team",
                "column_1": "player_1",
                "column_2": "player_2",
            },
            named([("Player 1", "Player 2"), *PAIRS[1:]]),
        ),
    ],
)
def test_a_list_in_doubt_is_refused_by_the_command_and_settled_on_the_page(
    director, command, file, cause, answers, teams
):
    event = make_event()
    ran = command("import_teams", event.slug, AWKWARD / file)
    assert (ran.status, cause in ran.err, teams_of(event)) == (1, True, [])
    url = reverse("teams_import", args=[event.slug])
    page = director.post(url, {"file": SimpleUploadedFile(file, (AWKWARD / file).read_bytes())})
    assert cause in page.text
    for data in (answers, {"step": "add"}):
        page = director.post(url, {"draft": page.context["draft"], **data})
    assert teams_of(event) == teams


def test_teams_are_never_imported_without_players_that_stand_under_unknown_headings(db, command, tmp_path):
    event = make_event()
    (tmp_path / "list.csv").write_text("Team,Lead,Mate\nAces,Ann,Bo\nKings,Cy,Di")
    ran = command("import_teams", event.slug, tmp_path / "list.csv")
    assert ("may be under “Lead” and “Mate”" in ran.err, teams_of(event)) == (True, [])
