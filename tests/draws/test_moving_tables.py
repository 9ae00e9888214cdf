"""The two formats in which teams move from table to table, as they are stored and run."""

import pytest
from django.urls import reverse

from tests.draws.helpers import arrive, byes, draw, leave, lines, missed, rematches, seats_agree, sheets, win
from tests.factories import BY, drawn_event, finish, make_event, play, play_level, post, save, tables, totals
from tournament.base.errors import Refused
from tournament.day.corrections import correct_sheet
from tournament.formats.notes import unmet
from tournament.subjects.draws.progress import begin_rounds
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.draws.swapping import swap_teams
from tournament.subjects.standings.public import champion

pytestmark = pytest.mark.django_db


def notes(event):
    return unmet(StoredDraw(event.current_level()))


def exchanged(rows, one, other):
    trade = {one: other, other: one}
    return [(number, table, trade.get(a, a), trade.get(b, b)) for number, table, a, b in rows]


def test_a_late_team_takes_an_empty_a_seat_in_the_round_under_way():
    event = drawn_event(8, "Day:all:4:moving")
    stayer, planned = lines(event, 1)[1][2], lines(event)
    play(event, 1)
    leave(event, stayer, last_round=1)
    begin_rounds(event.current_level(), 2)
    arrive(event, 9)
    assert lines(event) == planned[:4] + exchanged(planned[4:], stayer, 9)
    assert missed(event) == [(1, 9)] and seats_agree(event) and notes(event) == []


def test_closing_a_table_says_who_is_out_of_step_and_that_the_cards_change():
    event = drawn_event(11, "Day:all:4:moving")
    play(event, 1)
    said = " ".join(leave(event, lines(event, 1)[2][2], last_round=1))
    assert "Table 3 closes with round 2. Print the movement cards again." in said
    assert "Round 2 does not follow the cards" in said
    assert {table for _, table, _, _ in lines(event, 3)} == {1, 2, 4, 5, 6} and rematches(event) == 0
    stored = StoredDraw(event.current_level())
    assert stored.format.movement(stored, 2) == "B teams: move up one table. Skip table 3."
    sending_to_it = [match for number in (2, 3) for match in tables(event, number) if match.table == 2]
    assert [match.reprint for match in sending_to_it] == [True, True]


def test_rounds_added_later_go_on_with_the_movement_and_drawing_again_moves_nobody():
    event, longer = drawn_event(9, "Day:all:2:moving"), lines(drawn_event(9, "Day:all:5:moving"))
    play(event)
    event.levels.update(round_count=5)
    assert draw(event) == [] and lines(event) == longer and len(set(byes(event))) == 5
    printed = sheets(event)
    draw(event)
    assert sheets(event) == printed


def test_a_team_that_cannot_move_keeps_its_table_into_a_moving_level():
    event = make_event(10, "First:all:1", "Second:9:3:moving", "Last:2:1")
    event.teams.filter(number=4).update(stays=True)
    draw(event, seed=3)
    for match in tables(event):
        win(match, "B" if match.team_b.number == 4 else "A")
    [home] = [table for _, table, *pair in lines(event) if 4 in pair]
    post(event)
    assert draw(event) == [] and {table for _, table, a, _ in lines(event) if a == 4} - {None} == {home}
    assert champion(finish(event))


@pytest.mark.parametrize("side", [2, 3])
def test_swapped_teams_go_on_from_their_new_seats(side):
    event = drawn_event(7, "Day:all:4:moving")
    planned = lines(event)
    one, other = planned[0][side], planned[1][3]
    swap_teams(event.current_level(), 1, one, other, by=BY, onward=True)
    assert lines(event) == exchanged(planned, one, other) and notes(event) == [] and seats_agree(event)


def test_the_two_teams_of_a_table_can_change_sides():
    event = drawn_event(6, "Day:all:3:moving")
    planned = lines(event)
    swap_teams(event.current_level(), 1, *planned[0][2:], by=BY, onward=True)
    assert lines(event) == exchanged(planned, *planned[0][2:]) and seats_agree(event)


