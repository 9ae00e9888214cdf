"""From a picture to a saved sheet, in any order."""

from dataclasses import replace
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.sheets.circles import Ink
from tests.factories import BY, drawn_event, play, post, save, tables, totals
from tests.phones.phone import Phone, bid, phone_event
from tests.scans.marked import WON_BY_B, accept, keep, press, seen_at
from tournament.base.errors import Refused
from tournament.day.house_rules import change_house_rules
from tournament.day.rulings import make_ruling
from tournament.day.scans import (
    ScanChanged,
    answer_doubt,
    bring_scan_back,
    keep_scan,
    set_scan_aside,
    take_back_answer,
    with_scan,
)
from tournament.day.sheets import dispute_sheet
from tournament.day.undo import undo
from tournament.models import Event, Scan, Source
from tournament.subjects.changes import Actor
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.scans.judging import Finding, judge, scan_of, scans_set_aside, waiting
from tournament.subjects.scans.seen import Seen

BOTH = {(2, "number", "4"): Ink.MADE}
SCOREKEEPER = Actor("Scorekeeper", is_director=False)


def test_a_scorekeeper_accepts_a_clean_sheet_once_however_often(event, match):
    judgment = keep_scan(event, seen_at(match), by=SCOREKEEPER, file="a\0.jpg", page=2)
    assert not match.versions.exists()
    sheet = accept(judgment, SCOREKEEPER)
    assert accept(judgment, SCOREKEEPER) == sheet == match.versions.get()
    assert (sheet.source, sheet.signed, sheet.points_a, sheet.points_b) == (Source.CAMERA, True, 15, 8)
    scan = scan_of(sheet)
    assert (scan.by, scan.file, scan.page, bytes(scan.picture)) == ("Scorekeeper", "a.jpg", 2, b"a picture")
    assert waiting(event) == []


def test_a_doubt_must_be_answered_and_the_answer_seen(match):
    judgment = keep(match, inks=BOTH)
    with pytest.raises(Refused, match="Both 4 and 5"):
        accept(judgment)
    answered = press(judgment, "4")
    assert press(judgment, "4").stamp == answered.stamp
    with pytest.raises(ScanChanged):
        accept(judgment)
    assert accept(answered).points_a == 14
    with pytest.raises(ScanChanged, match="in already"):
        press(judgment, "5")


@pytest.mark.parametrize(
    ("question", "value"), [("2-number", "9"), ("9-number", "4"), ("note", "none"), ("", "")]
)
def test_only_what_is_offered_can_be_answered(match, question, value):
    with pytest.raises(ScanChanged):
        answer_doubt(keep(match).scan, question, value)


def test_answers_are_taken_back_one_at_a_time_and_the_last_first(match):
    steps = [keep(match, inks=BOTH)]
    scan = steps[0].scan
    for question, value in [("2-number", "4"), ("1-kind", "downtown"), ("2-number", "6")]:
        steps.append(answer_doubt(scan, question, value))
        answer_doubt(scan, question, value)  # a double click
    for step in [steps[2], steps[1], steps[0], steps[0]]:
        now = take_back_answer(scan)
        assert (now.reading.entry, now.doubts) == (step.reading.entry, step.doubts)
    assert now.scan.answers == {}


def test_only_the_staffs_screens_look_again_until_it_is_accepted(event, match):
    def revisions():
        event.refresh_from_db()
        return event.revision, event.room_revision, list(event.teams.values_list("revision"))

    before = revisions()
    set_scan_aside(press(keep(match, inks=BOTH), "4").scan, by=BY)
    assert revisions() == (before[0] + 3, *before[1:])


def test_the_list_takes_few_queries_and_no_picture(event):
    for match in tables(event):
        keep(match)
    with CaptureQueriesContext(connection) as queries:
        assert [each.can_accept for each in waiting(event)] == [True] * 4
    assert len(queries) == 3
    assert not any("picture" in query["sql"] for query in queries)


def test_setting_aside_is_undone(event, match):
    judgment = press(keep(match, inks=BOTH), "4")
    set_scan_aside(judgment.scan, by=BY)
    set_scan_aside(judgment.scan, by=BY)
    assert (waiting(event), scans_set_aside(event)) == ([], [judgment.scan])
    with pytest.raises(ScanChanged, match="set aside"):
        accept(judgment)
    bring_scan_back(judgment.scan, by=BY)
    assert accept(judgment).points_a == 14


def test_what_cannot_be_entered_is_named_and_not_kept(event, match):
    seen, elsewhere = seen_at(match), tables(drawn_event(4, "Only:all:1", slug="other"))[0]
    cases = [
        (seen_at(elsewhere), Finding.OTHER_EVENT, "another event"),
        (replace(seen, number=seen.number + 1), Finding.NOT_DRAWN, str(seen.number + 1)),
        (seen_at(match, (), foot=""), Finding.BLANK, "is blank"),
        (seen_at(match, (), foot="", inks={(1, "bidder", "A"): Ink.COVERED}), Finding.BLANK, "hidden"),
        (Seen(match.number), Finding.ORDINARY, "Type it"),
        (Seen(match.number, seen.form), Finding.UNCLEAR, "Show it again"),
        (replace(seen, inks=dict.fromkeys(seen.inks, Ink.COVERED)), Finding.UNCLEAR, "Show it again"),
    ]
    for each, finding, words in cases:
        judgment = keep_scan(event, each, by=BY)
        assert (judgment.finding, judgment.can_accept) == (finding, False)
        assert words in judgment.message == judgment.doubts[0].message
    assert not Scan.objects.exists()


