from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.browser.tools import accessibility_faults
from tests.factories import PASSWORD, make_event


def sign_in_by(link):
    with link.page.context.expect_page() as opened:
        link.click()
    tab = opened.value
    tab.get_by_label("Your name").fill("director")
    tab.get_by_label("Password").fill(PASSWORD)
    tab.get_by_role("button", name="Sign in").click()
    expect(tab.get_by_text("Close this tab")).to_be_visible()
    tab.close()


def test_a_form_is_saved_after_signing_in_again(page):
    event = make_event()
    page.expected_errors.append("401")
    page.goto(f"/run/{event.slug}/staff/")
    page.locator("[name=name]").fill("Lee Park")
    Session.objects.all().delete()
    page.locator("[name=name]").press("Enter")
    expect(page.get_by_text("What you typed is still here")).to_be_visible()
    assert accessibility_faults(page) == []
    sign_in_by(page.get_by_role("link", name="Sign in, in another tab"))
    page.get_by_role("button", name="Send it again").click()
    expect(page.locator("h1")).to_contain_text("Lee Park")


def test_a_part_of_a_page_says_what_was_not_saved_and_then_works(page):
    event = make_event(2)
    event.teams.update(checked_in=False)
    page.expected_errors.append("401")
    page.goto(f"/run/{event.slug}/teams/")
    Session.objects.all().delete()
    page.locator(".arrive").first.click()
    sign_in_by(page.locator("#trouble").get_by_role("link", name="Sign in"))
    expect(page.locator("#trouble")).to_contain_text("was not saved: do it again")
    page.locator(".arrive").first.click()
    expect(page.locator("#trouble")).to_be_hidden()
    assert event.teams.filter(checked_in=True).count() == 1
