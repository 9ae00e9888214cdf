"""Using a team's page as its players do."""

from playwright.sync_api import expect

from tests.browser.tools import PHONE


def open_phone(new_page, team):
    phone = new_page(size=PHONE, host="hall.test", has_touch=True, is_mobile=True)
    phone.goto(f"/t/{team.code}/")
    return phone


def press(phone, name):
    phone.get_by_role("button", name=name).first.tap()


def enter_hand(phone, name, *answers):
    press(phone, f"Enter {name}")
    for answer in answers:
        phone.locator(".taps").get_by_role("button", name=answer).tap()


def sees(phone, words):
    expect(phone.locator("main")).to_contain_text(words)
