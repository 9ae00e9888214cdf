from playwright.sync_api import expect

from tests.browser.tools import accessibility_faults
from tests.factories import make_event
from tests.players.tools import enter, team_of


def test_one_of_two_namesakes_is_chosen_by_keyboard(page):
    enter("Ann Lee", phone_1="313-555-0101")
    other, event = enter("Ann Lee", "Cy Dow", phone_1="313-555-0102"), make_event()
    page.goto(f"/run/{event.slug}/teams/")
    page.get_by_label("Player 1").fill("lee")
    expect(page.get_by_role("option")).to_have_count(2)
    assert accessibility_faults(page) == []
    for key in ("ArrowDown", "ArrowDown", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_text("with Cy Dow · phone ends 0102")).to_be_visible()
    page.keyboard.type("Di Fox\n")
    expect(page.get_by_text("Added #1 Ann Lee & Di Fox.")).to_be_visible()
    assert team_of(other).event == event


def test_a_double_is_merged_split_and_put_back(page):
    kept = enter("William Hall")
    enter("Bill Hall")
    page.goto("/players/")
    expect(page.get_by_text("1 pair of records may be one person")).to_be_visible()
    for name in ("Likely doubles", "One person: merge", "Merge them", "Split"):
        page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).click()
        assert accessibility_faults(page) == []
    page.get_by_label("as Bill Hall").check()
    page.get_by_label("That person's name").fill("Bill Hall")
    for name in (
        "See the two records",
        "Split the record",
        "Undo the split",
        "Undo it",
        "Undo the merge",
        "Undo it",
    ):
        page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).click()
        assert accessibility_faults(page) == []
    expect(page.get_by_text("Bill Hall has a separate record again.")).to_be_visible()
    assert kept.memberships.count() == 1
