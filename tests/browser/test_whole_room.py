"""A director, a projector and two phones at once, from Start to the standings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import enter_hand, open_phone, press, sees
from tests.browser.tools import PROJECTOR
from tests.factories import save, tables, totals
from tests.phones.phone import phone_event
from tournament.models import Source


@pytest.mark.whole_event
def test_from_start_through_a_call_a_ruling_and_two_signatures_to_the_standings(page, new_page):
    event = phone_event(4, "First set:all:1")
    match, on_paper = tables(event)
    projector = new_page(size=PROJECTOR)
    projector.goto(f"/e/{event.slug}/projector/")
    a, b = (open_phone(new_page, team) for team in match.teams)

    page.goto(f"/run/{event.slug}/clock/")
    page.get_by_role("button", name="Start round 1").click()
    for screen in (page, projector, a, b):
        expect(screen.locator(".clock")).to_have_attribute("data-phase", "running")

    enter_hand(a, "hand 1", "We did", "5 no trump", "Made")
    expect(b.locator(".total")).to_contain_text("Them 10")

    page.get_by_role("link", name="Calls", exact=True).click()
    press(b, "Call the director")
    sees(a, "A director has been called")
    page.get_by_role("button", name="Take the call").click()
    sees(b, "Director is on the way")
    page.get_by_label("Search the techs").fill("renege")
    page.locator("[name=tech][value=renege]").check()
    for name, value in {"side": "A", "hand": "2", "bid": "6 downtown", "bidder": "B"}.items():
        page.locator(f'label:has([name={name}][value="{value}"])').click()
    page.get_by_role("button", name="Record the ruling").click()
    for phone in (a, b):
        sees(phone, "Director's ruling")
        sees(phone, "Call the director")
        expect(phone.get_by_role("button", name="Change hand 2")).to_have_count(0)

    enter_hand(b, "hand 3", "We did", "4 uptown", "Boston")
    enter_hand(a, "hand 4", "They did", "4 downtown", "Set")
    press(b, "Sign for")
    sees(a, f"#{match.team_b.number} has signed")
    press(a, "Sign for")
    for phone in (a, b):
        sees(phone, "Round 1's sheet is in")
    sheet = match.versions.get()
    assert (sheet.source, sheet.points_a, sheet.points_b, sheet.bostons_b) == (Source.PHONES, 14, 19, 1)

    save(on_paper, totals(12, 4))
    page.get_by_role("link", name="Standings", exact=True).click()
    expect(page.locator("tbody tr").first).to_contain_text(re.compile(rf"{match.team_b.name}.*19"))
    expect(projector.locator("main")).not_to_contain_text("19")
    page.get_by_role("button", name="Post the First set").click()
    expect(projector.locator(".scene-champion")).to_contain_text(match.team_b.name)
    sees(b, "The event is over")
    b.get_by_role("link", name="Standings and bracket").tap()
    expect(b.locator("tbody tr").first).to_contain_text(match.team_b.name)
