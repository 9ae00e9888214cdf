import random

import pytest
from playwright.sync_api import expect

from scoring import GAMES, play_sheet, score_sheet
from tests.browser.phones import enter_hand, open_phone, press, sees, tap
from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import BY, save, tables, totals
from tests.phones.phone import A_WINS, Phone, bid, both_sign, phone_event, rows_of
from tournament.models import JoinCode, PhoneSheet, Team
from tournament.subjects.phones.actions import revoke_code

CUT_OFF = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED"]


@pytest.fixture
def match(transactional_db):
    return tables(phone_event(), 1)[0]


def is_easy_to_use(page):
    assert accessibility_faults(page) == [] and not scrolls_sideways(page)


def tap_row(phone, rules, row, cells):
    if row == "time":
        tap(phone.get_by_label("Time was called"))
    elif row == "totals":
        press(phone, "Enter the totals")
        for key, value in cells.items():
            cell = phone.locator(f"[name={key}]")
            cell.select_option(value) if key == "winner" else cell.fill(value)
        press(phone, "Keep the totals")
    else:
        press(phone, "Enter the tie-break hand" if row.startswith("T") else f"Enter hand {row}")
        for field in sorted(rules.fields, key=lambda field: field.optional):
            if not field.optional:
                tap(phone.locator(".taps button").nth(list(dict(field.choices)).index(cells[field.key])))
            elif field.key in cells:
                phone.locator(f"[name={field.key}]").select_option(cells[field.key])
        if any(field.optional for field in rules.fields):
            press(phone, "Keep this hand")


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_of_every_game_is_kept_by_taps(new_page, game):
    event = phone_event(game=game)
    match, rules = tables(event, 1)[0], event.rules
    entry = min((play_sheet(rules, random.Random(seed)) for seed in range(10)), key=lambda e: len(e.hands))
    phone = open_phone(new_page, match.team_a)
    for row, cells in rows_of(entry, rules).items():
        tap_row(phone, rules, row, cells)
    press(phone, "Sign for")
    sees(phone, "You have signed")
    is_easy_to_use(phone)
    both_sign(Phone(match.team_b))
    sheet, score = match.versions.get(), score_sheet(entry, rules)
    assert (sheet.points_a, sheet.points_b, sheet.winner) == (score.points_a, score.points_b, score.winner)


# Not `page.route`, which can let a request through if the page is reloaded under it.
TAPS_FAIL = """{
  const send = fetch;
  window.tapsFail = true;
  window.fetch = (to, how) => (tapsFail && to === "tap" ? Promise.reject(new TypeError()) : send(to, how));
  undefined;
}"""


def test_nothing_tapped_is_lost_offline_or_across_a_reload(new_page, match):
    phone = open_phone(new_page, match.team_a)
    phone.expected_errors += CUT_OFF
    assert phone.evaluate("window.isSecureContext") is False
    phone.context.set_offline(True)
    enter_hand(phone, "hand 1", "We did", "4 uptown", "Made")
    enter_hand(phone, "hand 2", "They did", "5 no trump", "Set")
    enter_hand(phone, "hand 3", "We did")
    sees(phone, "Out of touch")
    phone.add_init_script(TAPS_FAIL)
    phone.evaluate(TAPS_FAIL)
    phone.context.set_offline(False)
    phone.reload()
    press(phone, "6 downtown")
    press(phone, "Made")
    expect(phone.get_by_text("Not sent yet")).to_have_count(3)
    assert not PhoneSheet.objects.exists()

    phone.evaluate("window.tapsFail = false")
    expect(phone.locator(".total")).to_contain_text("Us 20")
    tap(phone.get_by_label("Time was called"))
    sees(phone, "won, 20 to 0")
    phone.context.set_offline(True)
    press(phone, "Sign for")
    sees(phone, "Signing needs a connection")
    phone.context.set_offline(False)
    expect(phone.locator("#trouble")).to_be_hidden()
    assert PhoneSheet.objects.get().signed_a == ""
    press(phone, "Sign for")
    sees(phone, "You have signed")


