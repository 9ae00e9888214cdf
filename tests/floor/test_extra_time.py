import re

import pytest
from django.utils.html import strip_tags

from tests.factories import BY, save, tables, totals
from tests.phones.phone import Phone
from tournament.models import Clock
from tournament.subjects.floor.calls import call_director
from tournament.subjects.floor.clock import clock_state
from tournament.subjects.floor.clock_actions import add_time, give_extra_time, start_clock
from tournament.subjects.floor.extra_time import tables_with_extra


@pytest.fixture
def late(match, server_time):
    """Eight minutes, given three seconds ago and long after time was called."""
    start_clock(match.round, by=BY)
    server_time.passes(minutes=29, seconds=39)
    give_extra_time(match, 8, by=BY)
    server_time.passes(seconds=3)
    return match


def test_time_given_late_is_just_the_time_given_on_every_screen(director, event, late):
    assert ">7:57<" in Phone(late.team_a).words
    for page in ("clock/", "desk/", ""):
        words = strip_tags(director.get(f"/run/{event.slug}/{page}").text)
        assert "able 1 has 7:57" in words and "22:39" not in words


def test_extra_time_starts_to_run_when_the_rooms_is_up_and_then_runs_out(event, match, server_time):
    start_clock(match.round, by=BY)
    give_extra_time(match, 3, by=BY)
    shown = []
    for minutes in (10, 6, 2):
        server_time.passes(minutes=minutes)
        shown.append([extra.face for extra in tables_with_extra(event)])
    assert shown == [["3:00"], ["2:00"], []]


def test_minutes_added_for_the_room_add_only_those_to_the_table(event, late):
    add_time(late.round, 1, by=BY)
    assert clock_state(event, late)["face"] == "8:57"


@pytest.mark.parametrize(("do", "number"), [("end", 1), ("start", 2)])
def test_the_director_is_told_before_extra_time_or_a_call_is_cut(director, event, late, do, number):
    press = f"/run/{event.slug}/clock/press"
    sent = {"do": do, "round": tables(event, number)[0].round_id}
    asked = director.post(press, sent).text
    assert "Table 1 has 7:57 of extra time left." in asked
    assert clock_state(event, late)["state"] == "running" and Clock.objects.count() == 1

    call_director(tables(event, 1)[1], by=BY)
    for _ in range(2):
        assert clock_state(event, late)["state"] == "running"
        asked = director.post(press, sent | {"told": re.findall(r'name="told" value="(.*?)"', asked)}).text
        assert asked == "" or "Table 2 is calling a director." in asked
    assert clock_state(event, late)["state"] == "ended" and tables_with_extra(event) == []


def test_a_table_whose_sheet_is_in_holds_nothing_up(director, event, late):
    save(late, totals(12, 4))
    director.post(f"/run/{event.slug}/clock/press", {"do": "end", "round": late.round_id})
    assert clock_state(event)["state"] == "ended"
