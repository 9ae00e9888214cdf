from playwright.sync_api import expect

from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import make_event
from tests.files.saving import ROSTERS


def look_over(page):
    assert accessibility_faults(page) == []
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    assert not scrolls_sideways(page)
    page.set_viewport_size(size)


def test_a_list_is_imported_and_its_teams_are_checked_in_and_withdrawn(page):
    event = make_event()
    page.goto(f"/run/{event.slug}/teams/")
    page.get_by_role("link", name="Import or paste a list").click()
    look_over(page)
    page.get_by_label("A file").set_input_files(ROSTERS / "typed-in-excel.csv")
    page.get_by_role("button", name="Preview the teams").click()
    expect(page.get_by_role("region", name="Rows left out")).to_contain_text("Total: 6 teams")
    page.get_by_role("button", name="Add 6 teams").click()

    page.get_by_label("Find a team").fill("pena")
    expect(page.locator("tbody tr:visible")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 of 6")).to_be_visible()
    expect(page.locator("#found")).to_have_text("Checked in #4 Boston Bound.")
    page.keyboard.type("4\n")
    expect(page.locator("#found")).to_have_text("#4 Boston Bound is already checked in.")
    page.keyboard.type("2")
    expect(page.get_by_label("Find a team")).to_have_value("2")
    page.keyboard.press("Backspace")
    page.get_by_role("button", name="Check in team 2").click()
    expect(page.get_by_role("button", name="Here team 2")).to_be_focused()
    assert [team.number for team in event.teams.filter(checked_in=True)] == [2, 4]
    look_over(page)

    page.get_by_role("link", name="Q&A").click()
    look_over(page)
    page.get_by_role("link", name="Withdraw or remove").click()
    look_over(page)
    page.get_by_role("button", name="Take the team out").click()
    expect(page.get_by_role("row", name="Q&A")).to_contain_text("Withdrawn")
    page.get_by_role("button", name="Check in all").click()
    expect(page.get_by_text("5 of 5")).to_be_visible()


def test_teams_are_typed_one_after_another_by_keyboard(page):
    event = make_event()
    page.goto(f"/run/{event.slug}/teams/")
    for number, (one, two) in enumerate([("Ann", "Bo"), ("Cy", "Di")], start=1):
        expect(page.get_by_label("Player 1")).to_be_focused()
        page.keyboard.type(one)
        page.keyboard.press("Tab")
        page.keyboard.type(f"{two}\n")
        expect(page.get_by_text(f"Added #{number} {one} & {two}.")).to_be_visible()


def test_unknown_columns_are_chosen_and_a_faulty_row_is_mended(page):
    event = make_event()
    page.goto(f"/run/{event.slug}/teams/import/")
    page.get_by_label("Or paste").fill("Lead\tMate\tShirt\nAnn Lee\tBo Ray\tXL\nCy Dow\t\tM")
    page.get_by_role("button", name="Preview the teams").click()
    page.get_by_label("Row 2:").check()
    for column, key in zip("ABC", ("player_1", "player_2", ""), strict=True):
        page.get_by_label(f"Column {column}").select_option(key)
    look_over(page)
    page.get_by_role("button", name="Preview the teams").click()
    page.get_by_role("group", name="Row 3").get_by_label("Player 2").fill("Di Fox")
    look_over(page)
    page.get_by_role("button", name="Check the list again").click()
    page.get_by_role("button", name="Add 2 teams").click()
    expect(page.get_by_text("Added #1 Ann Lee & Bo Ray, #2 Cy Dow & Di Fox.")).to_be_visible()


def test_a_sum_in_a_name_is_fixed_and_another_row_is_edited_by_keyboard(page):
    event = make_event()
    page.goto(f"/run/{event.slug}/teams/import/")
    page.get_by_label("Or paste").fill("Ann Lee & Bo Rya - paid\nEd Gray & Flo Su $40")
    page.get_by_role("button", name="Preview the teams").click()
    expect(page.get_by_text("“Flo Su $40” has a sum of money in it.")).to_be_visible()
    page.get_by_role("group", name="Row 2").get_by_label("Player 2").fill("Flo Su")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Add 2 teams")).to_be_visible()
    page.get_by_role("button", name="Edit row 1").click()
    page.get_by_role("group", name="Row 1").get_by_label("Player 2").fill("Bo Ray")
    look_over(page)
    page.get_by_label("No: add as not paid").check()
    page.get_by_role("button", name="Add 2 teams").click()
    expect(page.get_by_text("Added #1 Ann Lee & Bo Ray, #2 Ed Gray & Flo Su.")).to_be_visible()
