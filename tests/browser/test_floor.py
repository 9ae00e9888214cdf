from playwright.sync_api import expect

from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import BY, drawn_event, make_staff, tables
from tournament.day.rulings import make_ruling
from tournament.models import ExtraTime, Role
from tournament.subjects.floor.calls import call_director
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.sheets.versions import ruled_hands


def test_the_director_works_the_clock(page, server_time):
    event = drawn_event(4)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"/run/{event.slug}/clock/")
    page.get_by_role("button", name="Start round 1").click()
    expect(page.get_by_role("heading", name="2 tables still out")).to_be_visible()
    server_time.passes(minutes=4)
    page.get_by_role("button", name="Pause").click()
    expect(page.locator(".clock")).to_have_text("11:00 Paused")
    page.get_by_role("button", name="Add 1 minute").click()
    expect(page.get_by_role("timer")).to_have_text("12:00")

    page.get_by_label("A new announcement").fill("Lunch at one")
    call_director(tables(event)[1], by=BY)
    expect(page.get_by_text("Calling")).to_be_visible()
    page.get_by_role("button", name="Announce", exact=True).click()
    expect(page.locator("#announced")).to_contain_text("Lunch at one")
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="End", exact=True).click()
    expect(page.get_by_text("Table 2 is calling a director.")).to_be_visible()
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="End round 1 anyway").click()
    expect(page.locator(".primary")).to_have_text("Start round 2")


def test_a_floor_director_takes_a_call_and_rules_on_a_phone(new_page, server_time):
    event = drawn_event(4)
    match = tables(event, 1)[1]
    make_ruling(match, Decision(1, "talking", "A"), by=BY)
    phone = new_page(make_staff(event, Role.FLOOR), PHONE, host="hall.test")
    phone.goto(f"/run/{event.slug}/clock/")
    phone.get_by_role("button", name="Start round 1").click()
    phone.get_by_role("link", name="Calls").click()
    expect(phone.get_by_role("heading", name="No tables calling")).to_be_visible()
    call_director(match, by=BY, note="They cut a heart")
    expect(phone.get_by_role("heading", name="Table 2")).to_be_visible()
    assert accessibility_faults(phone) == [] and not scrolls_sideways(phone)
    phone.get_by_role("button", name="Take the call").click()

    expect(phone.locator(".records li").first).to_contain_text("Talking across the board")
    phone.get_by_label("Search the techs").fill("she didn’t follow suit")
    expect(phone.get_by_text("Renege, proven")).to_be_visible()
    phone.get_by_label("Search the techs").fill("revoke")
    expect(phone.locator("[name=tech]:visible")).to_have_count(2)
    phone.get_by_text("Renege, proven").click()
    expect(phone.locator(".rule:visible")).to_contain_text("The team loses the hand.")
    phone.get_by_role("group", name="The tech is on").get_by_label(str(match.team_a)).check()
    phone.get_by_role("group", name="Which hand").get_by_label("2").check()
    phone.get_by_label("5 no trump").check()
    expect(phone.locator("#preview")).to_contain_text(f"10 to {match.team_b}")
    assert accessibility_faults(phone) == [] and not scrolls_sideways(phone)
    server_time.passes(minutes=3)
    phone.get_by_role("button", name="Record the ruling").click()

    expect(phone.get_by_label("Minutes lost")).to_have_value("3")
    assert accessibility_faults(phone) == [] and not scrolls_sideways(phone)
    phone.get_by_role("button", name="Give the time back").click()
    expect(phone.get_by_role("heading", name="No tables calling")).to_be_visible()
    assert ruled_hands(match)[2].bid == "5 no trump"
    assert ExtraTime.objects.get(match=match).length.seconds == 180


def test_enter_never_confirms_a_removal(page):
    event = drawn_event(4)
    match = tables(event, 1)[0]
    page.goto(f"/run/{event.slug}/calls/rule/?sheet={match.number}&by=B")
    page.get_by_label("Search the techs").fill("cheat")
    page.keyboard.press("Enter")
    page.get_by_role("group", name="Which hand").get_by_label("1").check()
    with page.expect_navigation():
        page.get_by_label("Note").press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing has changed yet")).to_be_visible()
    assert not match.rulings.exists()
    page.get_by_role("button", name="Yes, remove the team").click()
    expect(page.get_by_text("is removed, with no refund")).to_be_visible()
