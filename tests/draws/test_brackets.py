"""The double knockout and series as they are stored, corrected, left, joined and printed."""

import csv
import io

import pytest

from tests.draws.helpers import arrive, draw, leave, lines, missed, seats_agree, sheets, win
from tests.factories import BY, drawn_event, finish, play, play_level, post, tables
from tests.printing.reading import printed, text_of
from tournament.base.errors import Refused
from tournament.day.corrections import correct_sheet
from tournament.day.house_rules import change_house_rules
from tournament.day.leaving import reinstate_team
from tournament.day.levels import change_levels
from tournament.day.undo import undo
from tournament.models import Undoable
from tournament.subjects.draws.progress import begin_rounds
from tournament.subjects.draws.swapping import swap_teams
from tournament.subjects.events.plans import read_level
from tournament.subjects.standings.public import champion, final_places

pytestmark = pytest.mark.django_db

DOUBLE, SINGLE = "Cup:all:all:double_knockout", "Cup:all:all:knockout"


def out(event):
    return [match for match in tables(event) if not match.sheet]


def correct(match, side):
    return correct_sheet(match, lambda: win(match, side, reason="Misread"), by=BY)


def take_back(event):
    undo(event, Undoable.objects.filter(event=event).latest("pk").pk, by=BY)


@pytest.mark.parametrize(("level", "best_of", "games"), [(DOUBLE, 1, 8), (SINGLE, 3, 8), (DOUBLE, 3, 16)])
def test_a_script_plays_it_out(command, tmp_path, level, best_of, games):
    command("new_event", "cup", "--rules", "open", "--level", level, "--set", f"best_of={best_of}")
    file, done = tmp_path / "file.csv", set()
    file.write_text("team\n" + "".join(f"Team {number}\n" for number in range(1, 6)))
    command("import_teams", "cup", str(file))
    while command("draw", "cup").status == 0:
        rows = csv.DictReader(io.StringIO(command("export", "cup", "draw").out.lstrip("\ufeff")))
        new = {(row["round"], row["team_a"], row["team_b"]) for row in rows if row["team_b"]} - done
        done |= new
        scores = [f"1,{number},{a},{b},{100 - int(a)},{100 - int(b)}\n" for number, a, b in new]
        file.write_text("level,round,team_a,team_b,total_a,total_b\n" + "".join(scores))
        assert command("import_sheets", "cup", str(file)).status == 0
    assert len(done) == games
    assert command("post", "cup").status == 0


def test_a_correction_seats_the_right_teams_and_can_be_undone():
    event = drawn_event(4, DOUBLE)
    first, second = tables(event)
    win(first), win(second)
    before = sheets(event)
    correct(first, "B")
    assert {match.teams for match in out(event)} == {
        (first.team_b, second.team_a),
        (first.team_a, second.team_b),
    }
    take_back(event)
    assert sheets(event) == before and seats_agree(event)
    win(out(event)[0])
    with pytest.raises(Refused, match="has been played"):
        correct(first, "B")
    win(first, points=18, reason="Misread")


def test_a_correction_drops_a_needless_game_or_seats_one_more():
    event = drawn_event(2, SINGLE, best_of="3")
    win(out(event)[0])
    win(second := out(event)[0], "B")
    correct(second, "A")
    assert event.current_level().rounds.count() == 2
    post(event)
    correct(tables(event)[1], "B")
    assert champion(event) is None and len(out(event)) == 1


def test_a_level_that_has_sent_teams_on_cannot_be_left_with_a_game_to_play():
    event = drawn_event(4, "Heats:all:1:knockout", "Final:2:1", best_of="3")
    while out(event):
        win(out(event)[0])
    post(event)
    assert event.current_level().entrants.count() == 2
    with pytest.raises(Refused, match="leave a game to play"):
        correct(event.levels.get(number=1).rounds.get(number=2).matches.in_full().first(), "B")


def test_a_team_leaves_in_the_middle_of_a_series_and_that_is_undone():
    event = drawn_event(4, DOUBLE, best_of="3")
    first, second = tables(event)
    win(first), win(second), win(out(event)[1])
    before = sheets(event)
    leave(event, first.team_a.number)
    assert [match.teams for match in out(event)] == [(first.team_b, second.team_a)]
    take_back(event)
    assert sheets(event) == before and len(out(event)) == 1


