"""What passes between the desk, the floor and a table's phones, where it takes a script."""

import pytest
from playwright.sync_api import expect

from tests.browser import phones
from tests.browser.desk import expect_ready, open_desk, press
from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import BY, PASSWORD, save, tables, totals
from tests.phones.phone import A_WINS, Phone, bid, phone_event
from tournament.subjects.floor.clock_actions import give_extra_time, start_clock


@pytest.fixture
def event(transactional_db):
    return phone_event(8)


@pytest.fixture
def match(event):
    return tables(event, 1)[0]


def test_a_sheet_typed_before_being_signed_out_is_saved_after_signing_in(page, owner, event, match):
    page.expected_errors = ["401", "403"]
    open_desk(page, event, f"?sheet={match.number}")
    page.get_by_label("A's points").fill("17")
    page.get_by_label("B's points").fill("6")
    page.get_by_label("Both teams signed").check()
    page.context.clear_cookies()
    press(page, "\n")
    with page.context.expect_page() as opened:
        page.locator(".problems").get_by_role("link", name="Sign in").click()
    opened.value.locator("[name=username]").fill(owner.username)
    opened.value.locator("[name=password]").fill(PASSWORD)
    with opened.value.expect_navigation():
        opened.value.locator("[name=password]").press("Enter")
    page.get_by_role("button", name="Save").click()
    expect_ready(page, "Saved")
    assert match.versions.get().points_a == 17


def test_the_reason_stays_through_every_refusal_at_the_desk(page, event, match):
    Phone(match.team_a).keep(A_WINS[:2])
    open_desk(page, event, f"?sheet={match.number}")
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Park as disputed").click()
    reason = page.get_by_label("Reason")
    reason.fill("One team went home")
    page.get_by_role("button", name="Take what they tapped").click()
    page.get_by_role("button", name="Drop what I typed").click()
    expect(page.locator(".verdict")).to_contain_text("so far")
    reason.press("Enter")
    expect(page.locator(".problems .note")).to_be_visible()
    expect(reason).to_have_value("One team went home")
    save(match, totals(4, 12))
    page.get_by_label("Time was called").check()
    reason.press("Enter")
    page.get_by_role("button", name="Replace it with mine").click()
    expect_ready(page, "Saved")
    assert match.versions.last().reason == "One team went home"


def test_a_tied_sheet_is_refused_and_handed_back(page, new_page, event, match):
    Phone(match.team_a).keep([bid("A"), bid("B")] * 2)
    phone = phones.open_phone(new_page, match.team_b)
    phones.sees(phone, "Play one more hand, even if time was called. The side that does better on it wins")
    phones.press(phone, "We will not sign this")
    phone.get_by_label("What is wrong?").fill("Hand 2 was a six")
    phones.press(phone, "Back to the sheet")
    phones.press(phone, "We will not sign this")
    phones.press(phone, "Send it to the director")
    phones.sees(phone, "with the director")

    open_desk(page, event, f"?sheet={match.number}")
    expect(page.locator("#sheet")).to_contain_text("Hand 2 was a six")
    page.get_by_role("button", name="Hand back to the phones").click()
    expect(page.get_by_label("Reason")).to_be_focused()
    press(page, "Fix hand 2\n")
    expect_ready(page, "Handed back to both phones")
    phones.sees(phone, "The desk handed this sheet back. Fix hand 2")
    assert accessibility_faults(phone) == [] and not scrolls_sideways(phone)


def test_a_call_and_extra_time_reach_the_desk_by_themselves(page, new_page, event, match, server_time):
    start_clock(match.round, by=BY)
    server_time.passes(minutes=30)
    open_desk(page, event)
    phone = phones.open_phone(new_page, match.team_a)
    phones.press(phone, "Call the director")
    give_extra_time(match, 8, by=BY)
    expect(page.locator("#board")).to_contain_text("Calling a director: Table 1.")
    server_time.passes(seconds=3)
    for screen in (page, phone):
        screen.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("[data-extra]")).to_contain_text("7:5")
    expect(phone.get_by_role("timer")).to_contain_text("7:5")
    assert accessibility_faults(page) == []
    phones.press(phone, "take the call back")
    expect(page.locator("#board")).not_to_contain_text("Calling")


def test_the_bell_asks_to_be_heard_with_the_silent_switch_on(new_page, owner, event):
    phone = new_page(owner, PHONE)
    phone.add_init_script("Object.defineProperty(navigator, 'audioSession', { value: { type: 'auto' } })")
    phone.goto(f"/run/{event.slug}/calls/")
    phone.get_by_role("button", name="Bell").click()
    assert phone.evaluate("navigator.audioSession.type") == "playback"
