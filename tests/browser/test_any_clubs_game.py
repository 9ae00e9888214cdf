from playwright.sync_api import expect

from tests.browser import phones
from tests.browser.desk import expect_ready, open_desk, press
from tests.events.clubs import PRESETS, club_event
from tests.factories import tables


def test_the_desk_takes_each_depth_and_asks_for_a_winner_in_doubt(page):
    event = club_event(PRESETS["no_kitty"] | {"backdoor_points": "none"}, 6)
    open_desk(page, event)
    first, second, third = tables(event)
    press(page, f"{first.number}\n2\t0\n")
    expect(page.locator(".problems")).to_contain_text("Either side could have won")
    expect(page.get_by_label("Winner if in doubt")).to_be_focused()
    press(page, "b.\n")
    expect_ready(page, "won on sets, 0 to 2")
    press(page, f"{second.number}\n=a\t1u\t10\ta\t1d\ts\ta\t1u\ts")
    expect(page.locator(".verdict")).to_contain_text("A was set twice, which loses the game")
    press(page, ".\n")
    expect_ready(page, "table 2")
    press(page, f"{third.number}\n=-2\t\t\t7")
    expect(page.locator(".verdict")).to_contain_text("7 to -2")
    press(page, ".\n")
    expect_ready(page, "table 3")
    assert third.versions.get().bostons_b == 1


def test_a_phone_taps_a_set_without_its_books(new_page):
    match = tables(club_event(PRESETS["no_kitty"]))[0]
    phone = phones.open_phone(new_page, match.team_a)
    phones.enter_hand(phone, "hand 1", "We did", "2 uptown", "Set")
    phones.press(phone, "Enter hand 2")
    phones.tap(phone.locator(".taps").get_by_role("button", name="We did"))
    phones.tap(phone.locator(".taps").get_by_role("button", name="1 downtown"))
    phones.tap(phone.locator(".taps").get_by_role("button", name="Set"))
    phones.sees(phone, "won, 5 to -3")
