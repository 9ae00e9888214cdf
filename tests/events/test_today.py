from tests.factories import BY, drawn_event, make_event, play, tables
from tests.results.tools import finished_event
from tournament.day.leaving import withdraw_team
from tournament.day.sheets import dispute_sheet
from tournament.subjects.events.scan_sheets import choose_scan_sheets
from tournament.subjects.money.actions import set_fees


def test_a_draw_that_changes_before_play_offers_the_changes_and_the_whole_round(director):
    event = drawn_event(7)
    withdraw_team(tables(event)[0].team_a, by=BY)
    page = director.get(f"/run/{event.slug}/").text
    assert "Print what changed" in page and "round-one.pdf" in page


def test_a_dispute_is_one_click_from_its_sheet(director):
    event = drawn_event(4, "First set:all:1")
    play(event)
    match = tables(event)[1]
    dispute_sheet(match, by=BY, why="B says that it made the last bid", expected_version=1)
    assert f"/desk/?sheet={match.number}" in director.get(f"/run/{event.slug}/").text


def test_money_is_the_next_step_at_the_door_and_after_the_final(director):
    event = make_event(4, slug="door")
    event.teams.update(checked_in=False)
    assert "money/door/" not in director.get("/run/door/").text
    set_fees(event, by=BY, entry_fee=1000, fee_per="player")
    assert "money/door/" in director.get("/run/door/").text
    assert "Pay out the prizes" in director.get(f"/run/{finished_event().slug}/").text


def test_scan_sheets_are_read_at_the_camera_desk(director):
    event = drawn_event(4)
    assert "/camera/" not in director.get(f"/run/{event.slug}/").text
    choose_scan_sheets(event, True, by=BY)
    assert f'/run/{event.slug}/camera/">Read sheets' in director.get(f"/run/{event.slug}/").text
