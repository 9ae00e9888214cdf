import pytest
from playwright.sync_api import expect

from tests.browser.desk import expect_ready, hold_the_first, open_desk, press, wait_for_a_request
from tests.browser.tools import accessibility_faults
from tests.factories import drawn_event, post, save, tables, totals
from tests.standings.days import one_round, seeds
from tournament.models import SheetVersion


@pytest.fixture
def event(page):
    event = drawn_event(8)
    open_desk(page, event)
    return event


def stored(match):
    sheet = match.versions.last()
    return sheet and (sheet.points_a, sheet.points_b, sheet.bostons_a, sheet.bostons_b, sheet.winner)


def count_keys(page):
    page.evaluate("() => { window.keys = 0; addEventListener('keydown', () => window.keys++, true); }")
    return lambda: page.evaluate("() => { const keys = window.keys; window.keys = 0; return keys; }")


def test_an_ordinary_sheet_takes_at_most_18_keys_as_totals_and_41_as_bids(page, event):
    first, second = tables(event)[:2]
    keys = count_keys(page)
    press(page, f"{first.number}\n17+\t31+.\n")  # the longest kind: a Boston on each side
    expect_ready(page, "Saved. Round 1, table 1")
    assert keys() <= 18 and stored(first) == (17, 31, 1, 1, "B")
    press(page, f"{second.number}\n=a\t4u\tm\tb\t5d\ts\ta\t6n\ts\tb\t4n\tm.\n")
    expect_ready(page, "Saved. Round 1, table 2")
    assert keys() <= 41 and stored(second) == (9, 20, 0, 0, "B")
    assert second.versions.get().signed


def test_typing_never_waits_for_the_server(page, event):
    first, second = tables(event)[:2]
    held = hold_the_first(page, "**/desk/open*")
    open_desk(page, event)
    press(page, f"{first.number}\n17\t6.\n{second.number}\n0\t17\b6.\n")
    wait_for_a_request(page, held).continue_()
    expect_ready(page, "table 2")
    assert [stored(first), stored(second)] == [(17, 6, 0, 0, "A"), (0, 16, 0, 0, "B")]


def test_points_show_while_typing_and_a_problem_shows_beside_its_hand(page, event):
    press(page, f"{tables(event)[0].number}\n=b\t5n\tb\ta\t3\tm")
    first_hand, second_hand = page.locator(".hands tbody").nth(0), page.locator(".hands tbody").nth(1)
    expect(first_hand.locator(".boston")).to_have_text("26")
    expect(second_hand).to_contain_text("bids run from 4 to 7")
    press(page, "\n")
    expect(page.get_by_label("Hand 2: Bid")).to_be_focused()
    expect(page.get_by_label("Hand 1: Bid")).to_have_value("5n")
    assert accessibility_faults(page) == []
    press(page, "4*")
    expect(page.locator(".verdict")).to_contain_text("won, 26 to 4. Bostons: B 1")
    assert not SheetVersion.objects.exists()


@pytest.mark.parametrize("mark", ["#", ""])
def test_scanning_over_an_unsaved_sheet_neither_changes_nor_saves_it(page, event, mark):
    first, second = tables(event)[:2]
    press(page, f"{mark}{first.number}\n17\t6")
    expect(page.locator(".verdict")).to_contain_text("17 to 6")
    press(page, f"{mark}{second.number}\n")
    expect(page.get_by_role("dialog")).to_contain_text("This sheet is not saved")
    press(page, "20\t4\n")  # the typist has not looked up
    expect(page.get_by_label("B's points", exact=True)).to_have_value("6")
    assert not SheetVersion.objects.exists()
    press(page, ".\n")
    expect_ready(page, "Saved")
    assert [stored(first), stored(second)] == [(17, 6, 0, 0, "A"), None]