@pytest.mark.parametrize("later_played", [False, True])
def test_a_swap_of_one_round_says_that_it_breaks_the_movement(later_played):
    event = drawn_event(12, "Day:all:3:moving")
    planned = lines(event)
    if later_played:
        play(event, 2)
    _, warnings = swap_teams(
        event.current_level(), 1, planned[0][3], planned[3][3], by=BY, onward=later_played
    )
    assert "In round 2 both have their old seats" in warnings[0] and lines(event)[6:] == planned[6:]
    assert later_played or notes(event)[0].startswith("Round 2 does not follow the cards.")


def test_the_last_sheet_seats_the_ladders_next_round_until_it_is_played_out():
    event = drawn_event(5, "Day:all:2:winners_move")
    (_, _, a, b), (_, _, c, d), (_, _, rested, _) = lines(event)
    top, bottom = tables(event)
    win(bottom, "B")
    assert lines(event, 2) == []
    win(top, "B")
    assert lines(event, 2) == [(2, 1, b, d), (2, 2, c, rested), (2, None, a, None)]
    printed = sheets(event)
    draw(event)
    assert sheets(event) == printed
    play(event)
    with pytest.raises(Refused):
        draw(event)
    post(event)
    assert champion(event)


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("moved_by_it", [False, True])
def test_a_corrected_winner_takes_the_winners_seat_if_the_teams_moved_that_way(begun, moved_by_it):
    event = drawn_event(8, "Day:all:3:winners_move")
    for match in tables(event):
        win(match)
    if begun:
        win(tables(event, 2)[3])
    wrong, seated = tables(event, 1)[1], lines(event, 2)
    correct_sheet(
        wrong, lambda: save(wrong, totals(0, 17), reason="Misread"), by=BY, pairing_again=moved_by_it
    )
    pair = wrong.team_a.number, wrong.team_b.number
    assert lines(event, 2) == (exchanged(seated, *pair) if moved_by_it else seated)
    assert [note.split(":")[0] for note in notes(event)] == [
        "Round 2 does not follow the result at table 2 in round 1"
    ] * (not moved_by_it)


def test_the_director_is_told_what_a_change_of_teams_does_to_a_ladder_in_play(director):
    event = drawn_event(6, "Day:all:3:winners_move")
    top, _, bottom = tables(event)
    win(top)
    page = director.get(reverse("team_withdraw", args=[event.slug, 1])).text
    asked = director.post(reverse("teams", args=[event.slug]), {"name": "Latecomers"}).text
    assert all("If the room has started round 2, first enter" in text for text in (page, asked))
    assert leave(event, bottom.team_a.number)[-1].startswith(
        "With 5 teams, table 1's losers sit out a round, then go to table 2."
    )


def test_the_desk_offers_to_swap_the_next_seats_when_a_winner_changes(director):
    event = drawn_event(6, "Day:all:3:winners_move")
    for match in tables(event):
        win(match)
    wrong = tables(event, 1)[1]
    typed = {"sheet": wrong.number, "expected": 1, "reason": "Misread", "signed": "on"}
    url = reverse("desk_enter", args=[event.slug])
    assert "Swap their next seats" in director.post(url, typed | {"total_a": 0, "total_b": 17}).text
    assert "Swap their next seats" not in director.post(url, typed | {"total_a": 16, "total_b": 0}).text
    assert tables(event, 1)[1].sheet.points_a == 16


def test_teams_come_and_go_while_the_ladder_is_played():
    event = drawn_event(6, "Day:all:3:winners_move", "Final:2:1")
    top, middle, bottom = tables(event)
    win(top)
    arrive(event, 7)
    leave(event, middle.team_a.number)
    win(bottom)
    assert lines(event, 2) == [
        (2, 1, top.team_a.number, middle.team_b.number),
        (2, 2, 7, bottom.team_a.number),
        (2, 3, bottom.team_b.number, top.team_b.number),
    ]
    play_level(event)
    assert champion(finish(event))
