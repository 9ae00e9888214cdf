"""Previews and undo, as a director clicks through them."""

from playwright.sync_api import expect

from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import BY, drawn_event, make_teams, post, tables
from tests.previews import as_stored
from tests.standings.days import one_round, seated, seeds
from tournament.subjects.draws.actions import draw_level


def test_a_qualifier_leaves_the_draw_is_kept_and_all_of_it_is_undone(page):
    event, matches = one_round(range(90, 70, -1), "Sweet 16:16:3", "Final four:4:1")
    post(event)
    draw_level(event.current_level(), by=BY, seed=1)
    before = as_stored(event)
    page.goto(f"/run/day/teams/{seeds(event)[2].number}/withdraw/")
    page.get_by_label("None: it has not played").check()
    page.get_by_role("button", name="See what will happen").click()
    expect(page.get_by_text("3 of the 24 score sheets")).to_be_visible()
    page.set_viewport_size(PHONE)
    assert accessibility_faults(page) == [] and not scrolls_sideways(page)
    page.get_by_role("button", name="Keep the draw").click()
    page.get_by_role("link", name="Undo the withdrawal of").click()
    assert matches[16].team_a in seated(event)
    page.get_by_role("button", name="See what undoing it does").click()
    page.get_by_role("button", name="Undo it").click()
    expect(page.get_by_text("Undid the withdrawal of")).to_be_visible()
    assert as_stored(event) == before


def test_checking_in_a_late_team_asks_for_its_round(page):
    event = drawn_event(7)
    [late] = make_teams(event, [8])
    event.teams.filter(pk=late.pk).update(checked_in=False)
    page.goto(f"/run/{event.slug}/teams/")
    page.locator("button[name=arrive]").click()
    page.get_by_label("The room has started or finished round 1").check()
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="See what moves").click()
    expect(page.get_by_text("#8 Team 8 misses round 1")).to_be_visible()
    page.get_by_role("button", name="Make the change").click()
    expect(page.get_by_text("#8 Team 8 starts in round 2")).to_be_visible()
    assert [match.round.number for match in tables(event) if late in match.teams] == [2, 3, 4]
