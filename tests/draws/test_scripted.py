"""The formats whose seats follow from seats or sheets, as a script drives them: by commands and files alone."""

import pytest

from tests.draws.helpers import lines, seats_agree, win
from tests.factories import drawn_event, make_event, tables
from tournament.models import Match

pytestmark = pytest.mark.django_db


@pytest.fixture
def take(command, tmp_path):
    def run(name, event, text, *options):
        (file := tmp_path / "file.csv").write_text(text)
        return command(name, event.slug, file, *options)

    return run


def play_last_table_first(event, sheets):
    for turn in range(sheets):
        out = Match.objects.of_event(event).at_tables().filter(sheet=None)
        if match := out.order_by("-table", "round__number").first():
            win(match, "AB"[turn % 3 == 1])


@pytest.mark.parametrize("key", ["moving", "winners_move", "rise_and_fly", "double_knockout", "mixer"])
def test_draw_exits_1_only_once_the_level_is_played_out(command, key):
    event = drawn_event(8 if key == "mixer" else 6, f"Day:all:2:{key}")
    while out := Match.objects.of_event(event).at_tables().filter(sheet=None).in_order().first():
        win(out)
        more = Match.objects.of_event(event).at_tables().filter(sheet=None).exists()
        assert command("draw", event.slug).status == (0 if more else 1)


@pytest.mark.parametrize(
    ("teams", "level"),
    [(7, "3:moving"), (5, "3:winners_move"), (5, "all:double_knockout"), (11, "all:double_knockout")],
)
def test_the_exports_of_a_level_make_a_copy_of_it(command, take, teams, level):
    event, copy = drawn_event(teams, f"Day:all:{level}"), make_event(teams, f"Day:all:{level}")
    play_last_table_first(event, 9)
    for what in ("draw", "sheets"):
        ran = take(f"import_{what}", copy, command("export", event.slug, what).out)
        assert ran.status == 0 and "follow the cards" not in ran.err, ran.err
    assert {(number, a, b) for number, _, a, b in lines(copy)} == {(n, a, b) for n, _, a, b in lines(event)}
    assert command("export", copy.slug, "standings").out == command("export", event.slug, "standings").out


def test_the_sheets_of_a_line_are_exported_in_the_order_that_made_it(command, take):
    event, copy = (drawn_event(7, "Day:all:all:rise_and_fly", tables="2") for _ in range(2))
    play_last_table_first(event, 4)
    win(tables(event, 1)[0])
    assert take("import_sheets", copy, command("export", event.slug, "sheets").out).status == 0
    assert lines(copy) == lines(event)


@pytest.mark.parametrize("drawn", [False, True])
def test_the_movement_goes_on_from_a_files_first_round(command, take, drawn):
    event = (drawn_event if drawn else make_event)(5, "Day:all:2:moving")
    assert take("import_draw", event, "round,table,team_a,team_b\n1,1,1,2\n1,3,3,4\n1,,5,\n").status == 0
    if not drawn:
        command("draw", event.slug)
    assert lines(event, 2) == [(2, 1, 1, 4), (2, 2, 5, 2), (2, None, 3, None)] and seats_agree(event)


def test_a_file_gives_the_ladder_its_own_tables_and_no_round_ahead_of_the_results(take):
    event, header = make_event(4, "Day:all:3:winners_move"), "round,table,team_a,team_b\n"
    assert "tables 1 and 2" in take("import_draw", event, header + "1,2,1,2\n1,3,3,4\n").err
    assert "Left out round 2" in take("import_draw", event, header + "1,1,1,2\n1,2,3,4\n2,1,1,4\n").err
    win(tables(event)[0])
    assert "not all in" in take("import_draw", event, header + "2,1,1,3\n2,2,4,2\n").err
    assert lines(event) == [(1, 1, 1, 2), (1, 2, 3, 4)]


def test_a_correction_from_a_file_says_that_the_ladder_no_longer_follows(take):
    event = drawn_event(4, "Day:all:2:winners_move")
    _, _, a, b = lines(event)[0]
    for match in tables(event):
        win(match)
    ran = take("import_sheets", event, f"round,team_a,team_b,forfeit\n1,{a},{b},A\n", "--correct", "A slip")
    assert "Round 2 does not follow the result at table 1" in ran.err


@pytest.mark.parametrize(("table", "forfeits"), [(1, []), (2, ["A"])])
def test_a_team_taken_from_a_line_forfeits_only_a_game_that_a_sheet_shows_to_be_under_way(
    command, table, forfeits
):
    event = drawn_event(7, "Day:all:all:rise_and_fly", tables="2")
    win(tables(event)[0])
    [leaver] = [match.team_a.number for match in tables(event) if match.table == table and not match.sheet]
    assert command("withdraw", event.slug, leaver).status == 0
    assert [match.sheet.forfeit for match in tables(event) if match.sheet and match.sheet.forfeit] == forfeits
    out = [match for match in tables(event) if not match.sheet]
    assert len(out) == 2 and all(team.number != leaver for match in out for team in match.teams)


@pytest.mark.parametrize(("rounds", "warned"), [(2, True), (3, False), ("all", False)])
def test_draw_says_when_a_lines_rounds_are_too_few_to_reach_its_end(command, rounds, warned):
    event = make_event(4, f"Day:all:{rounds}:rise_and_fly")
    assert ("before the last teams in line" in command("draw", event.slug).err) == warned
