"""A mixer by commands and files, and on its draw page."""

import csv
import io

import pytest

from tests.draws.helpers import sheets
from tests.factories import BY, drawn_event, play, post, tables
from tests.mixer.tools import assert_seats_agree, mixer, numbers, rows, sitting_out, teams
from tests.previews import words
from tournament.day.leaving import withdraw_team
from tournament.day.outlook import Outlook
from tournament.day.previews import preview
from tournament.subjects.draws.actions import draw_level

pytestmark = pytest.mark.django_db
HEADER = "round,table,team_a,team_b,partner_a,partner_b"


@pytest.fixture
def take(command, tmp_path):
    def run(what, event, *lines):
        file = tmp_path / "file.csv"
        file.write_text("\n".join(lines))
        return command(what, event.slug, file)

    return run


def test_draw_says_how_near_it_comes_and_the_export_has_partners(command, take):
    event = mixer(5, "Drive:all:all:mixer", drawn=False)
    assert "Everyone partners everyone once and opposes everyone twice." in command("draw", "drive").err
    exported = command("export", "drive", "draw").out.lstrip("\ufeff")
    header, table, out, *others = csv.reader(io.StringIO(exported))
    a, partner_a, b, partner_b = map(str, numbers(tables(event, 1)[0]))
    assert header == ["level", "round", "table", "team_a", "team_b", "partner_a", "partner_b"]
    assert table == ["1", "1", "1", a, b, partner_a, partner_b]
    assert out == ["1", "1", "", str(*sitting_out(event, 1)), "", "", ""]
    assert len(others) == 8
    assert "Nothing changed" in take("import_draw", event, exported).out


def test_a_file_that_changes_only_the_partners_voids_the_sheet(take):
    event = mixer(5, drawn=False)
    assert take("import_draw", event, HEADER, "1,1,4,2,5,1", "1,,3,,,").status == 0
    before = sheets(event)
    assert take("import_draw", event, HEADER, "1,,4,2,3,1", "1,,5,bye,-,-").status == 0
    assert (numbers(tables(event)[0]), sitting_out(event, 1)) == ([4, 3, 2, 1], [5])
    assert not before.keys() & sheets(event).keys()
    assert_seats_agree(event)


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (
            ["round,team_a,team_b", "1,1,2"],
            "Row 2: a table has four players. Fill in partner_a and partner_b.",
        ),
        ([HEADER, "1,1,1,2,3,3"], "Row 2: it has one player twice."),
        ([HEADER, "1,1,1,2,3,9"], "Row 2: there is no player 9."),
        ([HEADER, "1,1,1,2,3,4", "1,,5,,6,"], "Row 3: it has a partner but no team_b."),
        ([HEADER, "1,1,1,2,3,4", "1,,4,,,"], "Row 3: #4 Person 4 already sits in round 1, on row 2."),
    ],
)
def test_a_wrong_row_refuses_the_draw(take, lines, said):
    event = mixer(6, drawn=False)
    ran = take("import_draw", event, *lines)
    assert (ran.status, said in ran.err, tables(event)) == (1, True, [])


def test_a_team_event_says_that_it_ignores_partners(take):
    ran = take("import_draw", drawn_event(2), HEADER, "1,1,2,1,5,6")
    assert (ran.status, "Columns ignored: partner_a, partner_b" in ran.err) == (0, True)


def test_a_sheet_goes_by_team_a_and_team_b_either_way_around(command, take):
    event = mixer(4)
    a, partner_a, b, partner_b = numbers(tables(event, 1)[0])
    header = "round,team_a,team_b,total_a,total_b"
    assert (
        f"That sheet goes by {a} and {b}"
        in take("import_sheets", event, header, f"1,{partner_a},{b},1,5").err
    )
    assert take("import_sheets", event, header, f"1,{b},{a},1,5").status == 0
    assert [rows(event)[each].points for each in (a, partner_a, b, partner_b)] == [5, 5, 1, 1]
    assert take("import_sheets", event, command("export", "drive", "sheets").out).status == 0


def test_the_draw_page_names_all_four_and_then_the_teams_that_they_make(director, command, take):
    event = mixer(5, "Drive:all:2:mixer", "Final:2:1")
    match, said = tables(event, 1)[0], words(director.get("/run/drive/draw/"))
    assert all(
        part in said for part in (str(match.side_a), str(match.side_b), "Sits out", "are partners twice")
    )
    play(event)
    post(event)
    first, second = teams(event)[0]
    said = words(director.get("/run/drive/draw/"))
    assert f"paired first with last #{first} Person {first} & #{second} Person {second}" in said
    draw_level(event.current_level(), by=BY)
    assert "Nothing changed" in take("import_draw", event, command("export", "drive", "draw").out).out


def test_the_preview_of_a_walkout_says_what_the_other_three_get_and_who_could_sit_in():
    event = mixer(9)
    _, other = tables(event, 1)
    event.current_level().rounds.filter(number=1).update(state="in_play")
    effects = preview(event, lambda: withdraw_team(other.team_a, by=BY), Outlook(event))
    assert f"{other.side_b} win, and {other.partner_a} has a bye and no loss" in effects.sheets[0]
    assert f"swap {other.team_a} with #{sitting_out(event, 1)[0]} Person" in " ".join(effects.moves)
