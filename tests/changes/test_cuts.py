"""A change to a cut is shown first, and the draw can be kept."""

import pytest

from tests.factories import BY, drawn_event, play, play_level, post, save, tables, totals
from tests.previews import answers, as_stored, choose, undo_last, words
from tests.sheets.test_desk import key
from tests.standings.days import level, one_round, seated, seeds
from tournament.base.errors import Refused
from tournament.day.leaving import withdraw_team
from tournament.day.side_events import start_side_event
from tournament.day.undo import undo
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.standings.ranking import standings


def seating(event):
    return {(match.round.number, match.table): (match.number, match.teams) for match in tables(event)}


def correct(client, event, match, a, b, way=None):
    """The desk's preview; or with `way`, what it says once that is chosen."""
    cells = {"total_a": a, "total_b": b, "expected": 1, "reason": "Misread"}
    answer = key(client, event, match, **cells)
    return key(client, event, match, do=answers(answer["choice"])[way], **cells) if way else answer


@pytest.fixture
def sweet_16(db):
    event, matches = one_round(range(90, 70, -1), "Sweet 16:16:3", "Final four:4:1")
    post(event)
    draw_level(event.current_level(), by=BY, seed=1)
    return event, matches


def withdrawal(client, team, last_round=0):
    return client.post(
        f"/run/day/teams/{team.number}/withdraw/", {"how": "withdrawn", "last_round": last_round}
    )


def test_the_next_team_can_take_the_empty_seat_and_nobody_else_moves(director, sweet_16):
    event, matches = sweet_16
    before, stored, leaver, next_up = seating(event), as_stored(event), seeds(event)[2], matches[16].team_a
    preview = withdrawal(director, leaver)
    assert list(answers(preview.text)) == ["keep", "afresh"]
    assert f"Moves into the Sweet 16: {next_up}." in words(preview)
    assert "3 of the 24 score sheets of the Sweet 16 are void" in words(preview)
    assert as_stored(event) == stored
    assert "Undo the withdrawal of" in words(choose(director, preview, "keep"))
    for place, (number, teams) in seating(event).items():
        was, had = before[place]
        assert teams == tuple(next_up if team == leaver else team for team in had)
        assert (number == was) == (leaver not in had)
    undo_last(director, event)
    assert as_stored(event) == stored


def test_drawing_again_voids_just_what_the_preview_counted(director, sweet_16):
    event, _ = sweet_16
    before, preview = {match.number for match in tables(event)}, withdrawal(director, seeds(event)[2])
    choose(director, preview, "afresh")
    void = len(before - {match.number for match in tables(event)})
    assert void > 3 and f"{void} of the 24 score sheets" in words(preview)


def test_the_command_keeps_the_draw_if_asked(command, sweet_16):
    event, _ = sweet_16
    before = {match.number for match in tables(event)}
    assert command("withdraw", "day", seeds(event)[2].number, "--keep-draw").status == 0
    assert len(before - {match.number for match in tables(event)}) == 3


def test_a_qualifier_that_played_on_paper_moves_nobody_up(director, sweet_16):
    event, _ = sweet_16
    before = set(seeds(event))
    choose(director, withdrawal(director, seeds(event)[2], last_round=1))
    assert set(seeds(event)) == before and len(tables(event, 1)) == 8


def test_a_preview_that_no_longer_holds_changes_nothing_and_is_shown_again(director, sweet_16):
    event, matches = sweet_16
    leaver = seeds(event)[2]
    preview = withdrawal(director, leaver)
    withdraw_team(matches[16].team_a, by=BY)
    again = choose(director, preview, "keep")
    assert "has changed since you looked" in words(again) and f"Sweet 16: {matches[17].team_a}" in words(
        again
    )
    assert leaver in seeds(event)


@pytest.mark.parametrize("way", ["keep", "stands"])
def test_a_correction_that_changes_only_seeds_may_keep_the_draw(director, sweet_16, way):
    event, matches = sweet_16
    before = seating(event)
    assert "seeded differently" in words(correct(director, event, matches[9], 99, 19)["choice"])
    assert "posted again" in correct(director, event, matches[9], 99, 19, way)["done"]
    assert seating(event) == before and standings(level(event, 1))[0].points == 99
    save(matches[19], totals(70, 29), reason="Misread")
    assert seating(event) == before


def test_a_correction_is_undone_with_a_new_version(director, sweet_16):
    event, matches = sweet_16
    stored = as_stored(event)
    correct(director, event, matches[19], 99, 29, "afresh")
    assert matches[19].team_a in seated(event)
    undo_last(director, event)
    assert as_stored(event) == stored
    assert [version.points_a for version in matches[19].versions.all()] == [71, 99, 71]


