from tests.browser.test_projector import CUT_OFF, NAMES, SMALL, named, open_projector
from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import drawn_event, play


def in_play(rounds):
    event = named(drawn_event(13, "Main:all:all:double_knockout"))
    for _ in range(rounds):
        play(event)
    return event


def test_both_sides_read_across_a_hall(new_page, server_time):
    page, titles = open_projector(new_page, in_play(1), server_time, SMALL), set()
    for _ in range(6):
        page.keyboard.press("ArrowRight")
        if page.locator(".wing:visible").count():
            titles.add(page.locator(".scene:visible h2").inner_text())
            assert page.evaluate(CUT_OFF) == [] and min(name["size"] for name in page.evaluate(NAMES)) >= 24
    assert titles == {"Main: winners' side", "Main: losers' side"}


def test_a_phone_opens_each_side_at_the_round_in_play(new_page):
    page = new_page(size=PHONE)
    page.goto(f"/e/{in_play(3).slug}/")
    for side in page.locator(".tree-frame").all():
        left = min(match.bounding_box()["x"] for match in side.locator(".in-play").all())
        assert 0 < left < PHONE["width"] / 4
    assert not scrolls_sideways(page)
    assert accessibility_faults(page) == []
