import pytest
from playwright.sync_api import expect

from tests.browser.tools import LAPTOP, PHONE, accessibility_faults, scrolls_sideways
from tests.factories import BY, make_event, make_staff, name_player
from tests.money.tools import account, with_fees
from tests.results.tools import finished_event
from tournament.models import Role
from tournament.subjects.draws.actions import draw_level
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


BOXES = """() => Object.fromEntries([...document.querySelectorAll(".door tr, .door select, .takes > div")].map(
    (each, n) => [n, JSON.stringify(each.getBoundingClientRect())]))"""


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_quick_payments_move_nothing_and_each_is_booked_as_chosen(new_page, owner, size):
    event, page = with_fees(make_event(8), boston=500), new_page(owner, size)
    event.teams.update(checked_in=False)
    page.goto(f"/run/{event.slug}/money/door/")
    page.get_by_label("How #4 Team 4 pays").select_option("Check")
    page.get_by_role("searchbox").fill("team 4")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("searchbox").fill("")
    expect(page.locator("tbody tr")).to_have_count(8)
    page.get_by_label("How #3 Team 3 pays").select_option("App")
    page.locator("tbody tr").nth(2).evaluate("row => row.scrollIntoView()")
    before, held = page.evaluate(BOXES), []
    page.route("**/door/", lambda route: held.append(route), times=1)  # the first answer is slow
    for name in ("North 3 $20", "South 3 $20", "Boston pot $5 for #3", "Team $40 for #4"):
        page.get_by_role("button", name=name).click()
    held[0].continue_()
    expect(page.locator("#outcome")).to_contain_text("check) for #4")
    assert page.evaluate(BOXES) == before
    assert [(line.team.number, line.cents, line.method) for line in event.ledger.all()] == [
        (3, 2000, "app"),
        (3, 2000, "app"),
        (3, 500, "app"),
        (4, 4000, "cheque"),
    ]
    expect(page.locator("#tally")).to_contain_text("2 of 8 paid, 6 owing")


def test_a_team_that_the_draw_left_out_is_asked_about_at_the_door(page):
    event = with_fees(make_event(4))
    event.teams.filter(number=4).update(checked_in=False)
    draw_level(event.current_level(), by=BY, seed=1, leave_out=[4])
    page.goto(f"/run/{event.slug}/money/door/")
    page.get_by_role("button", name="Team $40 for #4").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Take the payment, and seat #4")
    assert not event.ledger.exists()


def test_a_door_volunteer_takes_a_fee_and_takes_it_back_on_a_phone(new_page):
    event = with_fees(make_event(4))
    event.teams.update(checked_in=False)
    page = new_page(make_staff(event, Role.DOOR), PHONE)
    page.goto(f"/run/{event.slug}/")
    page.get_by_role("searchbox").fill("1")
    expect(page.locator("table.door tbody tr")).to_have_count(1)
    button = page.get_by_role("button", name="Team $40 for #1")
    assert button.bounding_box()["y"] < 300, "the keyboard would cover it"
    button.click()
    expect(page.locator("#done")).to_contain_text("Checked in.")
    expect(page.locator("#taken")).to_contain_text("$40.00")
    assert accessibility_faults(page) == [] and not scrolls_sideways(page)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Take it back").click()
    expect(page.locator("#tally")).to_contain_text("0 of 4 checked in · 0 of 4 paid")
    assert [line.cents for line in event.ledger.all()] == [4000, -4000]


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