def test_a_team_brought_back_after_posting_has_lost_the_rounds_that_it_missed(director):
    event = drawn_event(8, "First set:all:4", "Final four:4:1", game="open", slug="day")
    team = event.teams.get(number=1)
    for number in (1, 2):
        for match in tables(event, number):
            a, b = (500 if each == team else each.number for each in match.teams)
            save(match, totals(a, b))
    withdraw_team(team, by=BY)
    for match in tables(event):
        if not match.sheet:
            save(match, totals(match.team_a.number, match.team_b.number))
    post(event)
    before = set(seeds(event))
    preview = director.post("/run/day/teams/1/withdraw/", {"reinstate": 1})
    choose(director, preview)
    row = next(row for row in standings(level(event, 1)) if row.team.number == 1)
    assert (row.wins, row.losses) == (2, 2) and "at 2–2" in words(preview)
    [dropped] = before - set(seeds(event))
    assert f"Drops out of the Final four: {dropped}." in words(preview)


@pytest.fixture
def swiss(db):
    event = drawn_event(8, "Night:all:3:swiss", game="open")
    for match in tables(event):
        save(match, totals(20 + match.table, 5))
    draw_level(event.current_level(), by=BY)
    return event, tables(event, 1)[0]


def test_a_swiss_correction_says_that_the_pairings_stay_or_pairs_again(director, swiss):
    event, match = swiss
    assert "Round 2 was paired before this correction" in words(
        correct(director, event, match, 5, 21)["choice"]
    )
    assert "paired again" in correct(director, event, match, 5, 21, "pair")["done"]
    winners = {each.team_a if each.sheet.winner == "A" else each.team_b for each in tables(event, 1)}
    assert all((each.team_a in winners) == (each.team_b in winners) for each in tables(event, 2))


def test_a_swiss_round_in_play_is_not_offered_for_pairing_again(director, swiss):
    event, match = swiss
    start_clock(tables(event, 2)[0].round, by=BY)
    before = seating(event)
    assert "It has begun, so its tables stand" in correct(director, event, match, 5, 21)["done"]
    assert seating(event) == before


@pytest.mark.parametrize("drawn", [True, False])
def test_the_side_event_follows_the_cut_and_the_preview_says_so(director, sweet_16, drawn):
    event, matches = sweet_16
    side = start_side_event(level(event, 1), by=BY)
    if drawn:
        draw_level(side.current_level(), by=BY)
    up, down = matches[19].team_a, matches[15].team_a

    def playing():
        listed = {team.name for team in side.teams.all() if team.is_playing}
        assert not drawn or listed == {team.name for match in tables(side) for team in match.teams}
        return up.name in listed, down.name in listed

    preview = words(correct(director, event, matches[19], 99, 29)["choice"])
    assert (
        f"In the side event: {up} is taken out." in preview and f"In the side event: {down} joins." in preview
    )
    assert playing() == (True, False)
    printed = seating(side)
    correct(director, event, matches[19], 99, 29, "keep")
    assert playing() == (False, True)
    assert "Undo the change in the main event" in words(director.get(f"/run/{side.slug}/undo/"))
    with pytest.raises(Refused, match="follows the main event's cut"):
        undo(side, side.undoables.first().pk, by=BY)
    undo_last(director, event)
    assert playing() == (True, False) and seating(side) == printed


def test_a_posting_that_a_side_event_rests_on_is_not_undone(director):
    event, _ = one_round([90, 80, 70], "Final:2:1")
    post(event)
    start_side_event(level(event, 1), by=BY)
    assert "Go to the side event" in words(director.get("/run/day/standings/1/"))
    assert "a side event has been started since" in words(director.get("/run/day/undo/"))


def test_a_qualifier_that_leaves_a_tie_behind_is_owed_no_sheet(director):
    event, _ = one_round([90, 80, 70, 70], "Final:2:1", tiebreaks="bostons")
    post(event)
    draw_level(event.current_level(), by=BY)
    preview = words(withdrawal(director, seeds(event)[0]))
    assert "Tied across the cut" in preview and "Enter its sheet" not in preview


def test_undoing_a_reopening_says_that_the_sheets_come_back(director, sweet_16):
    event, matches = sweet_16
    play(event, 1)
    correct(director, event, matches[19], 99, 29, "reopen")
    preview = words(director.post(f"/run/day/undo/{event.undoables.first().pk}/"))
    assert "before the cut was reopened, with its 8 sheets" in preview and "starts again" not in preview


def test_scores_are_hidden_again_when_a_championship_round_is_drawn(director):
    event = drawn_event(8, "First set:all:1", "Final four:4:1")
    play_level(event)
    post(event)
    draw_level(event.current_level(), by=BY)
    play(event)
    director.post(f"/run/{event.slug}/standings/2/provisional/")
    assert event.current_level().provisional
    save(tables(event)[0], totals("", "", forfeit="A"), reason="They never sat down")
    assert tables(event, 2) and not event.current_level().provisional
