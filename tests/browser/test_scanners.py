from playwright.sync_api import expect

from tests.browser.desk import expect_ready, open_desk, press
from tests.factories import drawn_event, tables


def scan(page, mark, number):
    """Playwright's keyboard is American, so another layout's key is sent as a browser would send it."""
    if page.evaluate(
        "key => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}))",
        mark,
    ):
        page.keyboard.insert_text(mark)
    press(page, f"{number}\n")


def test_a_scan_works_under_british_and_german_keyboard_layouts(page):
    event = drawn_event(8)
    first, second, third = tables(event)[:3]
    open_desk(page, event)
    for mark, match in (("£", first), ("§", second)):
        scan(page, mark, match.number)
        expect(page.locator("#sheet h2")).to_contain_text(f"sheet {match.number}")
        press(page, "17\t6")
        scan(page, mark, third.number)
        expect(page.get_by_role("dialog")).to_contain_text(f"Save it first, then open {third.number}.")
        expect(page.get_by_label("B's points", exact=True)).to_have_value("6")
        press(page, "\x1b")
        expect(page.get_by_role("dialog")).to_be_hidden()
        press(page, ".\n")
        expect_ready(page, "17 to 6")
