"""The desk shows what this sheet needs, and takes no signature for granted."""

import pytest
from playwright.sync_api import expect

from tests.browser.desk import expect_ready, open_desk, press
from tests.browser.tools import accessibility_faults, controls
from tests.factories import drawn_event, make_staff, tables
from tournament.models import Role, SheetVersion

TIED = "a\t4u\tm\tb\t4u\tm\t" * 2


@pytest.fixture
def match(page):
    event = drawn_event(8)
    open_desk(page, event)
    first = tables(event)[0]
    press(page, f"{first.number}\n")
    expect(page.get_by_label("A's points")).to_be_focused()
    return first


def test_a_sheet_shows_13_controls_as_totals_and_21_as_bids_and_more_shows_the_rest(page, match):
    assert controls(page) == 13
    press(page, "=")
    assert controls(page) == 21
    press(page, ";")
    for label in (
        "Hand Tie-break: Bid",
        "A's points",
        "Winner if",
        "Time was",
        "Techs",
        "Accept as",
        "Forfeit",
    ):
        expect(page.get_by_label(label)).to_be_visible()
    assert accessibility_faults(page) == []
    page.get_by_label("Forfeit").select_option("B")
    page.get_by_role("button", name="More").click()
    assert controls(page) == 22  # nothing is saved unseen
    page.get_by_role("button", name="Save").click()
    expect_ready(page, "forfeit")


def test_an_unsigned_sheet_waits_as_typed_and_the_next_is_unchecked_again(page, match):
    signed = page.get_by_label("Both teams signed")
    press(page, "17\t6\n")
    expect(page.locator(".problems")).to_contain_text("Not saved yet. If both teams signed")
    expect(signed).to_be_focused()
    assert not SheetVersion.objects.exists()
    second = tables(match.round.level.event)[1]
    press(page, f".\n{second.number}\n20\t4\n")
    expect(page.locator(".problems")).to_contain_text("give the reason")
    expect(signed).not_to_be_checked()
    press(page, "\tOne team left\n")
    expect_ready(page, "It is marked as not signed")
    assert list(SheetVersion.objects.order_by("pk").values_list("points_a", "signed")) == [
        (17, True),
        (20, False),
    ]
    press(page, f"{second.number}\n")
    expect(signed).not_to_be_checked()


def test_a_scorekeeper_is_offered_parking_and_a_number_typed_on_is_no_score(new_page, transactional_db):
    event = drawn_event(4, game="open")
    page, (first, second, *_) = new_page(make_staff(event, Role.SCOREKEEPER)), tables(event)
    open_desk(page, event)
    press(page, f"{first.number}\n170\t60\n")
    expect(page.locator(".problems")).to_contain_text("Only a director")
    expect(page.get_by_role("button", name="Park as disputed")).to_be_visible()
    page.keyboard.type(f"{second.number}\n", delay=60)
    expect(page.get_by_role("dialog")).to_contain_text(f"then open {second.number}")
    expect(page.get_by_label("B's points")).to_have_value("60")


def test_a_period_inside_a_figure_stays_in_it_and_signs_nothing(page, match):
    press(page, "1.7")
    expect(page.get_by_label("A's points")).to_have_value("1.7")
    expect(page.get_by_label("Both teams signed")).not_to_be_checked()


def test_a_tie_break_is_typed_straight_on_though_its_row_was_not_there(page, match):
    press(page, f"={TIED}b\t5d\tm.\n")
    expect_ready(page, "won the tie-break hand, 8 to 8")
    assert match.versions.get().winner == "B"


def test_a_sheet_that_stops_short_offers_time_called_and_parking(page, match):
    press(page, "=a\t4u\tm.\n")
    expect(page.get_by_role("button", name="Park as disputed")).to_be_visible()
    page.get_by_label("Time was called").check()
    press(page, "\n")
    expect_ready(page, "4 to 0")


def test_the_period_leaves_a_corrected_sheet_signed(page, match):
    press(page, "17\t6.\n")
    expect_ready(page, "Saved")
    press(page, f"{match.number}\n20\t4.\n")
    expect(page.get_by_label("Reason")).to_be_focused()
    press(page, "Misread\n")
    expect_ready(page, "20 to 4")
    assert list(match.versions.values_list("signed", flat=True)) == [True, True]


def test_a_mistyped_sheet_does_not_become_the_reason_of_an_unsigned_one(page, match):
    press(page, "17\t6\n")
    expect(page.get_by_label("Both teams signed")).to_be_focused()
    press(page, "1234567\n")
    expect(page.get_by_role("dialog")).to_contain_text("then open 1234567")
    press(page, "20\t4.\n")
    expect(page.get_by_label("Reason")).to_have_value("")
    assert not SheetVersion.objects.exists()
