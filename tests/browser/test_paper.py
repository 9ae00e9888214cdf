from playwright.sync_api import expect

from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import drawn_event


def test_the_director_chooses_a_round_in_large_print(page):
    event = drawn_event(6)
    page.goto(f"/run/{event.slug}/paper/")
    page.get_by_role("link", name="Round 2").click()
    page.get_by_role("link", name="Large print").click()
    expect(page.get_by_role("link", name="Score sheets", exact=True)).to_have_attribute(
        "href", f"/run/{event.slug}/paper/sheets.pdf?level=1&large=1&round=2"
    )
    assert accessibility_faults(page) == []
    page.set_viewport_size(PHONE)
    assert not scrolls_sideways(page)
