"""Every kind of change goes back exactly, until something rests on it."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.factories import BY, drawn_event, play, play_level, post, save, tables, totals
from tests.previews import as_stored, choose, undo_last, words
from tests.sheets.test_desk import opened
from tests.standings.days import one_round
from tournament.base.errors import Refused
from tournament.day.arrivals import delete_team
from tournament.day.house_rules import change_house_rules
from tournament.day.leaving import reinstate_team, withdraw_team
from tournament.day.levels import change_levels
from tournament.day.posting import reopen_cut
from tournament.day.undo import undo
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.swapping import swap_teams
from tournament.subjects.events.plans import Plan
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.teams.actions import replace_player

pytestmark = pytest.mark.django_db


def take_back(event):
    return undo(event, event.undoables.first().pk, by=BY)


def leaver(event):
    return tables(event, 2)[1].team_a


def cut_short(event):
    first, *later = Plan.of(event).levels
    change_levels(event, [replace(first, round_count=2), *later[1:]], by=BY)


def swap(event, number):
    one, other = (match.team_a.number for match in tables(event, number)[:2])
    swap_teams(event.current_level(), number, one, other, by=BY)


CHANGES = {
    "withdraw": lambda event: withdraw_team(leaver(event), by=BY),
    "forfeit": lambda event: withdraw_team(leaver(event), by=BY, removed_for="Cheating", forfeit_round=True),
    "played on paper": lambda event: withdraw_team(leaver(event), by=BY, last_round=3),
    "draw again": lambda event: draw_level(event.current_level(), by=BY, seed=5),
    "cut short": cut_short,
    "rules": lambda event: change_house_rules(event, {"set_scoring": "minus"}, by=BY, reason="Announced"),
    "swap": lambda event: swap(event, 2),
    "swap with sheets": lambda event: swap(event, 1),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_goes_back_exactly_and_its_new_sheets_are_refused(director, change):
    event = drawn_event(9)
    play(event, 1)
    before, printed = as_stored(event), {match.number for match in tables(event)}
    CHANGES[change](event)
    assert as_stored(event) != before
    since = {match.number for match in tables(event)} - printed
    take_back(event)
    assert as_stored(event) == before
    assert all("form" in opened(director, event, number) for number in sorted(printed)[:3])
    assert all("void" in opened(director, event, number)["refused"] for number in sorted(since)[:3])
    CHANGES[change](event)
    assert event.undoables.count() == 1


def test_changes_go_back_in_turn():
    event = drawn_event(8)
    before, team = as_stored(event), leaver(event)
    withdraw_team(team, by=BY)
    first = event.undoables.get()
    reinstate_team(team, by=BY)
    with pytest.raises(Refused, match="changed again since"):
        undo(event, first.pk, by=BY)
    assert [take_back(event), take_back(event)] == [f"bringing {team} back", f"the withdrawal of {team}"]
    assert as_stored(event) == before
    with pytest.raises(Refused, match="undone already"):
        undo(event, first.pk, by=BY)


def test_other_tables_sheets_do_not_stand_in_the_way_and_are_kept():
    event = drawn_event(8)
    start_clock(tables(event, 1)[0].round, by=BY)
    withdraw_team(tables(event, 1)[0].team_a, by=BY)
    play(event, 1)
    take_back(event)
    assert [match.is_in for match in tables(event, 1)] == [False, True, True, True]
    assert tables(event, 1)[0].round.state == "in_play"
    assert save(tables(event, 1)[0], totals(17, 6)).version == 1


@pytest.mark.parametrize("since", ["sheet", "round"])
def test_what_rests_on_a_change_keeps_it(director, server_time, since):
    event = drawn_event(8)
    start_clock(tables(event, 1)[0].round, by=BY)
    withdraw_team(tables(event, 1)[0].team_a, by=BY)
    server_time.passes(hours=-1)
    if since == "sheet":
        save(tables(event, 1)[0], totals(17, 6), reason="They had played")
    else:
        save(tables(event, 2)[0], totals(17, 6))
    before = as_stored(event)
    with pytest.raises(Refused, match="has been entered" if since == "sheet" else "another round has begun"):
        take_back(event)
    assert as_stored(event) == before
    assert "cannot be undone now" in words(director.get(f"/run/{event.slug}/undo/"))


def test_a_substitute_since_the_change_has_the_seats_that_come_back():
    event = drawn_event(8)
    draw_level(event.current_level(), by=BY, seed=5)
    team = event.teams.get(number=1)
    replace_player(team, "North 1", "Sub", by=BY)
    take_back(event)
    assert set(team.seats.filter(position=1).values_list("member__name", flat=True)) == {"Sub"}


def test_a_deleted_team_comes_back_with_its_players_and_its_code():
    event = drawn_event(8)
    before = as_stored(event)
    delete_team(event.teams.get(number=3), by=BY)
    take_back(event)
    assert as_stored(event) == before and event.teams.get(number=3).players == "North 3 & South 3"


def test_a_posting_and_a_reopened_cut_go_back():
    event, matches = one_round([90, 80, 70, 60, 50], "Final four:4:1")
    unposted = as_stored(event)
    post(event)
    take_back(event)
    assert as_stored(event) == unposted
    post(event)
    play_level(event)
    post(event)
    save(matches[4], totals(65, 14), reason="Misread")
    finished = as_stored(event)
    reopen_cut(event.levels.get(number=1), by=BY, reason="The wrong team went on")
    take_back(event)
    assert as_stored(event) == finished


def test_a_new_draw_is_the_one_that_was_shown(director):
    event = drawn_event(8)
    before = as_stored(event)
    preview = director.post(f"/run/{event.slug}/draw/1/")
    assert as_stored(event) == before
    choose(director, preview)
    changed = [match for match in tables(event) if match.reprint]
    assert changed and all(
        f"round {match.round.number}, table {match.table}: {match.team_a} against {match.team_b}."
        in words(preview)
        for match in changed
    )
    undo_last(director, event)
    assert as_stored(event) == before


def test_a_draw_from_a_file_is_shown_first_and_can_be_undone(director):
    event = drawn_event(4, "Night:all:1")
    (a, b), (c, d) = ([team.number for team in match.teams] for match in tables(event))
    before = as_stored(event)
    file = SimpleUploadedFile("draw.csv", f"round,team_a,team_b\n1,{a},{c}\n1,{b},{d}\n".encode())
    preview = director.post(f"/run/{event.slug}/draw/1/import/", {"file": file})
    assert "2 of the 2 score sheets" in words(preview) and as_stored(event) == before
    choose(director, preview)
    assert [team.number for team in tables(event)[0].teams] == [a, c]
    undo_last(director, event)
    assert as_stored(event) == before


def test_a_file_of_corrections_that_changes_a_knockouts_winner_is_shown_first(director):
    event = drawn_event(4, "Cup:all:all:knockout", game="open")
    for match in tables(event):
        save(match, totals(20, 5))
    draw_level(event.current_level(), by=BY)
    before, (a, b) = as_stored(event), tables(event, 1)[0].teams
    rows = f"round,team_a,team_b,total_a,total_b\n1,{a.number},{b.number},5,20\n"
    sent = {"file": SimpleUploadedFile("sheets.csv", rows.encode()), "correct": "Misread"}
    preview = director.post(f"/run/{event.slug}/desk/import/", sent)
    assert "is void" in words(preview) and as_stored(event) == before
    choose(director, preview)
    assert b in tables(event, 2)[0].teams
    undo_last(director, event)
    assert as_stored(event) == before
