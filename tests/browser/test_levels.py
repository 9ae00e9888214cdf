"""A knockout reaches its final, unless the director is told otherwise."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.tools import unfold
from tests.factories import drawn_event, play_level


@pytest.mark.parametrize("key", ["knockout", "double_knockout"])
def test_choosing_a_knockout_gives_it_all_its_rounds(page, key):
    page.goto(reverse("new_event"))
    unfold(page, "Levels")
    row = page.locator(".levels tbody tr").nth(3)
    rounds = row.locator("[name$=round_count]")
    row.locator("select").select_option("swiss")
    expect(rounds).to_have_value("1")
    row.locator("select").select_option(key)
    expect(rounds).to_have_value("all")


@pytest.mark.parametrize(("rounds", "warnings"), [("1", 1), ("all", 0)])
def test_a_knockout_that_stops_short_says_so_before_the_posting(page, rounds, warnings):
    event = drawn_event(4, f"Cup:all:{rounds}:knockout")
    play_level(event)
    page.goto(reverse("standings", args=[event.slug, 1]))
    expect(page.get_by_text("stops before its final")).to_have_count(warnings)


def test_rounds_that_were_typed_stay_when_a_knockout_is_chosen(page):
    page.goto(reverse("new_event"))
    unfold(page, "Levels")
    row = page.locator(".levels tbody tr").nth(3)
    row.locator("[name$=round_count]").fill("3")
    row.locator("select").select_option("knockout")
    expect(row.locator("[name$=round_count]")).to_have_value("3")