def test_a_sheet_with_only_a_note_is_not_blank(match):
    assert keep(match, (), foot="", note=Ink.MADE).scan.is_waiting


def test_a_redraw_leaves_a_waiting_scan_void_and_undoing_it_makes_it_good(event, match):
    judgment = keep(match)
    draw_level(event.current_level(), by=BY, seed=2)
    assert [each.finding for each in waiting(event)] == [Finding.VOID]
    with pytest.raises(Refused, match="is void"):
        accept(judgment)
    undo(event, event.undoables.first().pk, by=BY)
    assert accept(judgment).match.number == match.number


def test_a_void_sheet_that_was_played_is_kept_for_the_table_that_it_is_typed_at(event, match):
    draw_level(event.current_level(), by=BY, seed=2)
    assert keep(match, (), foot="").scan is None
    judgment = keep(match)
    assert (judgment.finding, keep(match).finding) == (Finding.VOID, Finding.SECOND)
    sheet = with_scan(judgment.scan, partial(save, tables(event)[0], judgment.reading.entry))
    assert scan_of(sheet) == judgment.scan


def test_a_picture_does_not_go_with_another_tables_sheet(event, match):
    other = tables(event)[1]
    with pytest.raises(Refused, match="another table's"):
        with_scan(keep(match).scan, partial(save, other, totals(14, 8)))
    assert not other.versions.exists()


def test_a_refused_form_leaves_the_scan_waiting(event, match):
    scan = keep(match, foot="signed=A").scan
    with pytest.raises(Refused, match="signature"):
        with_scan(scan, partial(save, match, totals(15, 8), signed=False))
    assert len(waiting(event)) == 1
    sheet = with_scan(scan, partial(save, match, totals(15, 8), signed=False, reason="B had left"))
    assert (scan_of(sheet), waiting(event)) == (scan, [])


def test_a_later_version_shows_the_earlier_picture_and_an_earlier_not_the_later(match):
    typed = save(match, totals(8, 15))
    judgment = keep(match)
    corrected = with_scan(judgment.scan, partial(save, match, judgment.reading.entry, reason="As on paper"))
    again = save(match, totals(14, 8), reason="A protest")
    assert (scan_of(typed), scan_of(corrected).version, scan_of(again).version) == (
        None,
        corrected,
        corrected,
    )


def test_a_dispute_is_settled_only_on_purpose(match):
    save(match, totals(8, 15))
    judgment = keep(match)
    dispute_sheet(match, by=BY, why="Hand 2")
    settled = press(judge(judgment.scan), "Y")
    dispute_sheet(match, by=BY, why="Hand 3")
    with pytest.raises(Refused, match="disputed: Hand 3"):
        accept(settled)
    sheet = accept(press(judge(judgment.scan), "Y"))
    assert (sheet.version, sheet.dispute, sheet.winner) == (4, "", "A")


def test_a_sheet_is_parked_with_its_picture(event, match):
    scan = keep(match, foot="signed=A").scan
    assert (
        scan_of(with_scan(scan, partial(dispute_sheet, match, by=SCOREKEEPER, why="B will not sign"))) == scan
    )
    assert "disputed" in keep(match, foot="signed=A").doubts[0].message
    assert accept(press(keep(match), "Y")).winner == "A"


def test_a_posted_level_is_not_changed(event, match):
    save(match, totals(8, 15))
    play(event)
    post(event)
    assert "a director can correct it" in keep(match).message
    assert match.versions.count() == 1


def test_a_sheet_of_a_round_not_yet_begun_begins_it(event):
    later = tables(event, 2)[0]
    judgment = keep(later)
    assert not tables(event, 2)[0].round.begun
    accept(judgment)
    assert tables(event, 2)[0].round.begun


def test_a_mixers_sheet(db):
    match = tables(drawn_event(8, "Only:all:1:mixer"))[0]
    assert accept(keep(match)).winner == "A"
    assert str(match.side_b) in keep(match, WON_BY_B).message


def test_paper_goes_before_unsigned_taps(db):
    match = tables(phone_event(), 1)[0]
    phone = Phone(match.team_a)
    assert phone.tap(1, bid("B")) is None
    assert accept(keep(match)).points_a == 15
    assert phone.tap(2, bid("B")) is not None


def test_a_ruling_made_while_it_waits_is_asked_about(match):
    judgment = keep(match)
    make_ruling(match, Decision(1, "renege", "A", bidder="A", bid="4 uptown"), by=BY)
    with pytest.raises(Refused, match="ruling"):
        accept(judgment)
    sheet = accept(press(judge(judgment.scan), "X"))
    assert (sheet.points_a, sheet.points_b) == (11, 12)


def test_it_is_read_as_printed_and_judged_by_todays_rules(event, match):
    judgment = keep(match)
    change_house_rules(event, {"min_bid": "3", "hands": "5"}, by=BY)
    with pytest.raises(Refused, match="Only 4 of 5 hands"):
        accept(judgment)
    assert accept(press(waiting(Event.objects.get())[0], "Y")).entry.time_called


def test_a_game_with_no_circles_leaves_it_for_the_form(event, match):
    keep(match)
    Event.objects.update(game="american", house_rules={})
    assert waiting(Event.objects.get())[0].doubts
