"""A club's own game is set up in a few clicks, on a page that follows each choice."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.tools import accessibility_faults, controls, unfold
from tournament.models import Event
from tournament.subjects.events.actions import setup_of
from tournament.subjects.events.ready_made import READY_MADE

WORDS = "Thank you for playing for the food bank.\nRaffle after the semifinals <3"


def choose(page, act):
    """For a choice that draws the form again."""
    page.evaluate("document.querySelector('form[data-live]').dataset.old = ''")
    act()
    expect(page.locator("form[data-old]")).to_have_count(0)


def test_a_charity_afternoon_is_set_up_saved_as_a_file_and_opened_again(page, tmp_path):
    page.goto(reverse("new_event"))
    page.get_by_label("Name of the event").fill("Charity afternoon")
    choose(page, lambda: page.get_by_label("Kind of event").select_option("knockout"))
    unfold(page, "Game and house rules")
    choose(page, lambda: page.get_by_label("Four hands").check())
    choose(page, lambda: page.get_by_label("Three of five hands").check())
    expect(page.locator("#rule-set_scoring")).to_be_hidden()
    page.locator("[name=club_words]").fill(WORDS)
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Make the event", exact=True).click()

    page.get_by_role("link", name="Setup", exact=True).click()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save as a file").click()
    saving.value.save_as(tmp_path / "ours.json")
    page.goto(reverse("new_event"))
    unfold(page, "setup files")
    page.get_by_role("link", name="Open a setup file").click()
    page.get_by_label("The setup file").set_input_files(tmp_path / "ours.json")
    page.get_by_role("button", name="Open it").click()
    expect(page.get_by_label("Three of five hands")).to_be_checked()
    page.get_by_label("Name of the event").fill("Next year")
    page.get_by_role("button", name="Make the event", exact=True).click()
    expect(page.get_by_role("link", name="Setup", exact=True)).to_be_visible()
    first, second = map(setup_of, Event.objects.order_by("pk"))
    assert first == second and (first.house_rules["game"], first.club_words) == ("3", WORDS)


def test_the_example_and_the_problems_follow_the_choices_and_the_focus_stays(page):
    page.goto(reverse("new_event") + "?rules=bid_whist")
    unfold(page, "Game and house rules", "Levels")
    example, hands = page.locator("#example"), page.get_by_label("Hands in a round")
    expect(example).to_contain_text("Bid 4, take 11 books: 5 points")
    page.get_by_label("It scores the bid, however many").check()
    expect(example).to_contain_text("Bid 4, take 11 books: 4 points")
    expect(page.get_by_label("Four hands")).not_to_be_checked()

    hands.fill("")
    expect(page.locator("#rule-hands .problem")).to_contain_text("Nothing ends the game")
    page.keyboard.type("6")
    expect(page.locator(".problem")).to_have_count(0)
    expect(hands).to_be_focused()
    expect(hands).to_have_value("6")

    expect(page.locator("#rule-best_of")).to_be_hidden()
    page.get_by_label("Level 4: Draw").select_option("knockout")
    expect(page.locator("#rule-best_of")).to_be_visible()


def test_ranking_first_by_points_moves_rounds_won_to_second(page):
    page.goto(reverse("new_event"))
    page.get_by_label("Name of the event").fill("Pinochle")
    unfold(page, "Game and house rules")
    page.get_by_label("Ranking: step 1").select_option("points")
    expect(page.get_by_label("Ranking: step 2")).to_have_value("wins")
    page.get_by_role("button", name="Make the event", exact=True).click()
    page.get_by_role("link", name="Setup", exact=True).click()
    assert Event.objects.get().rules["rank_by"] == "points,wins"


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])  # never on the same day
def test_a_new_event_takes_a_name_and_shows_nine_controls(new_page, owner, zone):
    page = new_page(owner, timezone_id=zone)
    days = {datetime.now(ZoneInfo(zone)).date()}
    page.goto(reverse("new_event"))
    assert controls(page) == 9 and page.get_by_role("button").filter(has_text="Make").count() == 1
    page.keyboard.type("Friday")
    choose(page, lambda: page.get_by_label("Kind of event").select_option("mixer"))
    expect(page.get_by_text("Players enter alone and play 8 rounds")).to_be_visible()
    assert controls(page) == 9
    page.get_by_label("Name of the event").press("Enter")
    expect(page.get_by_role("heading", name="Add the players")).to_be_visible()
    assert Event.objects.get().date in days | {datetime.now(ZoneInfo(zone)).date()}


def test_a_fold_opens_for_a_field_that_the_browser_refuses(page):
    page.goto(reverse("new_event"))
    page.keyboard.type("Friday")
    unfold(page, "Time, place")
    page.get_by_label("Room for how many").fill("0")
    unfold(page, "Time, place")
    page.get_by_role("button", name="Make the event").click()
    expect(page.get_by_label("Room for how many")).to_be_focused()


def test_changed_rules_outlast_a_look_at_other_kinds(page):
    page.goto(reverse("new_event"))
    page.get_by_label("Name of the event").fill("Ours")
    kind, note = page.get_by_label("Kind of event"), page.get_by_text("To get yours back")
    for key in [*READY_MADE][::-1]:
        choose(page, lambda key=key: kind.select_option(key))
    expect(note).to_have_count(0)
    unfold(page, "Game and house rules")
    unfold(page, "Levels and rounds")
    page.get_by_label("Hands in a round").fill("6")
    page.get_by_label("Level 1: Rounds").fill("5")
    for key in ("knockout", "club"):
        choose(page, lambda key=key: kind.select_option(key))
        expect(note).to_be_visible()
    choose(page, lambda: kind.select_option(label="As you chose"))
    page.get_by_role("button", name="Make the event", exact=True).click()
    page.wait_for_url("**/run/ours/")
    plan = setup_of(Event.objects.get())
    assert (plan.game, plan.house_rules["hands"], plan.levels[0].round_count) == ("detroit", "6", 5)


def test_a_kind_that_is_sent_with_the_rules_of_another_is_shown_before_it_is_made(page):
    page.goto(reverse("new_event"))
    page.get_by_label("Name of the event").fill("Ours")
    page.get_by_label("Kind of event").evaluate("list => list.value = 'knockout'")  # as with no scripts
    page.get_by_role("button", name="Make the event", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("not made yet")
    page.get_by_role("button", name="Make the event", exact=True).click()
    page.wait_for_url("**/run/ours/")
    assert [level.format for level in Event.objects.get().levels.all()] == ["knockout"]


def test_the_name_and_date_come_back_from_choosing_a_format(page):
    page.goto(reverse("new_event"))
    page.get_by_label("Name of the event").fill("Ours")
    page.get_by_label("Date").fill("2099-03-07")
    page.get_by_role("link", name="See which formats fit").click()
    page.get_by_label("Teams").fill("12")
    page.get_by_label("Hours").fill("4")
    page.get_by_label("Hours").press("Enter")
    page.get_by_role("link", name="Choose").first.click()
    expect(page.get_by_label("Name of the event")).to_have_value("Ours")
    expect(page.get_by_label("Date")).to_have_value("2099-03-07")
