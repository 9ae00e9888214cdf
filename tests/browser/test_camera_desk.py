"""The camera desk's keys. The scans are built from marks, so that no test here waits for the reader."""

import io
from functools import cache

import pytest
from PIL import Image
from playwright.sync_api import expect

from scoring.sheets.circles import Ink
from tests.browser.desk import press
from tests.browser.tools import accessibility_faults
from tests.factories import BY, drawn_event, make_staff, save, tables, totals
from tests.scans.marked import WON_BY_A, WON_BY_B, accept, keep
from tournament.models import Role, Scan, SheetVersion, Source
from tournament.printing.scan.form import form_of
from tournament.subjects.draws.actions import draw_level

BOTH_4_AND_5 = {(2, "number", "4"): Ink.MADE}


@cache
def paper():
    Image.new("L", (132, 102), 230).save(file := io.BytesIO(), "WEBP")
    return file.getvalue()


def scan(match, *hands, **marks):
    return keep(match, *hands, picture=paper(), **marks)


@pytest.fixture
def event(transactional_db):
    return drawn_event(6, "First set:all:2")


def open_camera(page, event):
    page.goto(f"/run/{event.slug}/camera/")
    page.wait_for_selector("#camera-desk[data-ready]")
    page.evaluate("window.neverLeft = true")


def seen(page, match):
    page.wait_for_selector(f'#scan[data-number="{match.number}"][data-armed]')


def pulse(page):
    with page.expect_response("**/camera/look*"):
        page.evaluate("document.body.dispatchEvent(new Event('changed'))")


def test_one_enter_for_each_clean_sheet_and_none_for_a_sheet_not_yet_seen(page, event):
    first, second, third = tables(event, 1)
    for match in (first, second, third):
        scan(match)
    open_camera(page, event)
    seen(page, first)
    expect(page.locator("#piles")).to_contain_text("3 waiting")
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    # The second Enter of a pair comes in the instant that the next sheet is drawn.
    page.evaluate("""new MutationObserver((_, watch) => {
        watch.disconnect();
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }).observe(document.getElementById("shown"), { childList: true })""")
    page.keyboard.down("Enter")
    seen(page, second)
    expect(page.locator("#unheeded")).to_contain_text("Too quick: that did not count")
    page.keyboard.down("Enter")  # still held
    page.keyboard.up("Enter")
    pulse(page)
    expect(page.locator("#said")).to_contain_text(f"Saved. Round 1, table 1: {first.side_a} won")
    assert [each.match for each in SheetVersion.objects.all()] == [first]
    for match in (second, third):
        seen(page, match)
        press(page, "\n")
    expect(page.locator("#shown")).to_contain_text("Every sheet of round 1 is in.")
    expect(page.get_by_role("link", name="See the standings")).to_be_visible()
    assert SheetVersion.objects.filter(source=Source.CAMERA).count() == 3
    assert page.evaluate("window.neverLeft")


def test_a_doubt_takes_one_key_which_can_be_taken_back_and_any_group_can_be_changed(page, event):
    match = tables(event, 1)[0]
    scan(match, inks=BOTH_4_AND_5)
    open_camera(page, event)
    seen(page, match)
    expect(page.locator("#asked")).to_have_text("Table 1, hand 2: Both 4 and 5 are marked.")
    expect(page.locator(".closeup")).to_be_visible()
    press(page, "\n")
    expect(page.locator("#unheeded")).to_have_text("Not saved yet. Answer the question first.")
    press(page, "4")
    expect(page.locator(".cell.answered")).to_have_text("4")
    expect(page.locator("#unheeded")).to_be_empty()
    seen(page, match)
    press(page, "\b")
    expect(page.locator("#asked")).to_be_visible()
    seen(page, match)
    page.locator(".question [value='5']").click()
    expect(page.locator(".cell.answered")).to_have_text("5")
    page.locator(".picture [data-question='1-kind']").click()
    expect(page.locator("#asked")).to_contain_text("It is now: uptown")
    seen(page, match)
    press(page, "d")
    expect(page.locator("#asked")).to_be_hidden()
    seen(page, match)
    press(page, "\n")
    expect(page.locator("#said")).to_contain_text("Saved")
    assert [hand.bid for hand in SheetVersion.objects.get().entry.hands[:2]] == ["4 downtown", "5 downtown"]


def test_in_a_short_window_a_doubt_shows_the_signature_and_leaves_the_picture_readable(page, event):
    scan(tables(event, 1)[0], foot="signed=A")
    page.set_viewport_size({"width": 1280, "height": 560})
    open_camera(page, event)
    x, _, width, _ = map(float, page.locator(".closeup").get_attribute("viewBox").split())
    line = form_of(event).foot["B"]
    assert x < line.x < line.right < x + width
    assert page.locator(".picture").bounding_box()["height"] > 280
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    # A button says when it does not count yet, so whatever waits for it to be ready loses no click.
    page.get_by_role("button", name="B agreed").click()
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#said")).to_contain_text("Saved")


