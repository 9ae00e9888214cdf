from playwright.sync_api import expect

from tests.browser.desk import expect_ready, open_desk, press
from tests.browser.test_camera_desk import BOTH_4_AND_5, open_camera, seen
from tests.browser.test_camera_desk import scan as keep_picture
from tests.factories import drawn_event, tables
from tournament.models import Scan, SheetVersion
from tournament.printing.scan.form import Code, form_of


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


def test_a_square_code_opens_its_table_as_the_barcode_does(page):
    event = drawn_event(8)
    first, second = tables(event)[:2]
    open_desk(page, event)
    press(page, f"{Code(form_of(event), 0, first.number)}\n17\t1{Code(form_of(event), 1, second.number)}\n")
    expect(page.get_by_role("dialog")).to_contain_text(f"Save it first, then open {second.number}.")
    expect(page.locator("#sheet h2")).to_contain_text(f"sheet {first.number}")
    expect(page.get_by_label("B's points", exact=True)).to_have_value("1")


def test_a_square_code_answers_no_doubt_at_the_camera_desk(page):
    event = drawn_event(8)
    match = tables(event, 1)[0]
    keep_picture(match, inks=BOTH_4_AND_5)
    open_camera(page, event)
    seen(page, match)
    page.evaluate(  # at a scanner's pace, however busy this machine is
        "keys => keys.forEach(key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true})))",
        [*str(Code(form_of(event), 0, match.number)), "Enter"],
    )
    seen(page, match)
    press(page, "5")
    expect(page.locator(".cell.answered")).to_have_text("5")
    assert Scan.objects.get().answers == {"2-number": "5", "earlier": [{}]}  # its first and only answer
    assert not SheetVersion.objects.exists()
