"""The same sheet, shown again."""

import pytest

from scoring.sheets.circles import Ink
from tests.factories import BY, save, tables, totals
from tests.scans.marked import WON_BY_A, WON_BY_B, accept, keep, press, seen_at
from tournament.base.errors import Refused
from tournament.day.scans import answer_doubt, keep_scan, set_scan_aside, with_scan
from tournament.models import Event, Scan, Source
from tournament.subjects.scans.arriving import look_at
from tournament.subjects.scans.judging import Finding, judge, scan_of, waiting

FAINT_FOUR = {(2, "number", "4"): Ink.FAINT}  # beside the 5 that is marked
FAINT_FIVE = {(2, "number", "5"): Ink.FAINT}
STRUCK_FOUR = {(2, "number", "4"): Ink.STRUCK}
FOUR = {(2, "number", "4"): Ink.MADE, (2, "number", "5"): Ink.EMPTY}


def pictures():
    return [bytes(scan.picture) for scan in Scan.objects.all()]


@pytest.mark.parametrize("first", [{}, FAINT_FOUR, STRUCK_FOUR])
def test_the_same_again_changes_nothing_and_wakes_no_screen(event, match, first):
    kept = keep(match, inks=first, picture=b"1")
    before = Event.objects.values().get()
    for inks in (first, first | {(1, "bidder", "B"): Ink.COVERED}, first | {(1, "bidder", "A"): Ink.FAINT}):
        again = keep(match, inks=inks, picture=b"2")
        assert (again.finding, again.scan, again.doubts) == (Finding.SECOND, kept.scan, kept.doubts)
    assert "second picture" in again.message
    assert (pictures(), Event.objects.values().get()) == ([b"1"], before)


@pytest.mark.parametrize("first", [{"inks": FAINT_FOUR}, {"foot": "signed=A"}, {"hands": WON_BY_A[:3]}])
def test_a_clean_retake_replaces_a_doubtful_one(match, first):
    kept = keep(match, picture=b"1", **first)
    again = keep(match, picture=b"2")
    assert (again.can_accept, again.scan, pictures()) == (True, kept.scan, [b"2"])
    assert "takes the place" in again.message


@pytest.mark.parametrize(
    "first",
    [
        {"inks": STRUCK_FOUR},
        {"inks": {(2, "number", "4"): Ink.MADE}},
        {"note": Ink.MADE},
        {"hands": WON_BY_B},
        {"hands": WON_BY_B, "foot": ""},
    ],
)
def test_a_retake_that_lacks_a_sure_mark_stops_both(event, match, first):
    keep(match, **first)
    again = keep(match)
    assert again.finding == Finding.DIFFERS
    assert [each.can_accept for each in waiting(event)] == [False, False]
    with pytest.raises(Refused, match="Another picture"):
        accept(again)


def test_choosing_one_of_two_sets_the_other_aside(event, match):
    first, second = keep(match), keep(match, inks=FOUR)
    assert "differ in row 2" in second.message
    assert accept(press(second, "Y")).points_a == 14
    assert (waiting(event), Scan.objects.get(set_aside=True)) == ([], first.scan)


def test_setting_one_of_two_aside_frees_the_other(match):
    first, second = keep(match), keep(match, WON_BY_B)
    set_scan_aside(second.scan, by=BY)
    assert judge(first.scan).can_accept


def test_a_choice_between_two_does_not_hold_against_a_third(match):
    keep(match)
    chosen = press(keep(match, WON_BY_B), "Y")
    keep(match, inks=FOUR)
    with pytest.raises(Refused, match="Another picture"):
        accept(chosen)


def test_a_retake_does_not_undo_an_answer(event, match):
    press(keep(match, inks=FAINT_FIVE, foot="signed=A"), "4")
    assert keep(match).finding == Finding.DIFFERS
    assert waiting(event)[0].reading.entry.hands[1].bid == "4 downtown"


def test_a_retake_that_bears_an_answer_out_replaces_the_first(match):
    press(keep(match, inks=FAINT_FIVE, foot="signed=A"), "5")
    assert keep(match, picture=b"2").can_accept
    assert pictures() == [b"2"]


@pytest.mark.parametrize("inks", [{}, FAINT_FIVE, FAINT_FOUR])
def test_a_sheet_that_was_accepted_is_named_and_not_kept_again(match, inks):
    accept(press(keep(match, inks=FAINT_FIVE), "5"))
    again = keep(match, inks=inks)
    assert (again.finding, again.doubts, again.can_accept) == (Finding.SECOND, (), False)
    assert (Scan.objects.count(), match.versions.count()) == (1, 1)


