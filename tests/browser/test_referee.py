from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import drawn_event, make_staff, tables
from tournament.models import Role


def at_a_table(new_page):
    event = drawn_event(4)
    match = tables(event)[0]
    phone = new_page(make_staff(event, Role.FLOOR), PHONE, host="hall.test")
    phone.goto(f"{reverse('referee', args=[event.slug])}?sheet={match.number}")
    return phone, match


def tap(phone, *names):
    for name in names:
        link = phone.locator("#referee").get_by_role("link", name=name, exact=True).element_handle()
        link.click()
        phone.wait_for_function("link => !link.isConnected", arg=link)


def open_tab(phone, name):
    with phone.expect_navigation():
        phone.locator("#referee .tabs").get_by_role("link", name=name).click()


def is_usable(phone):
    return (accessibility_faults(phone), scrolls_sideways(phone)) == ([], False)


def test_from_a_book_through_a_renege_to_the_ruling(new_page):
    phone, match = at_a_table(new_page)
    assert is_usable(phone)
    tap(phone, "Downtown spades", "king of hearts", "ace of clubs", "Undo", "2 of hearts")
    assert is_usable(phone)
    tap(phone, "3 of hearts", "ace of diamonds")
    expect(phone.get_by_role("heading", name="The 2 of hearts takes it")).to_be_in_viewport()

    open_tab(phone, "Renege")
    tap(phone, "king of hearts", "joker", "joker Theirs?")
    expect(phone.get_by_role("heading", name="No renege is proven so far")).to_be_visible()
    tap(phone, "9 of hearts")
    assert is_usable(phone)
    tap(phone, "9 of hearts Theirs?")
    expect(phone.get_by_text("The proof is the 9 of hearts, which they led on book 2.")).to_be_in_viewport()
    assert is_usable(phone)

    phone.get_by_role("link", name=f"Rule against #{match.team_b.number}").click()
    phone.locator("[name=hand][value='1']").check()
    phone.get_by_role("radio", name="5 downtown").check()
    phone.get_by_role("button", name="Record the ruling").click()
    phone.wait_for_url(lambda url: "tech=" not in url)
    ruling = match.rulings.get()
    assert (ruling.tech, ruling.against) == ("renege", match.team_b)
    assert "The proof is the 9 of hearts" in ruling.note


def test_bids_the_deal_and_the_look_up(new_page):
    phone, _ = at_a_table(new_page)
    open_tab(phone, "Bids")
    tap(phone, "5 downtown")
    expect(phone.get_by_role("heading", name="It takes 5 no trump or better")).to_be_in_viewport()
    assert is_usable(phone)
    open_tab(phone, "Deal")
    expect(phone.get_by_text("53 cards")).to_be_visible()
    open_tab(phone, "Rules")
    assert is_usable(phone)
    phone.get_by_role("searchbox").fill("showed kitty")
    expect(phone.get_by_role("heading", name="Books stacked")).to_have_count(0)
    expect(phone.get_by_role("heading", name="Kitty sported")).to_be_visible()
    expect(phone.get_by_role("searchbox")).to_be_focused()


def on_slow_wifi(new_page):
    """A phone at the deck, and the requests that it has made since, none of which is answered until the test says."""
    phone, _ = at_a_table(new_page)
    tap(phone, "Uptown spades")
    held = []
    phone.route("**/referee/**", lambda route: held.append(route))
    return phone, held


def next_request(phone, held):
    for _ in range(400):
        if held:
            return held.pop(0)
        phone.wait_for_timeout(50)
    raise AssertionError("The phone asked for nothing more.")


def laid(phone):
    return [face.get_attribute("aria-label") for face in phone.locator(".laid [role=img]").all()]


def test_no_tap_is_lost_on_slow_wifi_and_a_card_tapped_twice_counts_once(new_page):
    phone, held = on_slow_wifi(new_page)
    phone.expected_errors = ["ERR_FAILED", "htmx:sendError", "htmx:afterRequest"]
    for card in ("KH", "KH", "2H", "AH", "3S"):
        phone.locator(f"#card-{card}").click()
    expect(phone.locator(".tapped")).to_have_count(4)
    next_request(phone, held).continue_()
    next_request(phone, held).abort()
    for _ in range(3):
        next_request(phone, held).continue_()
    expect(phone.get_by_role("heading", name="The 3 of spades takes it")).to_be_visible()
    assert laid(phone) == ["king of hearts", "2 of hearts", "ace of hearts", "3 of spades"]


def test_an_answer_that_comes_while_a_finger_is_down_does_not_lose_that_tap(new_page):
    phone, held = on_slow_wifi(new_page)
    phone.locator("#card-KH").click()
    phone.locator("#card-2H").hover()
    phone.mouse.down()
    next_request(phone, held).continue_()
    again = next_request(phone, held)
    phone.mouse.up()
    again.continue_()
    next_request(phone, held).continue_()
    expect(phone.locator(".laid [role=img]")).to_have_count(2)
    assert laid(phone) == ["king of hearts", "2 of hearts"]
