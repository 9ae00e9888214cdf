"""The camera desk's answers, and where a picture shows afterward."""

import re

import pytest
from django.urls import reverse
from django.utils.html import escape

from scoring import score_sheet
from tests.factories import BY, drawn_event, make_event, make_staff, play_level, post, save, tables, totals
from tests.mixer.tools import enter
from tests.scans.marked import WON_BY_B, accept, keep
from tournament.day.scans import with_scan
from tournament.day.sheets import dispute_sheet
from tournament.models import Event, Role, Scan, SheetVersion
from tournament.pages.sheets.pictures import typed_from_scan
from tournament.subjects.draws.actions import draw_level


@pytest.fixture
def desk(client, owner):
    client.force_login(owner)
    return client


def url(name, event, *more):
    return reverse(name, args=[event.slug, *more])


def test_the_desk_leads_to_the_camera_only_where_it_is_in_use(desk, event, match):
    def page():
        return desk.get(url("desk", event)).text

    assert url("camera_desk", event) not in page()
    Event.objects.update(scan_sheets=True)
    assert "Camera desk" in page()
    Event.objects.update(scan_sheets=False)
    keep(match)
    assert "Camera desk" in page()
    assert "Table 1, missing, a picture is waiting" in page()
    assert "Table 2, missing, a picture" not in page()


def test_accepting_twice_saves_once_and_a_stale_screen_saves_nothing(desk, event, match):
    judgment = keep(match)

    def accepting(stamp):
        return desk.post(
            url("camera_step", event), {"do": "accept", "scan": judgment.scan.pk, "stamp": stamp}
        ).json()

    assert "has changed since it was shown" in accepting("older")["refused"]
    assert accepting(judgment.stamp)["done"].startswith("Saved. Round 1, table 1")
    assert accepting(judgment.stamp)["done"].startswith("Already in. Round 1, table 1")
    assert SheetVersion.objects.count() == 1


def test_the_picture_stays_with_its_version(client, event, match):
    judgment = keep(match)
    accept(judgment)
    save(tables(event)[0], totals(12, 4), reason="A protest")
    picture = url("scan_picture", event, judgment.scan.pk)
    client.force_login(make_staff(event, Role.SCOREKEEPER))
    newer, older = client.get(url("sheet_history", event, match.number)).text.split("<h2>Version")[1:]
    assert (picture in newer, picture in older) == (False, True)
    form = client.get(url("desk_open", event), {"sheet": match.number}).json()["form"]
    assert picture in form.partition('id="its-picture"')[2]
    assert 'href="#its-picture"' in form
    assert "for version 1. The sheet has been changed since" in form
    answer = client.get(picture)
    assert answer.content == b"a picture"
    assert {"private", "no-store"} <= set(answer["Cache-Control"].split(", "))


def test_a_picture_fills_in_no_other_tables_form(desk, event, match):
    asked = {"sheet": tables(event)[1].number, "scan": keep(match).scan.pk}
    assert f"is of sheet {match.number}" in desk.get(url("desk_open", event), asked).json()["refused"]


def test_a_posted_level_takes_the_picture_only_once_the_correction_is_confirmed(desk, event, match):
    play_level(event)
    post(event)
    scan = keep(tables(event, 1)[0], WON_BY_B).scan
    typed = {"sheet": match.number, "scan": scan.pk, "expected": 1, "total_a": 4, "total_b": 12}
    typed |= {"signed": "on", "reason": "Misread"}
    choice = desk.post(url("desk_enter", event), typed).json()["choice"]
    assert Scan.objects.get().is_waiting
    do = re.search(r'value="([^"]*:[^"]*)"', choice)[1]
    assert "done" in desk.post(url("desk_enter", event), typed | {"do": do}).json()
    assert Scan.objects.get().version.version == 2


def test_a_mixers_sheet_is_shown_with_its_four_players(desk, db):
    event = make_event(0, "Mixer:all:2:mixer")
    enter(event, *range(1, 9))
    draw_level(event.current_level(), by=BY, seed=1)
    match = tables(event, 1)[0]
    keep(match)
    page = desk.get(url("camera_desk", event)).text
    assert f"{escape(match.side_a)} won" in page
    assert "two teams" not in page


def test_enter_on_a_picture_that_another_desk_has_parked_says_so(desk, event, match):
    judgment = keep(match)
    with_scan(judgment.scan, lambda: dispute_sheet(match, by=BY, why="Hand 2"))
    asked = {"do": "accept", "scan": judgment.scan.pk, "stamp": judgment.stamp}
    assert "parked as disputed" in desk.post(url("camera_step", event), asked).json()["refused"]


@pytest.mark.parametrize("level", ["Only:all:1", "Only:all:1:mixer"])
def test_a_void_sheets_hands_go_to_the_teams_that_played_them(db, level):
    event = drawn_event(4, level)
    old = tables(event)[0]
    scan, winners, losers = keep(old).scan, str(old.side_a), str(old.side_b)
    met = set()
    for seed in range(2, 60):
        draw_level(event.current_level(), by=BY, seed=seed)
        match = tables(event)[0]
        typed, sides = typed_from_scan(event, match, str(scan.pk)), (str(match.side_a), str(match.side_b))
        kind = {(winners, losers): "same", (losers, winners): "turned"}.get(sides, "others")
        met.add((kind, score_sheet(typed.entry, event.rules).winner, typed.signed, bool(typed.caution)))
        if len(met) == 3:
            break
    assert met == {("same", "A", True, False), ("turned", "B", True, True), ("others", "A", False, True)}


@pytest.mark.parametrize(("winner", "is_told"), [("winner=B", True), ("winner=A winner=B", False)])
def test_a_winner_with_fewer_points_sends_the_director_to_the_hands_too(desk, event, match, winner, is_told):
    keep(match, foot=f"{winner} signed=A signed=B")
    page = desk.get(url("camera_desk", event)).text
    assert 'id="asked"' in page
    assert ("A hand may be wrong instead" in page) == is_told
