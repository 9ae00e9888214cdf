from playwright.sync_api import expect

from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import make_event, name_player
from tests.money.tools import account
from tests.results.tools import finished_event
from tournament.subjects.money.accounts import plan_of


def test_from_the_fee_through_the_door_to_the_prize_plan(page):
    event = make_event(4)
    event.teams.update(checked_in=False)
    name_player(event.teams.get(number=3), "Renée Tillman", position=2)
    page.goto(f"/run/{event.slug}/money/")
    page.get_by_role("link", name="Set the entry fee").click()
    page.get_by_label("Entry fee").fill("$20")
    page.get_by_label("Boston pot").fill("5")
    page.get_by_role("button", name="Save the fees").click()
    page.get_by_role("link", name="Take payments at the door").click()

    search = page.get_by_role("searchbox")
    search.press_sequentially("renee")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_label("How #3 Team 3 pays").select_option("App")
    page.get_by_role("button", name="Team $40").dblclick(delay=150)
    expect(page.locator("tbody")).to_contain_text("Checked in")
    expect(search).to_be_focused()
    assert [(line.cents, line.method) for line in account(event, 3).lines] == [(4000, "app")]
    page.get_by_role("button", name="Boston pot $5").click()
    expect(page.locator("tbody")).to_contain_text("In the Boston pot")
    assert account(event, 3).lines[-1].method == "app"
    assert accessibility_faults(page) == []

    page.keyboard.type("north 1")
    expect(page.locator("tbody")).to_contain_text("Team 1")
    page.get_by_role("button", name="North 1 $20").press("Enter")
    expect(page.locator("tbody")).to_contain_text("Owes $20")
    assert account(event, 1).lines[0].method == "cash"

    page.get_by_role("link", name="Prizes", exact=True).click()
    page.get_by_label("1st place", exact=True).fill("75%")
    expect(page.locator("#preview tr", has_text="1st place")).to_contain_text("$45.00$120.00")
    page.get_by_label("2nd place", exact=True).fill("100")
    expect(page.locator("#preview")).to_contain_text("$85.00 more than the pot")
    page.get_by_label("2nd place", exact=True).fill("25%")
    page.get_by_role("button", name="Save the prize plan").click()
    expect(page.get_by_text("The prize plan is saved.")).to_be_visible()
    assert plan_of(event).prizes == [[0, 7500], [0, 2500]]


def test_every_page_is_accessible_and_fits_a_phone(new_page, owner, tmp_path):
    event, page = finished_event(), new_page(owner, PHONE)
    money = ["", "fees/", "door/", "prizes/", "payouts/", "ledger/", "team/1/", "team/1/reverse/1/"]
    for path in [*(f"money/{each}" for each in money), "results/"]:
        page.goto(f"/run/{event.slug}/{path}")
        assert accessibility_faults(page) == [] and not scrolls_sideways(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the page").click()
    download.value.save_as(tmp_path / "results.html")
    page.goto((tmp_path / "results.html").as_uri())
    expect(page.get_by_role("heading", name="Champions")).to_be_visible()
    assert accessibility_faults(page) == [] and not scrolls_sideways(page)
