"""The Cuts rows of the day's mishaps, and a team that goes home."""

import pytest

from tests.factories import BY, drawn_event, finish, make_event, play, play_level, post, save, tables, totals
from tests.previews import words
from tests.standings.days import level, one_round, order, seated, seeds
from tournament.base.errors import Refused
from tournament.day.leaving import reinstate_team, withdraw_team
from tournament.models import Round
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.standings.public import champion, final_places
from tournament.subjects.standings.ranking import standings

pytestmark = pytest.mark.django_db


def test_played_sheets_stand_the_round_under_way_is_forfeited_and_later_ones_are_left():
    event = drawn_event(8)
    play(event, 1)
    save(tables(event, 2)[0], totals(17, 6))
    team = tables(event, 2)[1].team_b
    withdraw_team(team, by=BY, removed_for="Cheating")
    its_tables = [match for match in tables(event) if team in match.teams]
    assert [(match.round.number, match.sheet.forfeit) for match in its_tables] == [(1, ""), (2, "B")]
    last = standings(level(event, 1))[-1]
    assert (last.team.id, last.place, last.left, last.advances) == (team.pk, None, "removed", False)


def test_an_earlier_sheet_that_is_not_keyed_yet_is_never_taken_for_a_forfeit():
    event = drawn_event(8)
    earlier = tables(event, 1)[0]
    save(next(match for match in tables(event, 2) if earlier.team_a not in match.teams), totals(17, 6))
    notes = withdraw_team(earlier.team_a, by=BY)
    assert [bool(match.sheet) for match in tables(event) if earlier.team_a in match.teams] == [False, True]
    assert f"Its sheet {earlier.number} (round 1, table 1) is still out" in notes[0]


def test_the_director_can_say_that_a_round_with_no_sheet_yet_is_under_way():
    event = drawn_event(8)
    match = tables(event)[0]
    withdraw_team(match.team_a, by=BY, forfeit_round=True)
    assert tables(event)[0].sheet.forfeit == "A"


def test_when_a_qualifier_leaves_the_next_team_moves_up_and_the_seeds_close_ranks():
    event, matches = one_round([90, 80, 70, 60, 50], "Final four:4:1")
    post(event)
    draw_level(event.current_level(), by=BY)
    notes = withdraw_team(matches[1].team_a, by=BY)
    assert seeds(event) == [matches[n].team_a for n in (0, 2, 3, 4)]
    assert seated(event) == set(seeds(event))
    assert f"{matches[4].team_a} moves up into the Final four." in notes


def test_a_level_that_was_announced_is_not_skipped_because_a_qualifier_left():
    event = make_event(17)
    play_level(event)
    post(event)
    withdraw_team(seeds(event)[0], by=BY)
    assert (event.current_level().name, len(seeds(event))) == ("Sweet 16", 16)


def test_with_too_few_left_for_the_final_four_the_level_before_decides():
    event, matches = one_round([90, 80], "Final four:4:1")
    post(event)
    draw_level(event.current_level(), by=BY)
    withdraw_team(matches[1].team_b, by=BY)
    assert champion(event).id == matches[0].team_a_id


def test_leaving_a_later_level_leaves_the_earlier_standings_as_they_were():
    event, _ = one_round([90, 80, 70, 60, 50], "Final four:4:1")
    post(event)
    before = order(event)
    draw_level(event.current_level(), by=BY)
    save(tables(event)[0], totals(5, 4))
    gone = tables(event)[1].team_a
    withdraw_team(gone, by=BY)
    assert order(event) == before
    finish(event)
    assert gone.pk not in {place.team.id for place in final_places(event)}


def test_removing_the_champion_passes_the_title_on_and_bringing_it_back_undoes_that():
    event, matches = one_round([90, 80, 70])
    post(event)
    withdraw_team(matches[0].team_a, by=BY, removed_for="Cheating")
    assert champion(event).id == matches[1].team_a_id
    reinstate_team(matches[0].team_a, by=BY)
    assert champion(event).id == matches[0].team_a_id


def test_a_team_withdrawn_by_mistake_gets_its_rounds_back():
    event = drawn_event(8)
    team = event.teams.first()
    withdraw_team(team, by=BY)
    with pytest.raises(Refused, match="already left"):
        withdraw_team(team, by=BY)
    reinstate_team(team, by=BY)
    assert sum(team in match.teams for match in tables(event)) == 4


def left_with_a_tie_for_its_seat():
    event, matches = one_round([90, 80, 70, 60, 50, 50], "Final four:4:1")
    post(event)
    draw_level(event.current_level(), by=BY)
    before = (seeds(event), [match.number for match in tables(event)])
    withdraw_team(matches[0].team_a, by=BY)
    assert level(event, 1).stale
    return event, matches[0].team_a, before


def test_a_qualifier_that_left_has_no_place_while_the_tie_for_its_seat_waits():
    event, team, _ = left_with_a_tie_for_its_seat()
    assert order(event, 2)[-1] == (None, team.number, False)


def test_bringing_a_qualifier_back_ends_the_tie_for_its_seat():
    event, team, before = left_with_a_tie_for_its_seat()
    reinstate_team(team, by=BY)
    assert not level(event, 1).stale and order(event)[0] == (1, team.number, True)
    assert (seeds(event), [match.number for match in tables(event)]) == before
    assert all(place for place, _, _ in order(event, 2))


def test_nothing_is_offered_for_printing_while_the_tie_waits(director):
    left_with_a_tie_for_its_seat()
    page = director.get("/run/day/draw/").text
    assert "Settle the tie" in page and "ready to play" not in page


def test_the_page_names_the_round_that_is_forfeited_though_quick_tables_are_ahead(director, server_time):
    event = drawn_event(8, "First set:all:4")
    team = tables(event, 1)[0].team_a
    first, second, third, _ = (match for match in tables(event) if team in match.teams)
    start_clock(second.round, by=BY)
    quick = next(match for match in tables(event, 2) if match != second)
    save(quick, totals(17, 6))
    Round.objects.filter(pk=third.round_id).update(state="in_play")

    url = f"/run/{event.slug}/teams/{team.number}/withdraw/"
    page = words(director.post(url, {"how": "withdrawn", "last_round": 1}))
    assert f"Enter its sheet, {first.number}, at the desk" in page
    assert f"{second}: forfeited by {team}" in page and f"{third}: forfeited by {team}" in page
    withdraw_team(team, by=BY)
    left = [(match.round.number, bool(match.sheet)) for match in tables(event) if team in match.teams]
    assert left == [(1, False), (2, True), (3, True)]


def test_a_clock_left_running_forfeits_no_sheet_of_a_round_that_the_room_has_left(server_time):
    event = drawn_event(8)
    start_clock(tables(event, 1)[0].round, by=BY)
    server_time.passes(minutes=40)
    save(tables(event, 2)[0], totals(17, 6))
    team = tables(event, 2)[1].team_a
    withdraw_team(team, by=BY)
    assert [bool(match.sheet) for match in tables(event) if team in match.teams] == [False, True]


@pytest.mark.parametrize(("minutes", "forfeited"), [(10, [True, True]), (40, [False, True])])
def test_a_clock_past_time_no_longer_says_which_round_is_played(server_time, minutes, forfeited):
    event = drawn_event(8)
    team = tables(event, 1)[0].team_a
    start_clock(tables(event, 1)[0].round, by=BY)
    server_time.passes(minutes=minutes)
    Round.objects.filter(level__event=event, number=2).update(state="in_play")
    withdraw_team(team, by=BY)
    assert [bool(match.sheet) for match in tables(event) if team in match.teams] == forfeited
