"""Sign-up, from a phone that runs no script to the director's list and back."""

from playwright.sync_api import expect

from tests.browser.tools import PHONE
from tests.factories import make_event


def test_a_team_waits_for_the_last_place_and_gets_it_when_another_cancels(page, new_page):
    make_event(1, slug="day")
    page.goto("/run/day/teams/")
    page.get_by_role("link", name="Sign-up by phone").click()
    page.get_by_label("The most teams").fill("2")
    page.get_by_role("button", name="Open sign-up").click()
    expect(page.get_by_role("heading", name="Sign-up is open")).to_be_visible()

    first, second = (new_page(size=PHONE, java_script_enabled=False) for _ in range(2))
    for phone, names in ((first, ("Ann Lee", "Bo Ray")), (second, ("Cy Dunn", "Di Eng"))):
        phone.goto("/e/day/signup/")
        phone.get_by_label("Your name").fill(names[0])
        phone.get_by_label("Your partner's name").fill(names[1])
    for phone, answer in ((first, "You have asked for a place"), (second, "You are 1st on the waiting list")):
        phone.get_by_role("button", name="Send my sign-up").click()
        expect(phone.locator("h1")).to_have_text(answer)

    page.get_by_role("button", name="Accept Ann Lee & Bo Ray").click()
    expect(page.get_by_text("Accepted #2 Ann Lee & Bo Ray")).to_be_visible()
    first.get_by_role("link", name="Cancel my sign-up").click()
    first.get_by_role("button", name="Yes, cancel it").click()
    page.get_by_role("button", name="Accept Cy Dunn & Di Eng").click()
    expect(page.get_by_text("Accepted #2 Cy Dunn & Di Eng")).to_be_visible()
    second.goto("/e/day/signup/")
    second.get_by_role("link", name="Cy Dunn & Di Eng").click()
    expect(second.locator("h1")).to_have_text("You are in")
