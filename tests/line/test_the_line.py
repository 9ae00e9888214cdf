"""Rise and fly on the stored draw: comings and goings, corrections, files, posting and undo."""

import csv
import io

import pytest

from tests.draws.helpers import arrive, draw, leave, lines, missed, seats_agree, win
from tests.factories import BY, drawn_event, make_event, play_level, post, tables
from tests.previews import as_stored
from tournament.base.errors import Refused
from tournament.day.corrections import correct_sheet
from tournament.day.house_rules import change_house_rules
from tournament.day.leaving import reinstate_team
from tournament.day.sheets import dispute_sheet
from tournament.day.undo import undo
from tournament.models import Match, Ruling
from tournament.subjects.draws.line import step_in, step_out
from tournament.subjects.draws.swapping import swap_teams
from tournament.subjects.floor.calls import call_director, open_calls
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.floor.room import read_room
from tournament.subjects.floor.rounds import round_reached, why_phones_wait
from tournament.subjects.standings.ranking import standings

pytestmark = pytest.mark.django_db
LEVEL = "Cookout:all:all:rise_and_fly"


def cookout(teams=9, tables=3, **rules):
    return drawn_event(teams, LEVEL, game="open", tables=str(tables), **rules)


def now(event):
    event.refresh_from_db()
    room = read_room(event.current_level())
    playing = {table.number: [team.number for team in table.teams] for table in room.tables}
    return playing, [team.number for team in room.waiting]


def at(event, table):
    return next(match for match in tables(event) if match.table == table and not match.is_in)


def undo_last(event):
    undo(event, event.undoables.first().pk, by=BY)


def test_a_sheet_seats_the_first_in_line_and_reopens_no_paper():
    event = cookout()
    playing, line = now(event)
    win(at(event, 2), "B")
    assert now(event) == (playing | {2: [playing[2][1], line[0]]}, [*line[1:], playing[2][0]])
    assert not Match.objects.filter(reprint=True) and seats_agree(event)


def test_a_table_added_to_an_ended_round_puts_it_in_play_and_the_room_is_in_no_one_round():
    event = cookout(5, 2)
    win(at(event, 1))
    win(at(event, 1))
    second = event.current_level().rounds.get(number=2)
    assert second.ended
    change_house_rules(event, {"tables": "2", "minutes": "20"}, by=BY, reason="Slow")
    arrive(event, 6, 7)
    change_house_rules(event, {"tables": "3"}, by=BY, reason="Another table")
    assert len(now(event)[0]) == 3
    assert round_reached(event) is None
    assert [why_phones_wait(match.round) for match in tables(event)] == [""] * len(tables(event))
    assert all(each.ended != each.matches.filter(sheet=None).exists() for each in second.level.rounds.all())
    with pytest.raises(Refused, match="no clock"):
        start_clock(second, by=BY)


def test_a_late_team_joins_the_end_of_the_line_and_misses_nothing():
    event = cookout()
    playing, line = now(event)
    win(at(event, 1))
    assert arrive(event, 10) == ["#10 Team 10 is 4th in line."]
    win(at(event, 2))
    assert now(event)[1] == [line[2], playing[1][1], 10, playing[2][1]]
    assert missed(event) == [] and all(b for *_, b in lines(event))


@pytest.mark.parametrize("begun", [False, True])
def test_a_team_that_leaves_its_seat_gives_it_to_the_next_and_comes_back_last(begun):
    event = cookout()
    if begun:
        win(at(event, 3))
    (playing, line), before = now(event), as_stored(event)
    stays, goes = playing[1]
    leave(event, goes)
    after, waiting = now(event)
    assert (sorted(after.pop(1)), waiting) == (sorted([stays, line[0]]), line[1:])
    assert after == {2: playing[2], 3: playing[3]}
    assert sum(row.wins for row in standings(event.current_level())) == begun
    undo_last(event)
    assert as_stored(event) == before and now(event) == (playing, line)
    leave(event, goes)
    reinstate_team(event.teams.get(number=goes), by=BY)
    assert now(event)[1] == [*line[1:], goes] and missed(event) == []


