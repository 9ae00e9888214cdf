from playwright.sync_api import expect

from tests.browser.test_every_page import faults_of
from tests.browser.tools import PHONE
from tests.factories import finish
from tests.seasons.league import week
from tournament.models import Season


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def test_a_season_from_its_name_to_its_champion(page, new_page):
    page.goto("/seasons/")
    page.get_by_label("The season's name").fill("Winter")
    press(page, "Make the season")
    season = Season.objects.get()
    week(season, "Ann Bo", "Cy Di", "Ed Flo", "Gus Hal")
    week(season, "Ann Cy", "Bo Ivy", "Gus Di", "Hal Flo")

    page.get_by_role("link", name="Change the name or rules").click()
    page.get_by_label("Best events that count").fill("1")
    press(page, "Save")
    faults = faults_of(page, "who moves")
    press(page, "Make the change")

    page.get_by_role("link", name="Seed a play-off").click()
    page.get_by_label("paired best with worst").check()
    page.get_by_label("How many").fill("4")
    press(page, "See who is in")
    page.get_by_label("Leave out Ann").check()
    page.get_by_label("Leave out Bo").check()
    page.get_by_label("Leave out Ivy").check()
    page.get_by_label("Leave out Ed").check()
    press(page, "Update the list")
    expect(page.locator(".seeds li")).to_have_text(["Cy & Gus", "Di & Flo"])
    faults += faults_of(page, "who is in")
    press(page, "Make the play-off")
    page.get_by_role("link", name="Draw", exact=True).click()
    press(page, "Seat all 2 teams and draw")
    season.refresh_from_db()
    finish(season.playoff)

    phone = new_page(size=PHONE)
    phone.goto(f"/e/{season.playoff.slug}/")
    phone.get_by_role("link", name="The season's table").click()
    expect(phone.locator(".leader")).to_contain_text("The season's champions")
    phone.get_by_label("Find my name").fill("cy")
    press(phone, "Find")
    phone.get_by_role("link", name="Cy", exact=True).click()
    expect(phone.get_by_role("row", name="Week 1")).to_contain_text("dropped")
    assert faults + faults_of(phone, "a player's events") == []