def test_a_new_scan_or_another_desk_never_changes_the_sheet_under_the_finger(new_page, event):
    first, second, third = tables(event, 1)
    page = new_page(make_staff(event, Role.SCOREKEEPER))
    open_camera(page, event)
    expect(page.locator("#piles")).to_contain_text("Tables still out: 1, 2, 3.")
    theirs = scan(second)
    seen(page, second)  # by the pulse alone
    scan(first)
    pulse(page)
    expect(page.locator("#piles")).to_contain_text("2 waiting")
    seen(page, second)
    (onward := page.get_by_label("The next picture")).focus()
    scan(third)
    pulse(page)
    expect(page.locator("#piles")).to_contain_text("3 waiting")
    expect(onward).to_be_focused()
    press(page, "\n")
    seen(page, first)
    page.keyboard.press("ArrowLeft")
    seen(page, second)
    accept(theirs)
    pulse(page)
    expect(page.locator("#scan")).to_contain_text("has been dealt with")
    seen(page, second)
    press(page, "\n")
    seen(page, first)
    assert SheetVersion.objects.count() == 1


def test_the_form_opens_filled_in_and_keeps_the_picture_with_what_it_saves(page, event):
    first, second, third = tables(event, 1)
    scan(first, foot="signed=A")
    save(second, totals(12, 4))
    scan(second, WON_BY_B)
    scan(third, WON_BY_A[:3])
    open_camera(page, event)
    press(page, "f")
    expect(page.get_by_label("Hand 2: Bid", exact=True)).to_have_value("5 downtown")
    expect(page.locator(".picture")).to_be_visible()
    expect(page.get_by_role("region", name="Still in doubt")).to_contain_text("B's agreement is not marked")
    assert accessibility_faults(page) == []
    press(page, "\x1b")
    expect(page.locator("#asked")).to_be_visible()
    seen(page, first)
    press(page, "f")
    expect(page.locator("form.sheet")).to_be_visible()
    press(page, ".\n")
    seen(page, second)
    expect(page.locator("#asked")).to_contain_text("is in already")
    press(page, "f")
    page.get_by_label("Reason").fill("Typed from the wrong sheet")
    press(page, "\n")
    seen(page, third)
    press(page, "f")
    expect(page.locator("form.sheet")).to_be_visible()
    press(page, "?")
    expect(page.locator("#said")).to_contain_text("Parked as disputed")
    expect(page.locator("#piles")).to_contain_text("Disputed: 3.")
    kept = [(each.version.match, each.version.version) for each in Scan.objects.all()]
    assert kept == [(first, 1), (second, 2), (third, 1)]
    assert page.evaluate("window.neverLeft")


def test_the_last_sheet_opens_again_beside_its_picture(page, event):
    first, second, _ = tables(event, 1)
    scan(first)
    scan(second)
    open_camera(page, event)
    seen(page, first)
    press(page, "\n")
    seen(page, second)
    page.get_by_role("link", name="Open it again").click()
    expect(page.locator("form.sheet")).to_contain_text("Already in")
    expect(page.locator("#scan")).to_have_attribute("data-number", str(first.number))
    press(page, "\x1b")
    seen(page, second)


def test_a_void_sheet_is_named_set_aside_brought_back_and_given_to_a_new_table(page, event):
    old = tables(event, 1)[0]
    scan(old)
    draw_level(event.current_level(), by=BY, seed=2)
    open_camera(page, event)
    seen(page, old)
    expect(page.locator("#asked")).to_contain_text("A void sheet")
    page.keyboard.press("Delete")
    page.get_by_text("1 set aside").click()
    page.get_by_role("button", name=f"Sheet {old.number}").click()
    expect(page.locator("#scan")).to_contain_text("This picture is set aside")
    press(page, "r")
    expect(page.locator("#asked")).to_be_visible()
    new = tables(event, 1)[1]
    press(page, f"f{new.number}\n")
    expect(page.locator("form.sheet")).to_contain_text("not printed for this table")
    press(page, ".\n")
    expect(page.locator("#said")).to_contain_text("Saved. Round 1, table 2")
    assert Scan.objects.get().version.match == new


def test_a_picture_that_was_not_kept_is_named_until_it_is_dismissed(page, event):
    open_camera(page, event)
    detail = {"message": "Sheet 12345678 is blank.", "waiting": False}
    for _ in range(2):
        page.evaluate(
            "detail => document.body.dispatchEvent(new CustomEvent('scan-arrived', { detail }))", detail
        )
    expect(page.locator("#turned-away li")).to_have_text([detail["message"]])
    press(page, "\x1b")
    expect(page.locator("#turned-away")).to_be_hidden()
