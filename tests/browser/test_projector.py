from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.tools import OLD_PROJECTOR, PROJECTOR, accessibility_faults
from tests.factories import BY, drawn_event, finish, play, post, tables
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.announcements import announce
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.standings.public import champion

SMALL = {"width": 1280, "height": 720}
COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.tones += 1; start.call(this, at); };
"""
# What is on show, but not wholly on the screen or inside its box.
CUT_OFF = """[...document.querySelectorAll(".scene li, .scene .name")].filter((each) => {
  const box = each.getBoundingClientRect(), room = each.closest(".fitted, .paged, main").getBoundingClientRect();
  return box.height && (box.bottom > room.bottom + 1 || box.right > innerWidth || each.scrollWidth > each.clientWidth + 1);
}).map((each) => each.textContent)"""
# Each name on show, with its size in pixels and whether it is whole.
NAMES = """[...document.querySelectorAll(".scene .name")].filter((each) => each.offsetHeight).map((each) => {
  const size = parseFloat(getComputedStyle(each).fontSize);
  return { text: each.textContent, size, whole: each.scrollHeight < each.clientHeight + size / 2 };
})"""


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


def named(event):
    """Every other team is called after its players, and one has a name of 80 letters."""
    for team in event.teams.all():
        players = "Denise Robinson & Leon Montgomery" if team.number % 2 else "Boston Bound"
        name = "The Long Name " * 5 + "of all" if team.number == 2 else players
        event.teams.filter(pk=team.pk).update(name=f"{name} {team.number}")
    return event


def watch(page, seconds):
    """The names of every seat shown in that time, each of which must be readable and wholly on the screen."""
    seen = set()
    for _ in range(seconds // 2):
        names = page.evaluate(NAMES)
        assert page.evaluate(CUT_OFF) == [] and min(name["size"] for name in names) >= 24
        if page.locator("[data-seats]:visible").count():
            assert all(name["whole"] for name in names)
            seen |= {name["text"] for name in names}
        page.clock.run_for(2000)
    return seen


@pytest.mark.parametrize("teams, size", [(64, SMALL), (64, OLD_PROJECTOR), (128, PROJECTOR)])
def test_once_time_is_called_every_next_seat_passes_in_20_seconds(new_page, server_time, teams, size):
    event = named(drawn_event(teams, "First set:all:2"))
    start_clock(tables(event)[0].round, by=BY)
    server_time.passes(minutes=16)
    page = open_projector(new_page, event, server_time, size)
    expect(page.get_by_role("heading", name="Next: round 2")).to_be_visible()
    assert watch(page, 20) == set(event.teams.values_list("name", flat=True))


def test_after_a_cut_the_seats_come_first_and_pass_in_any_20_seconds(new_page, server_time):
    event = named(drawn_event(66, "First set:all:1", "Second set:64:1", game="open"))
    play(event)
    post(event)
    draw_level(event.current_level(), by=BY, seed=1)
    announce(event, "Lunch at one", by=BY)
    page = open_projector(new_page, event, server_time, SMALL)
    expect(page.get_by_role("heading", name="Second set, round 1")).to_be_visible()
    expect(page.get_by_text("Lunch at one")).to_be_in_viewport(ratio=1)
    through = set(event.current_level().entrants.values_list("team__name", flat=True))
    assert watch(page, 20) == watch(page, 20) == through


def test_the_final_four_fills_the_screen(new_page, server_time):
    event = drawn_event(4, "Final four:all:1", final="championship")
    play(event)
    page = open_projector(new_page, event, server_time, SMALL)
    boxes = [table.bounding_box() for table in page.locator(".paged > li").all()]
    assert sum(box["width"] * box["height"] for box in boxes) > 0.65 * 1280 * 720
    assert min(name["size"] for name in page.evaluate(NAMES)) >= 60 and page.evaluate(CUT_OFF) == []
    expect(page.locator("li.title")).to_contain_text("For the title")


@pytest.mark.parametrize("teams", [8, 16, 64])
def test_a_knockout_is_a_bracket_that_reads_across_a_hall(new_page, server_time, teams):
    event = named(drawn_event(teams, "Knockout:all:all:knockout"))
    page = open_projector(new_page, event, server_time, SMALL)
    seen = set()
    for _ in range(16 if teams == 64 else 1):
        page.keyboard.press("ArrowRight")
        if page.locator(".knockout:visible").count():
            names = page.evaluate(NAMES)
            assert page.evaluate(CUT_OFF) == [] and min(name["size"] for name in names) >= 24
            seen |= {name["text"].split()[0] for name in names}
    assert len(seen) == teams


def test_the_buttons_fade_again_after_an_arrow_key(new_page, server_time):
    page = open_projector(new_page, drawn_event(4), server_time, SMALL)
    page.get_by_role("button", name="Next page").click()
    for key, at_once in (("ArrowRight", "0"), ("Tab", "1")):
        page.keyboard.press(key)
        expect(page.locator("#controls")).to_have_css("opacity", at_once)
        page.clock.run_for(4100)
        expect(page.locator("#controls")).to_have_css("opacity", "0")


def test_it_takes_the_wake_lock_again_on_return(new_page):
    page = new_page()
    page.add_init_script("""window.locks = [];
      const request = async () => locks[locks.push({ released: false }) - 1];
      Object.defineProperty(navigator, "wakeLock", { value: { request } });""")
    page.goto(f"/e/{drawn_event(4).slug}/projector/")
    comes_back = "document.dispatchEvent(new Event('visibilitychange')); locks.length"
    assert page.evaluate(comes_back) == 1
    assert page.evaluate(f"locks[0].released = true; {comes_back}") == 2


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
