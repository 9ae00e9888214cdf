"""A new user, from the double-click to a champion, by clicks and keys alone."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import engines
from tests.browser.desk import expect_ready, press
from tests.browser.test_marathon import (
    bring_in_the_teams,
    click,
    draw,
    go_to_the_desk,
    make_a_login_and_a_marathon,
    post,
)
from tests.browser.tools import LAPTOP
from tests.downloads.laptops import wait_for
from tests.printing.reading import pages_of, text_of

TEAMS = ["Zoë Made-up & René Made-up", *(f"Ann Sample{letter} & Bo Sample{letter}" for letter in "bcdef")]
SCORES = {1: 28, 2: 20, 3: 16, 4: 14, 5: 12, 6: 10}  # what each team scores all day


@pytest.fixture
def page():
    errors = []
    with sync_playwright() as driver, engines.launch(driver) as browser:
        page = browser.new_page(viewport=LAPTOP)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        yield page
    assert errors == []


def enter_the_sheets(page, laptop):
    tables = laptop.sql("""
        SELECT m.number, a.number, b.number FROM tournament_match m
        JOIN tournament_team a ON a.id = m.team_a_id JOIN tournament_team b ON b.id = m.team_b_id
        WHERE m.sheet_id IS NULL ORDER BY m.id""")
    go_to_the_desk(page)
    for number, a, b in tables:
        press(page, f"{number}\n{SCORES[a]}\t{SCORES[b]}.\n")
        expect_ready(page, f"{max(SCORES[a], SCORES[b])} to {min(SCORES[a], SCORES[b])}")


def test_a_new_user_goes_from_the_first_page_to_a_champion(laptop, page):
    url = laptop.double_click()
    page.goto(url)
    make_a_login_and_a_marathon(page)
    bring_in_the_teams(page, "\n".join(TEAMS))

    draw(page, "First set")
    paper = page.request.get(url + page.get_by_role("link", name="Print round 1").get_attribute("href")[1:])
    assert "Zoë" in text_of(*pages_of(paper.body()))
    enter_the_sheets(page, laptop)
    post(page, "First set")
    draw(page, "Final four")
    enter_the_sheets(page, laptop)
    post(page, "Final four")
    expect(page.get_by_text(re.compile("The champion is.*Zoë"))).to_be_visible()

    click(page, "Backups")
    with page.expect_download() as download:
        click(page, "Download a backup")
    click(page, "Restore from a file")
    page.locator("[type=file]").set_input_files(download.value.path())
    page.locator("main form button.primary").click()
    click(page, "Restore this backup")
    expect(page.get_by_text("The backup is restored")).to_be_visible()

    click(page, "Quit")
    click(page, "Quit now")
    expect(page.get_by_role("heading", name="has stopped")).to_be_visible()
    wait_for(lambda: not laptop.servers())
    assert laptop.faults() == ""