def test_a_game_that_was_played_before_its_team_left_waits_for_its_sheet():
    event = cookout()
    game, (_, line) = at(event, 1), now(event)
    leave(event, game.team_a.number, last_round=1)
    assert at(event, 1) == game
    win(game, "A")
    assert now(event)[0][1] == line[:2]


@pytest.mark.parametrize("why", ["asked", "removed", "ruled"])
def test_a_team_that_leaves_forfeits_if_the_director_says_so_or_play_was_seen(why):
    event = cookout()
    win(at(event, 2))
    game = at(event, 1)
    if why == "ruled":
        Ruling.objects.create(match=game, by="Floor", hand=1)
    leave(
        event, game.team_a.number, forfeit_round=why == "asked", removed_for="Cheating" * (why == "removed")
    )
    game.refresh_from_db()
    assert game.sheet.forfeit == "A" and now(event)[0][1][0] == game.team_b.number


def test_a_team_that_steps_out_keeps_its_place_and_can_be_champion():
    event = cookout()
    level, best = event.current_level(), at(event, 1).team_a
    win(at(event, 1))
    win(at(event, 1))
    before = now(event)
    step_out(level, best, by=BY)
    assert best.number not in [*now(event)[0][1], *now(event)[1]]
    undo_last(event)
    assert now(event) == before
    step_out(level, best, by=BY)
    assert step_in(level, best, by=BY) == [f"{best} is 3rd in line."]
    assert step_in(level, best, by=BY) == []
    step_out(level, best, by=BY)
    post(event)
    assert (standings(level)[0].team.id, standings(level)[0].place) == (best.pk, 1)


def test_a_corrected_winner_takes_the_table_and_undo_gives_it_back():
    event = cookout()
    game = at(event, 1)
    win(game, "A")
    win(at(event, 2))
    before, game = now(event), Match.objects.in_full().get(pk=game.pk)
    correct_sheet(game, lambda: win(game, "B", reason="Wrong way round"), by=BY)
    a, b = game.team_a.number, game.team_b.number
    assert now(event) == (before[0] | {1: [b, before[0][1][1]]}, [a if t == b else t for t in before[1]])
    undo_last(event)
    assert now(event) == before and seats_agree(event)


def test_a_table_that_closes_finishes_its_game_and_its_winners_are_next():
    event = cookout()
    playing, line = now(event)
    change_house_rules(event, {"tables": "2"}, by=BY)
    assert now(event) == (playing, line)
    win(at(event, 3))
    assert now(event)[1] == [playing[3][0], *line, playing[3][1]]


def test_posting_drops_the_games_not_played_but_waits_for_a_dispute():
    event = cookout()
    with pytest.raises(Refused, match="No sheet of the Cookout is in"):
        post(event)
    win(at(event, 1))
    disputed = at(event, 2)
    dispute_sheet(disputed, by=BY, why="Who won?")
    assert len(tables(event)) == 4
    with pytest.raises(Refused, match="disputed"):
        post(event)
    win(disputed)
    win(at(event, 2))
    post(event)
    assert [match.is_in for match in tables(event)] == [True] * 3
    win(disputed, points=9, reason="Misread")
    assert len(tables(event)) == 3 and event.current_level() is None


def test_undoing_the_posting_brings_back_the_games_and_the_line():
    event = cookout()
    win(at(event, 1))
    before, stored = now(event), as_stored(event)
    post(event)
    undo_last(event)
    assert now(event) == before and as_stored(event)[3:6] == stored[3:6]


def test_a_call_lapses_with_its_own_tables_sheet():
    event = cookout()
    call_director(at(event, 1), by=BY)
    win(at(event, 2))
    win(at(event, 2))
    assert open_calls(event).count() == 1
    win(at(event, 1))
    assert open_calls(event).count() == 0


