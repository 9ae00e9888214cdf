from tests.factories import BY, drawn_event, play, tables
from tournament.sheets.actions import dispute_sheet
from tournament.teams.leaving import withdraw_team


def test_a_draw_that_changes_before_play_offers_the_changes_and_the_whole_round(director):
    event = drawn_event(7)
    withdraw_team(tables(event)[0].team_a, by=BY)
    page = director.get(f"/run/{event.slug}/").text
    assert "Print what changed" in page and "round-one.pdf" in page


def test_a_dispute_is_one_click_from_its_sheet(director):
    event = drawn_event(4, "First set:all:1")
    play(event)
    match = tables(event)[1]
    dispute_sheet(match, by=BY, why="B says that it made the last bid", saw=1)
    assert f"/desk/?sheet={match.number}" in director.get(f"/run/{event.slug}/").text