def test_one_key_swaps_the_sides_and_tied_points_ask_for_the_winner(page, event):
    first, second = tables(event)[:2]
    press(page, f"{first.number}\n25+\t6./\n{second.number}\n9\t9.\n")
    expect(page.get_by_label("Winner if tied")).to_be_focused()
    press(page, "b\n")
    expect_ready(page, "won the tie-break hand, 9 to 9")
    assert [stored(first), stored(second)] == [(6, 25, 0, 1, "B"), (9, 9, 0, 0, "B")]


def test_the_second_desk_sees_both_and_chooses(page, event):
    match = tables(event)[0]
    press(page, f"{match.number}\n17\t6.")
    expect(page.locator(".verdict")).to_contain_text("17 to 6")
    save(match, totals(16, 6))
    press(page, "\n")
    expect(page.locator(".choice .reading")).to_contain_text(["16 to 6", "17 to 6"])
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Replace it with mine").click()
    expect(page.get_by_label("Reason")).to_be_focused()
    press(page, "It is a 7\n")
    expect_ready(page, "Saved")
    assert [version.points_a for version in match.versions.all()] == [16, 17]


def test_a_sheet_that_cannot_be_right_is_parked_and_later_accepted_as_written(page, event):
    match = tables(event)[0]
    press(page, f"{match.number}\n3\t20?")
    expect_ready(page, "Parked as disputed")
    page.get_by_role("link", name="Table 1, disputed").click()
    page.get_by_label("Accept as written").check()
    page.get_by_label("Reason").fill("Both teams stand by it")
    press(page, "\n")
    expect(page.get_by_role("link", name="Table 1, marked")).to_be_visible()
    assert stored(match) == (3, 20, 0, 0, "B")


def test_a_lost_connection_keeps_what_was_typed(page, event):
    page.expected_errors.append("ERR_INTERNET_DISCONNECTED")
    match = tables(event)[0]
    press(page, f"{match.number}\n17\t6.")
    expect(page.locator(".verdict")).to_contain_text("17 to 6")
    page.context.set_offline(True)
    press(page, "\n")
    expect(page.locator(".problems")).to_contain_text("did not answer")
    page.context.set_offline(False)
    press(page, "\n")
    expect_ready(page, "Saved")


def test_a_correction_after_the_cut_is_previewed_at_the_desk(page):
    event, matches = one_round([90, 80, 70], "Final:2:1")
    post(event)
    open_desk(page, event)
    press(page, f"{matches[2].number}\n85\n")
    expect(page.get_by_label("Reason")).to_be_focused()
    press(page, "Misread\n")
    expect(page.locator(".choice")).to_contain_text(f"Moves into the Final: {matches[2].team_a}")
    page.get_by_role("button", name="Save and post again").click()
    expect_ready(page, "posted again")
    assert seeds(event) == [matches[0].team_a, matches[2].team_a]


@pytest.mark.parametrize("tabs", range(1, 5))
def test_keying_on_into_the_question_never_drops_the_unsaved_sheet(page, event, tabs):
    first, second = tables(event)[:2]
    press(page, f"{first.number}\n3\t9\n")
    expect(page.get_by_role("alert").filter(has_text="No round")).to_be_visible()
    press(page, f"#{second.number}\n" + "4 up\t" * tabs + "\n")
    expect(page.get_by_role("dialog")).to_be_hidden()
    press(page, "13.\n")  # the faulty total is still selected, as it was before the scan
    expect_ready(page, "Saved")
    assert [stored(first), stored(second)] == [(13, 9, 0, 0, "A"), None]


def test_an_unsaved_sheet_can_be_dropped_by_keyboard(page, event):
    press(page, f"{tables(event)[0].number}\n17")
    expect(page.get_by_label("A's points")).to_have_value("17")
    press(page, "\x1b\t\t\n")
    expect_ready(page, "")


def test_a_redeal_makes_room_for_the_fourth_hand(page, event):
    match = tables(event)[0]
    press(page, f"{match.number}\n=!")
    expect(page.get_by_label("Hand 1: tech")).to_be_visible()
    press(page, "\t\t\tMis\ta\t" + "a\t4u\tm\t\t\t" * 3 + "b\t5u\tm.")
    expect(page.locator("tbody th span")).to_have_text(["Redeal", "1", "2", "3", "4", "Tie-break"])
    press(page, "\n")
    expect_ready(page, "Saved")
    assert stored(match) == (12, 5, 0, 0, "A")