def rows_of(command, *what):
    return list(csv.DictReader(io.StringIO(command("export", *what).out.lstrip("\ufeff"))))


def sheets_file(path, games):
    rows = "".join(f"{number},{a},{b},7,2\n" for number, a, b in games)
    path.write_text(f"round,team_a,team_b,total_a,total_b\n{rows}")
    return path


def test_a_script_draws_exports_and_imports_until_the_rounds_are_played(command, tmp_path):
    event = make_event(7, "Cookout:all:4:rise_and_fly", game="open", tables="2")
    seen = []
    while command("draw", event.slug).status == 0:
        games = [(row["round"], row["team_a"], row["team_b"]) for row in rows_of(command, event.slug, "draw")]
        assert games[: len(seen)] == seen
        assert (
            command("import_sheets", event.slug, sheets_file(tmp_path / "s.csv", games[len(seen) :])).status
            == 0
        )
        seen = games
    assert len(seen) == 8 and "played out" in command("draw", event.slug).err


def test_a_file_may_hold_games_that_its_earlier_rows_seat(command, tmp_path):
    by_hand, games = cookout(), []
    for table in (2, 2, 1, 3, 2, 1, 1, 3):
        match = at(by_hand, table)
        games.append((match.round.number, match.team_a.number, match.team_b.number))
        win(match)
    filed = drawn_event(9, LEVEL, game="open", tables="3", slug="filed")
    before = now(filed)
    ran = command("import_sheets", "filed", sheets_file(tmp_path / "bad.csv", [*games, (40, 1, 2)]))
    assert ran.status == 1 and "Row 10: team 1 has no table in round 40" in ran.err and now(filed) == before
    assert command("import_sheets", "filed", sheets_file(tmp_path / "good.csv", games)).status == 0
    assert now(filed) == now(by_hand)


def test_teams_at_the_wrong_tables_are_swapped_only_before_their_first_sheets():
    event = cookout()
    level, (playing, line) = event.current_level(), now(event)
    win(at(event, 3))
    swap_teams(level, 1, playing[1][0], playing[2][0], by=BY)
    assert now(event)[0][1] == [playing[2][0], playing[1][1]]
    for number, one, other in ((1, playing[3][0], playing[1][1]), (2, playing[3][0], line[0])):
        with pytest.raises(Refused, match="Nobody can be swapped"):
            swap_teams(level, number, one, other, by=BY)


def test_a_file_may_seat_the_first_round_and_the_rest_wait_with_no_bye(command, tmp_path):
    event, file = make_event(5, LEVEL, game="open"), tmp_path / "draw.csv"
    file.write_text("round,table,team_a,team_b\n1,1,5,1\n1,2,2,3\n1,,4,\n2,1,5,4\n")
    ran = command("import_draw", event.slug, file)
    assert ran.status == 0 and "Left out round 2" in ran.err
    file.write_text("round,table,team_a,team_b\n2,1,5,4\n")
    assert "the line seats every game after round 1" in command("import_draw", event.slug, file).err
    assert now(event) == ({1: [5, 1], 2: [2, 3]}, [4]) and len(lines(event)) == 2


def test_it_may_come_between_two_levels_and_takes_its_line_from_the_seeds():
    event = make_event(8, "Heats:all:1", "Cookout:5:all:rise_and_fly", "Final:2:1", game="open")
    play_level(event)
    post(event)
    level = event.current_level()
    seeds = list(level.entrants.order_by("seed").values_list("team__number", flat=True))
    draw(event)
    assert now(event) == ({1: seeds[:2], 2: seeds[2:4]}, seeds[4:])
    for table in (1, 2):
        win(at(event, table), "B")
    post(event)
    assert {each.team.number for each in event.current_level().entrants.all()} == {seeds[1], seeds[3]}
