from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.tools import OLD_PROJECTOR, PROJECTOR, accessibility_faults
from tests.factories import BY, drawn_event, finish, tables
from tournament.subjects.floor.announcements import announce
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.standings.public import champion

COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.tones += 1; start.call(this, at); };
"""
# What is on show, but not wholly on the screen or inside its box.
CUT_OFF = """[...document.querySelectorAll(".scene li, .scene .name")].filter((each) => {
  const box = each.getBoundingClientRect(), room = each.closest("ol").getBoundingClientRect();
  return box.height && (box.bottom > room.bottom + 1 || box.right > innerWidth || each.scrollWidth > each.clientWidth + 1);
}).map((each) => each.textContent)"""


def open_projector(new_page, event, server_time, size=PROJECTOR):
    """Its own clock is hours out, and stands still until the test moves it."""
    page = new_page(size=size, host="hall.test")
    wrong = server_time.now + timedelta(hours=5)
    page.clock.install(time=wrong)
    page.clock.pause_at(wrong + timedelta(hours=1))
    page.add_init_script(COUNT_TONES)
    # A leap of its clock would otherwise time out whichever request was on its way.
    page.add_init_script("AbortSignal.timeout = () => new AbortController().signal")
    page.goto(f"/e/{event.slug}/projector/", wait_until="networkidle")
    return page


def test_it_counts_by_the_servers_time_through_a_refresh_and_a_sleep_and_rings(new_page, server_time):
    event = drawn_event(4)
    start_clock(tables(event)[0].round, by=BY)
    server_time.passes(minutes=1)
    page = open_projector(new_page, event, server_time)
    clock = page.locator(".clock")
    expect(clock).to_have_text("14:00")
    server_time.passes(minutes=1)
    page.reload(wait_until="networkidle")
    expect(clock).to_have_text("13:00")

    # Asleep, the page's timers stood still. On waking, its own clock is no guide either.
    server_time.passes(minutes=5)
    page.clock.set_system_time(server_time.now - timedelta(days=1))
    page.clock.run_for(200)
    expect(clock).to_have_text("8:00")

    expect(page.get_by_text("stays silent until it is clicked")).to_be_visible()
    page.get_by_role("button", name="Bell").click()
    expect(page.get_by_text("stays silent until it is clicked")).to_be_hidden()
    for seconds, words, tones in ((40, "7:20 Halfway", 3), (440, "Finish this hand. Deal no other.", 9)):
        server_time.passes(seconds=seconds)
        page.clock.fast_forward(seconds * 1000)
        expect(clock).to_contain_text(words)
        assert page.evaluate("tones") == tones
    expect(page.get_by_role("heading", name="Next: round 2")).to_be_visible()


def test_the_voice_speaks_halfway_and_time(new_page, server_time):
    event = drawn_event(4)
    start_clock(tables(event)[0].round, by=BY)
    page = open_projector(new_page, event, server_time)
    page.evaluate("window.spoken = []; speechSynthesis.speak = ({ text }) => spoken.push(text); undefined")
    page.get_by_role("button", name="Voice").click()
    expect(page.get_by_text("stays silent until it is clicked")).to_be_hidden()
    for seconds, words in ((460, "Halfway"), (440, "Finish this hand. Deal no other.")):
        server_time.passes(seconds=seconds)
        page.clock.fast_forward(seconds * 1000)
        expect(page.locator(".clock")).to_contain_text(words)
        page.clock.run_for(10)
        assert words in " ".join(page.evaluate("spoken.at(-1)").split())
    assert page.evaluate("[spoken.length, tones]") == [3, 0]


@pytest.mark.parametrize("size", [PROJECTOR, OLD_PROJECTOR])
def test_it_pages_through_every_team_with_nothing_cut_off(new_page, server_time, size):
    event = drawn_event(61, "First set:all:1")
    event.teams.filter(number=2).update(name="The Long Name " * 5 + "of 80 words")
    start_clock(tables(event)[0].round, by=BY)
    announce(event, "Lunch at one", by=BY)
    page = open_projector(new_page, event, server_time, size)
    seen = []
    for _ in range(int(page.locator(".page-number").inner_text().split()[-1])):
        seen += page.locator("li:visible .number").all_inner_texts()
        assert page.evaluate(CUT_OFF) == []
        page.clock.fast_forward(9500)
    assert seen == [f"#{number}" for number in range(1, 62)]
    expect(page.get_by_text("Lunch at one")).to_be_in_viewport(ratio=1)


def test_it_says_when_it_is_out_of_touch_and_catches_up_by_itself(new_page):
    event = drawn_event(4, "First set:all:1", "Final:2:1")
    page = new_page(size=OLD_PROJECTOR)
    page.expected_errors = ["ERR_INTERNET_DISCONNECTED"]
    page.goto(f"/e/{event.slug}/projector/")
    assert accessibility_faults(page) == []
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("Out of touch")
    finish(event)
    page.context.set_offline(False)
    expect(page.locator(".winner")).to_have_text(champion(event).name)
    expect(page.get_by_role("alert")).to_be_hidden()
    page.get_by_role("button", name="Hold this page").click()
    for _ in range(3):
        assert accessibility_faults(page) == [] and page.evaluate(CUT_OFF) == []
        page.keyboard.press("ArrowRight")