def test_a_team_that_left_while_it_waited_cannot_come_back_to_a_posted_level():
    event = drawn_event(3, DOUBLE)
    [first] = tables(event)
    win(first)
    leave(event, first.team_b.number)
    finish(event)
    with pytest.raises(Refused):
        reinstate_team(first.team_b, by=BY)


@pytest.mark.parametrize(("teams", "begun"), [(5, False), (8, False), (5, True)])
def test_a_late_team_joins_before_any_sheet_is_in(teams, begun):
    event = drawn_event(teams, DOUBLE)
    begin_rounds(event.current_level(), begun)
    arrive(event, 20)
    assert len({match.table for match in out(event)}) == len(out(event))
    finish(event)
    assert len(tables(event)) in (2 * teams, 2 * teams + 1) and seats_agree(event)


def test_a_team_that_comes_after_the_first_sheet_is_placed_last():
    event = drawn_event(5, DOUBLE)
    win(tables(event)[0])
    arrive(event, 20)
    finish(event)
    assert missed(event) == [(1, 20)] and final_places(event)[-1].team.number == 20


def test_teams_are_swapped_only_in_the_first_round():
    event = drawn_event(5, DOUBLE)
    first, second = tables(event)
    one, other = first.team_a.number, second.team_a.number
    swap_teams(event.current_level(), 1, one, other, by=BY)
    assert lines(event, 2)[0][2] == one
    play(event)
    with pytest.raises(Refused, match="follows from the results"):
        swap_teams(event.current_level(), 2, *(row[2] for row in lines(event, 2)), by=BY)


def test_its_rounds_count_series_when_they_are_changed():
    event = drawn_event(4, "Cup:all:1:knockout", best_of="3")
    play_level(event)
    played = len(tables(event))
    change_levels(event, [read_level(SINGLE)], by=BY)
    assert len(out(event)) == 1
    change_levels(event, [read_level("Cup:all:1:knockout")], by=BY)
    assert len(tables(event)) == played and not out(event)


def test_single_games_become_series_only_in_the_first_round():
    event = drawn_event(5, SINGLE)
    change_house_rules(event, {"best_of": "3"}, by=BY)
    assert len(out(event)) == 2
    change_house_rules(event, {"best_of": "1"}, by=BY)
    assert len(out(event)) == 1
    play_level(event)
    with pytest.raises(Refused, match="too late"):
        change_house_rules(event, {"best_of": "3"}, by=BY, reason="Forgot")


def test_a_file_gives_the_first_round_and_no_other(command, tmp_path):
    event, file = drawn_event(5, DOUBLE), tmp_path / "draw.csv"
    file.write_text("round,team_a,team_b\n1,1,\n1,2,\n1,3,\n1,4,5\n")
    assert command("import_draw", event.slug, str(file)).status == 0
    assert [(match.team_a.number, match.team_b.number) for match in out(event)] == [(4, 5), (1, 2)]
    assert len({match.table for match in out(event)}) == 2
    file.write_text("round,team_a,team_b\n2,1,3\n")
    assert "follows from the results" in command("import_draw", event.slug, str(file)).err


def test_a_sheet_says_what_it_is_for_on_paper_and_at_the_desk(director):
    event = drawn_event(2, SINGLE, best_of="3")
    win(first := tables(event)[0])
    stake = f"Final, game 2 of 3, #{first.team_a.number} leads 1-0"
    assert stake in text_of(*printed(event, "sheets"))
    assert (
        stake in director.get(f"/run/{event.slug}/desk/open", {"sheet": out(event)[0].number}).json()["form"]
    )


def test_a_plain_knockout_is_ranked_by_wins_whatever_the_house_ranks_by():
    event = drawn_event(4, SINGLE, rank_by="points,wins")
    first, second = tables(event)
    win(first, points=16), win(second, points=28)
    draw(event)
    win(out(event)[0], "A", points=16)
    post(event)
    assert champion(event).number == first.team_a.number


def test_it_is_seeded_by_the_level_before_drawn_again_and_cut():
    event = drawn_event(8, "Heats:all:2", "Cup:5:all:double_knockout", "Final:3:1:random", skip_levels="no")
    play_level(event)
    post(event)
    draw(event), draw(event, seed=5)
    seeds = dict(event.current_level().entrants.values_list("team", "seed"))
    assert [[seeds[team.pk] for team in match.teams] for match in out(event)] == [[4, 5], [2, 3]]
    play_level(event)
    post(event)
    assert event.current_level().entrants.count() == 3
