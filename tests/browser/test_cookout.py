"""A cookout is set up, played as teams come and go, and ended by its host, with no printer."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.desk import expect_ready, open_desk, press
from tests.browser.test_setting_up import choose
from tests.browser.tools import OLD_PROJECTOR, PHONE, accessibility_faults, scrolls_sideways, unfold
from tests.factories import make_teams
from tests.line.test_the_line import now
from tournament.models import Event


def test_a_cookout_of_nine_teams_at_three_tables(page, new_page):
    page.goto(reverse("new_event"))
    page.get_by_label("Name of the event").fill("Cookout")
    choose(page, lambda: page.get_by_label("Kind of event").select_option("line"))
    unfold(page, "Levels")
    page.get_by_label("Tables for rise and fly").fill("3")
    page.get_by_role("button", name="Make the event", exact=True).click()
    expect(page.get_by_role("link", name="Setup", exact=True)).to_be_visible()
    event = Event.objects.get()
    make_teams(event, range(1, 10))
    page.goto(reverse("draw", args=[event.slug]))
    page.get_by_role("button", name="Draw round 1").click()
    expect(page.get_by_role("heading", name="The line")).to_be_visible()
    playing, line = now(event)
    best = playing[1][0]

    phone, projector = new_page(size=PHONE), new_page(size=OLD_PROJECTOR)
    phone.goto(f"/t/{event.teams.get(number=line[2]).code}/")
    projector.goto(reverse("projector", args=[event.slug]))
    expect(phone.get_by_role("heading", name="You are 3rd in line")).to_be_visible()

    open_desk(page, event)
    for challenger in line:
        page.locator(".games-now a", has_text=f"#{best} ").filter(has_text=f"#{now(event)[0][1][1]} ").click()
        expect(page.locator("#sheet form")).to_be_visible()
        press(page, "7\t0.\n")
        expect_ready(page, f"Next at table 1: #{best} Team {best} against #{challenger} Team {challenger}.")
    expect(phone.get_by_text(f"#{best} has won 3 in a row")).to_be_visible()
    expect(projector.get_by_text(f"#{best} has won 3 in a row")).to_be_visible()
    assert accessibility_faults(page) == [] and not scrolls_sideways(phone)

    page.goto(reverse("event_home", args=[event.slug]))
    page.get_by_role("link", name="See the line, or end it").click()
    page.get_by_role("button", name=f"Step out : #{best} ").click()
    page.get_by_role("button", name="Step out", exact=True).click()
    expect(page.get_by_role("heading", name="Stepped out")).to_be_visible()
    assert accessibility_faults(page) == []
    phone.goto(reverse("public_event", args=[event.slug]))
    assert not scrolls_sideways(phone)

    page.get_by_role("link", name="End play").click()
    page.locator("#post").click()
    page.get_by_role("button", name="End and post").click()
    expect(page.get_by_text(f"The champion is #{best} Team {best}.")).to_be_visible()
