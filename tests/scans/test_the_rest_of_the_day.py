"""A director is told of a waiting picture wherever its sheet would be missed or lost."""

from functools import partial

import pytest
from django.core.management import call_command
from django.urls import reverse

from scoring.sheets.circles import Ink
from tests.factories import BY, drawn_event, make_staff, play, post, save, tables, totals
from tests.scans.marked import WON_BY_B, accept, keep
from tournament.base.errors import Refused
from tournament.day.deleting_events import delete_event, may_delete
from tournament.day.leaving import withdraw_team
from tournament.day.previews import preview
from tournament.day.scans import bring_scan_back, set_scan_aside
from tournament.models import Role
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.standings.readiness import hold_ups


def test_posting_names_the_sheet_that_waits(event, match):
    judgment = keep(match)
    reasons = hold_ups(event.current_level())
    assert reasons[0].endswith("accepted there: table 1 of round 1.")
    assert (len(reasons), str(match.number) in "".join(reasons)) == (4, False)
    set_scan_aside(judgment.scan, by=BY)
    assert f"sheet {match.number} is missing" in hold_ups(event.current_level())[0]


def test_ending_a_line_drops_no_game_whose_picture_waits(db):
    event = drawn_event(6, "Only:all:all:rise_and_fly")
    first, second = tables(event)[:2]
    save(first, totals(14, 8))
    judgment = keep(second)
    with pytest.raises(Refused, match="camera desk"):
        post(event)
    accept(judgment)
    assert hold_ups(event.current_level()) == []


def test_a_picture_that_agrees_with_its_sheet_holds_nothing_up(event, match):
    keep(match)
    save(match, totals(15, 8))
    play(event)
    assert post(event).level.is_posted


@pytest.mark.parametrize("picture", [{"hands": WON_BY_B}, {"hands": WON_BY_B[:3]}, {"note": Ink.MADE}])
def test_one_that_may_not_holds_up_the_posting(client, event, match, picture):
    save(match, totals(15, 8))
    play(event)
    scan = keep(match, **picture).scan
    with pytest.raises(Refused, match=f"picture of sheet {match.number} waits"):
        post(event)
    client.force_login(make_staff(event, Role.DIRECTOR))
    standings = reverse("standings", args=[event.slug, 1])
    page = client.get(standings).text
    assert ("round 1, table 1." in page, 'id="post"' in page) == (True, False)
    set_scan_aside(scan, by=BY)
    assert post(event).level.is_posted
    bring_scan_back(scan, by=BY)
    assert "before you pay a prize" in client.get(standings).text
    assert "table 1: a picture may not agree" in client.get(reverse("money_payouts", args=[event.slug])).text


@pytest.mark.parametrize("command", ["draw {} --seed 2", "withdraw {} {}"])
def test_a_command_names_the_picture_that_it_voids_once(event, match, capsys, command):
    keep(match)
    call_command(*command.format(event.slug, match.team_a.number).split())
    assert f"Sheet {match.number} is now void, though it was played" in capsys.readouterr().err
    call_command("draw", event.slug, "--seed", "3")
    assert "it was played" not in capsys.readouterr().err


def test_an_event_is_not_deleted_from_under_a_waiting_picture(event, match):
    scan = keep(match).scan
    with pytest.raises(Refused, match="has score sheets"):
        delete_event(event)
    set_scan_aside(scan, by=BY)
    assert may_delete(event)


def test_a_preview_warns_of_voiding_or_forfeiting_it(event, match):
    def warnings(change):
        return [line for line in preview(event, change).voids if "camera desk for round 1, table 1" in line]

    redraw = partial(draw_level, event.current_level(), by=BY, seed=2)
    assert not warnings(redraw)
    keep(match)
    assert warnings(redraw)
    start_clock(match.round, by=BY)
    assert warnings(partial(withdraw_team, match.team_a, by=BY))
    assert not warnings(partial(withdraw_team, tables(event)[1].team_a, by=BY))


def test_the_clock_and_the_standings_say_so(client, event, match):
    def pages():
        urls = reverse("clock", args=[event.slug]), reverse("standings", args=[event.slug, 1])
        return ["camera desk" in client.get(url).text for url in urls]

    client.force_login(make_staff(event, Role.DIRECTOR))
    start_clock(match.round, by=BY)
    assert pages() == [False, False]
    keep(match)
    assert pages() == [True, True]