def test_a_retake_that_shows_an_answer_to_be_wrong_is_told(match):
    accept(press(keep(match, inks=FAINT_FIVE), "4"))
    again = keep(match)
    assert again.finding == Finding.DIFFERS
    assert "14 to 8" in again.message
    assert "15 to 8" in again.message


def test_a_hand_that_was_under_a_thumb_is_told(match):
    hidden = {(3, "bidder", "B"): Ink.COVERED, (3, "number", "7"): Ink.COVERED}
    foot = "signed=A signed=B time=yes"
    accept(press(keep(match, WON_BY_A[:2], foot=foot, inks=hidden), "X"))
    assert keep(match, WON_BY_A[:2], foot=foot, inks=hidden).finding == Finding.SECOND
    assert keep(match, (*WON_BY_A[:2], "B 7"), foot=foot).scan.is_waiting


def test_a_picture_that_was_set_aside_stays_so_unless_a_better_comes(event, match):
    set_scan_aside(keep(match, inks=FAINT_FOUR).scan, by=BY)
    assert "bring it back" in keep(match, inks=FAINT_FOUR).doubts[0].message
    assert waiting(event) == []
    assert keep(match).can_accept


@pytest.mark.parametrize("source", [Source.DESK, Source.PHONES])
def test_a_sheet_that_came_another_way_gains_its_picture_once(event, match, source):
    sheet = save(match, totals(15, 8), source=source)
    first = keep(match, picture=b"1")
    assert (first.finding, first.doubts) == (Finding.ENTERED, ())
    keep(match, picture=b"2")
    assert (scan_of(sheet), pictures(), waiting(event), match.versions.count()) == (first.scan, [b"1"], [], 1)


def test_a_picture_never_corrects_a_sheet(match):
    save(match, totals(8, 15))
    judgment = keep(match)
    assert (judgment.finding, judgment.doubts[0].choices) == (Finding.DIFFERS, ())
    with pytest.raises(Refused, match="in already"):
        accept(judgment)


def test_a_sheet_typed_while_its_picture_waits(event, match):
    seen = keep(match)
    sheet = save(match, totals(15, 8))
    (now,) = waiting(event)
    assert (now.finding, now.stamp != seen.stamp) == (Finding.ENTERED, True)
    assert accept(now) == sheet


def test_looking_at_a_batch_writes_nothing_and_says_what_keeping_it_comes_to(event):
    one, two, three, _ = tables(event)
    batch = [seen_at(one), seen_at(two), seen_at(three, inks=FAINT_FOUR)]
    batch += [seen_at(one), seen_at(two, WON_BY_B), seen_at(three)]
    before = Event.objects.values().get()
    looked = look_at(event, batch)
    assert (Scan.objects.count(), Event.objects.values().get()) == (0, before)
    findings = ["read", "differs", "read", "second", "differs", "read"]
    assert [each.finding for each in looked] == findings
    kept = [keep_scan(event, seen, by=BY).scan.pk for seen in batch]
    assert [judge(Scan.objects.get(pk=pk)).doubts for pk in kept] == [each.doubts for each in looked]


def test_one_that_comes_while_the_form_is_open_is_still_asked_about(event, match):
    first = keep(match)
    second = keep(match, WON_BY_B)
    with_scan(first.scan, lambda: save(match, first.reading.entry))
    assert [(each.scan, each.finding) for each in waiting(event)] == [(second.scan, Finding.DIFFERS)]


def test_a_retake_does_not_undo_a_change_to_a_mark_that_was_clear(event, match):
    answer_doubt(keep(match, inks=FAINT_FOUR).scan, "1-number", "6")
    assert not keep(match).can_accept
    assert [each.reading.entry.hands[0].bid for each in waiting(event)] == ["6 uptown"]


def test_a_retake_that_misses_a_faint_note_leaves_the_question(match):
    keep(match, note=Ink.FAINT)
    assert [doubt.column for doubt in keep(match).doubts] == ["note"]


def test_a_sheet_that_was_changed_since_its_picture_says_what_is_in(match):
    accept(keep(match))
    assert keep(match).message.endswith("It is in already.")
    save(match, totals(8, 15), reason="A protest")
    assert keep(match).message.endswith(f"changed since the first: {match.side_b} won, 15 to 8.")