@pytest.mark.parametrize("whole_number", [False, True])
def test_a_typist_who_runs_on_past_a_refusal_saves_nothing_to_the_wrong_table(page, event, whole_number):
    first, second = tables(event)[:2]
    page.add_init_script("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})")
    held = hold_the_first(page, "**/desk/enter*", "do=save")
    open_desk(page, event)
    press(page, f"{first.number}\n3\t9")
    expect(page.get_by_role("alert").filter(has_text="No round")).to_be_visible()
    keys = f"{second.number}\n14\t8\n"
    ahead = len(str(second.number)) + 1 if whole_number else 1
    press(page, "\n" + keys[:ahead])
    wait_for_a_request(page, held).continue_()
    expect(page.locator("#unsaved-title" if whole_number else "[name=total_a]")).to_be_focused()
    press(page, keys[ahead:])
    expect(page.locator("#unsaved-words")).to_contain_text(f"then open {second.number}")
    expect(page.get_by_label("A's points")).to_have_value("3")
    expect(page.get_by_label("B's points")).to_have_value("9")
    assert not SheetVersion.objects.exists()
    expect(page.locator("#passed-over")).to_have_text(
        f"Sheet {second.number} was not entered. Enter it again."
    )
    press(page, f"13.\n{second.number}\n")
    expect(page.locator("#passed-over")).to_be_hidden()


def test_a_quick_correction_shows_its_own_winner_while_it_waits_for_a_reason(page, event):
    match = tables(event)[0]
    save(match, totals(8, 20))
    press(page, f"{match.number}\n20\t8\n")
    expect(page.get_by_label("Reason")).to_be_focused()
    expect(page.locator(".verdict")).to_have_text(f"{match.team_a} won, 20 to 8")


def test_a_sheet_begun_as_hands_can_be_cleared_and_keyed_as_totals(page, event):
    match = tables(event)[0]
    press(page, f"{match.number}\n=a\t4u\tm")
    clear = page.get_by_role("button", name="Clear the hands")
    expect(page.get_by_label("Hand 1: Who bid")).to_have_value("a")
    expect(clear).to_be_hidden()
    page.get_by_label("Totals", exact=True).check()
    clear.click()
    expect(page.get_by_label("Hand 1: Who bid")).to_be_hidden()
    press(page, "20\t8.\n")
    expect_ready(page, "Saved")
    assert stored(match) == (20, 8, 0, 0, "A")


def test_tied_points_ask_for_the_tie_break_as_the_paper_has_it(page, event):
    match = tables(event)[0]
    press(page, f"{match.number}\n==4\t\t\t4\t5\t\t\t5\n")
    expect(page.get_by_label("Hand Tie-break: Who bid")).to_be_focused()
    press(page, "b\t4u\tm.\n")
    expect_ready(page, "won the tie-break hand, 9 to 9")
    assert stored(match) == (9, 9, 0, 0, "B")


def test_enter_after_the_words_of_a_dispute_parks_the_sheet(page, event):
    match = tables(event)[0]
    press(page, f"{match.number}\n17\t6?")
    expect(page.get_by_label("Reason")).to_be_focused()
    press(page, "B objects\n")
    expect_ready(page, "Parked as disputed")
    assert match.versions.get().dispute == "B objects"


@pytest.mark.parametrize(("game", "keys"), [("detroit", "=!"), ("bridge_whist", "")])
def test_every_column_fits_a_small_laptop(page, game, keys):
    event = drawn_event(4, game=game)
    page.set_viewport_size({"width": 1280, "height": 800})
    open_desk(page, event)
    press(page, f"{tables(event)[0].number}\n{keys}")
    expect(page.get_by_label("Hand 1: tech" if keys else "Hand 1: Trump")).to_be_visible()
    assert page.locator(".hands").evaluate("box => box.scrollWidth <= box.clientWidth")
