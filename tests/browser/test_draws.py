from playwright.sync_api import expect

from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.draws.helpers import draw, lines, seated
from tests.factories import drawn_event, make_event, play


def test_a_director_draws_swaps_and_draws_again(page):
    event = make_event(9)
    event.teams.filter(number__gt=7).update(checked_in=False)
    page.goto(f"/run/{event.slug}/draw/")
    assert accessibility_faults(page) == []
    page.get_by_label("#8 Team 8").check()
    page.get_by_role("button", name="Draw without the unchecked teams").click()
    expect(page.get_by_role("link", name="Print what round 1 needs")).to_be_visible()
    assert seated(event, 1) == list(range(1, 9))

    (_, _, one, _), (_, _, other, _), *_ = lines(event, 1)
    page.get_by_role("link", name="Swap two teams").click()
    page.get_by_label("This team", exact=True).select_option(str(one))
    page.get_by_label("sat in the seat of").select_option(str(other))
    page.get_by_role("button", name="Show the swap").click()
    page.get_by_role("button", name="Swap them").click()
    expect(page.get_by_role("link", name="Print the 2 changed sheets")).to_be_visible()
    assert lines(event, 1)[0][2] == other
    assert accessibility_faults(page) == []

    before = lines(event)
    page.get_by_text("Draw rounds 1 to 4 again").click()
    page.get_by_role("button", name="See a new draw").click()
    expect(page.get_by_text("score sheets of the First set are void")).to_be_visible()
    page.get_by_role("button", name="Draw again").click()
    expect(page.get_by_text("The draw is made.")).to_be_visible()
    assert lines(event) != before


def test_the_tree_fits_a_phone(new_page, owner):
    event = drawn_event(11, "Cup:all:all:knockout")
    play(event)
    draw(event)
    page = new_page(owner, PHONE)
    page.goto(f"/run/{event.slug}/draw/")
    expect(page.get_by_role("columnheader", name="Quarterfinals")).to_be_visible()
    assert not scrolls_sideways(page)
    assert accessibility_faults(page) == []