def test_two_phones_that_differ_on_a_hand_choose_and_a_refusal_goes_to_the_director(new_page, match):
    phone = open_phone(new_page, match.team_b)
    enter_hand(phone, "hand 1", "We did", "5 uptown")
    Phone(match.team_a).tap(1, bid("A"))
    press(phone, "Made")
    sees(phone, "entered it differently first")
    is_easy_to_use(phone)
    press(phone, "Use ours")
    expect(phone.locator(".total")).to_contain_text("Us 5")
    assert PhoneSheet.objects.get().rows == {"1": bid("B", "5 uptown")}

    press(phone, "Change hand 1")
    press(phone, "They did")
    is_easy_to_use(phone)
    press(phone, "Cancel")
    press(phone, "We will not sign")
    phone.get_by_label("What is wrong").fill("They keep changing it")
    press(phone, "Send it to the director")
    sees(phone, "sheet is with the director")
    assert "They keep changing it" in match.versions.get().dispute


def test_a_tie_break_is_asked_for_and_a_change_clears_the_other_signature(new_page, match):
    other = Phone(match.team_b)
    other.keep([bid("A"), bid("B"), bid("A"), bid("B")])
    phone = open_phone(new_page, match.team_a)
    enter_hand(phone, "the tie-break hand", "They did", "4 uptown", "Made")
    sees(phone, "won the tie-break hand, 8 to 8")
    both_sign(other)
    sees(phone, "has signed")
    press(phone, "Change tie-break hand")
    press(phone, "Clear this hand")
    sees(phone, "The points are tied.")
    assert other.look()["sheet"]["signed"] == []


def test_a_team_is_told_when_its_signature_is_cleared(new_page, match):
    other = Phone(match.team_b)
    other.keep(A_WINS)
    phone = open_phone(new_page, match.team_a)
    press(phone, "Sign for")
    sees(phone, "You have signed")
    other.tap(4, bid("B"))
    sees(phone, "The sheet changed after you signed")


def test_a_tap_that_comes_after_the_desks_sheet_is_shown_and_not_sent_elsewhere(new_page, match):
    Phone(match.team_b).keep(A_WINS[:3])
    phone = open_phone(new_page, match.team_a)
    phone.expected_errors += CUT_OFF
    phone.context.set_offline(True)
    enter_hand(phone, "hand 4", "We did", "6 uptown", "Made")
    save(match, totals(12, 4))
    phone.context.set_offline(False)
    sees(phone, "at the desk already")
    sees(phone, "You tapped Hand 4")
    assert len(PhoneSheet.objects.get().rows) == 3


def test_a_code_is_typed_and_later_revoked(new_page, match):
    Team.objects.update(name="Q&A <Detroit> " + "W" * 80)
    phone = new_page(size=PHONE, host="hall.test")
    phone.expected_errors.append("404")
    phone.goto("/t/")
    is_easy_to_use(phone)
    phone.get_by_label("Code").fill(match.team_a.code.lower())
    phone.keyboard.press("Enter")
    sees(phone, "Q&A <Detroit>")
    is_easy_to_use(phone)
    with phone.expect_request("**/e/*/") as public:
        phone.get_by_role("link", name="Standings and bracket").click()
    assert match.team_a.code not in str(public.value.all_headers())
    phone.go_back()
    sees(phone, "Your rounds")
    revoke_code(match.team_a, by=BY, old_code=match.team_a.code)
    sees(phone, "No team has that code")


def test_a_floor_directors_phone_joins_by_the_code_on_the_laptop(page, new_page, match):
    slug = match.round.level.event.slug
    for address in ("phones/", "phones/1/", "staff/"):
        page.goto(f"/run/{slug}/{address}")
        is_easy_to_use(page)
    page.get_by_label("Name").fill("Floor One")
    page.get_by_role("button", name="Add, and show their code").click()
    code = page.locator("p.code").inner_text()
    is_easy_to_use(page)
    phone = new_page(size=PHONE, host="hall.test")
    phone.goto(f"/join/?code={code}")
    is_easy_to_use(phone)
    phone.get_by_role("button", name="Join on this device").click()
    expect(phone.get_by_role("link", name="Clock", exact=True)).to_be_visible()
    sees(page, "Floor One last joined")
    assert not JoinCode.objects.exists()
