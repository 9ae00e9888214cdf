"""A scorekeeper's hands."""

from playwright.sync_api import expect

NAMED_KEYS = {"\t": "Tab", "\n": "Enter", "\x1b": "Escape", "\b": "Backspace"}


def open_desk(page, event, query=""):
    page.goto(f"/run/{event.slug}/desk/{query}")
    page.wait_for_selector("#desk[data-ready]")


def press(page, keys):
    """One key at a time and with no pause, as a quick typist would: never waiting for the screen."""
    for key in keys:
        page.keyboard.press(NAMED_KEYS.get(key, key))


def expect_ready(page, words):
    expect(page.locator("#said")).to_contain_text(words)
    expect(page.get_by_label("Sheet number")).to_be_focused()
    expect(page.get_by_label("Sheet number")).to_have_value("")


def hold_the_first(page, address, having=""):
    """Call it before the page is opened: a busy page may send its next request past a route that was just added."""
    held = []

    def meet(route):
        if held or having not in (route.request.post_data or ""):
            route.continue_()
        else:
            held.append(route)

    page.route(address, meet)
    return held


def wait_for_a_request(page, held):
    """Playwright hands a routed request over only while the test is inside one of its calls."""
    for _ in range(1000):
        if held:
            return held[0]
        page.wait_for_timeout(20)
    raise AssertionError("The desk sent nothing.")
