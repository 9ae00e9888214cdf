"""An event chooses scan sheets, and then prints them wherever a table's sheet is printed."""

import pytest
from django.urls import reverse

from tests.events.test_starting import form_of
from tests.factories import BY, drawn_event, make_event, play_level, post, tables
from tests.printing.reading import pages_of, printed, smallest_type, text_of
from tournament.base.errors import Refused
from tournament.day.games import change_game
from tournament.day.next_events import event_like
from tournament.day.side_events import start_side_event
from tournament.files.setups import write_setup
from tournament.models import Event, Match
from tournament.printing.documents import render
from tournament.subjects.events.actions import save_setup, setup_of
from tournament.subjects.events.scan_sheets import choose_scan_sheets

pytestmark = pytest.mark.django_db


def chosen(event):
    choose_scan_sheets(event, True, by=BY)
    return event


def scan_sheets_in(pages):
    return sum("A agrees" in text_of(page) for page in pages)


def test_the_print_page_turns_them_on_and_off_and_a_double_click_counts_once(director):
    event = drawn_event(4, "Night:all:1")
    choose, sheets = (
        reverse("choose_scan_sheets", args=[event.slug]),
        reverse("pdf", args=[event.slug, "sheets"]),
    )
    for kind, count, button in (("scan", 2, "Go back to ordinary"), ("ordinary", 0, "Use scan sheets")):
        for _ in range(2):
            assert button in director.post(choose, {"sheets": kind}, follow=True).text
        assert scan_sheets_in(pages_of(director.get(sheets).content)) == count
    log = director.get(reverse("log", args=[event.slug])).text
    assert log.count("Chose scan sheets") == log.count("Chose ordinary score sheets") == 1


def test_every_way_to_print_a_tables_sheet_gives_scan_sheets():
    event = chosen(drawn_event(5, "Night:all:2"))
    Match.objects.filter(pk=tables(event)[1].pk).update(reprint=True)
    for what, options, count in (
        ("sheets", {}, 4),
        ("sheets", {"round": 2}, 2),
        ("sheets", {"after": 1}, 2),
        ("sheets", {"changed": True}, 1),
        ("sheets", {"since": 0}, 4),
        ("round-one", {}, 2),
    ):
        pages = printed(event, what, **options)
        assert scan_sheets_in(pages) == count and "Time was called" not in text_of(*pages), options


def test_blank_sheets_sheets_ahead_and_large_print_stay_ordinary(director):
    event = chosen(drawn_event(4, "Night:all:2:winners_move"))
    for what, large in (("blank-sheets", False), ("sheets-ahead", False), ("sheets", True)):
        pages = printed(event, what, large=large)
        assert scan_sheets_in(pages) == 0 and "Time was called" in text_of(*pages)
    assert smallest_type(*pages) >= 12
    page = director.get(reverse("paper", args=[event.slug]), {"large": "1"}).text
    assert "Large print gives ordinary" in page and "sheets for the rounds to come and large print" in page
    assert render(event, "scan-sheets", large=True) == render(event, "scan-sheets")


def test_another_game_is_not_offered_them_and_cannot_choose_them(director, command):
    event = make_event(game="norwegian")
    for name in ("paper", "event_setup"):
        assert "Scan sheets" not in director.get(reverse(name, args=[event.slug])).text
    with pytest.raises(Refused, match="Scan sheets are for Bid Whist"):
        chosen(event)
    ran = command("new_event", "old", "--rules", "norwegian", "--scan-sheets")
    assert ran.status == 1 and "for Bid Whist" in ran.err and Event.objects.count() == 1
    assert 'name="scan_sheets"' not in director.get("/new/", {"rules": "norwegian"}).text


def test_the_choice_waits_while_the_game_is_another():
    event = chosen(drawn_event(2, "Night:all:1"))
    for game, count in (("dutch", 0), ("classic", 1), ("palace", 1)):
        change_game(event, game, {}, by=BY)
        assert scan_sheets_in(printed(event, "sheets")) == count


def test_a_new_event_has_them_only_if_asked(director, command):
    command("new_event", "plain")
    command("new_event", "scanned", "--scan-sheets")
    form = form_of(director.get("/new/"))
    director.post("/new/", {**form, "name": "First time"})
    director.post("/new/", {**form, "name": "Checked", "scan_sheets": "on"})
    assert dict(Event.objects.values_list("slug", "scan_sheets")) == {
        "plain": False,
        "scanned": True,
        "first-time": False,
        "checked": True,
    }
    assert "scan_sheets" not in write_setup("", setup_of(Event.objects.get(slug="plain")))


def test_next_weeks_event_a_side_event_and_a_saved_setup_have_them_too(director):
    event = chosen(make_event(6, "First:all:1", "Final four:4:1"))
    play_level(event)
    post(event)
    assert start_side_event(event.levels.first(), by=BY).scan_sheets
    assert event_like(event, "Next week", None, [], by=BY)[0].scan_sheets
    saved = f"saved-{save_setup(event, 'Ours', by=BY).pk}"
    page = director.post(
        "/new/", {**form_of(director.get("/new/")), "start_from": saved, "changed": "start_from"}
    )
    director.post("/new/", {**form_of(page), "name": "Again"})
    assert Event.objects.get(name="Again").scan_sheets
