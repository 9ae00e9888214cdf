from scoring import Entry, Hand
from tests.scoring.writing import hand, problem, sheet, totals

FOUR = ("A 4u m", "B 5d m", "A 4n m", "B 6u s")  # 18 to 5
LEVEL = ("A 4u m", "B 4u m", "A 5u m", "B 5u m")


def test_a_sheet_in_progress_says_what_it_needs_without_shouting():
    for score, needs in ((sheet(), "hand"), (sheet(*FOUR[:2]), "hand"), (sheet(*LEVEL), "tiebreak")):
        assert score.needs == needs
        assert [problem.unfinished for problem in score.problems] == [True]
    assert sheet(*FOUR[:2]).problems[0].message == "Only 2 of 4 hands, and time was not called."
    assert problem("A 4u").unfinished and not problem("A 4u x").unfinished


def test_empty_rows_of_a_form_are_passed_over_but_a_gap_is_not():
    score = sheet("A 4u m", "B 4u m", "", "", hand("B 4u s", tiebreak=True), time_called=True)
    assert (score.winner, len(score.hands), len(score.entry.hands)) == ("A", 5, 3)
    assert sheet(*FOUR, Hand(tiebreak=True)).winner == "A"
    assert problem("A 4u m", "", "A 4u m").hand == 2


def test_the_tiebreak_adds_no_points_and_by_default_no_boston():
    extra = hand("B 4n b", tiebreak=True)
    score = sheet(*LEVEL, extra)
    assert (score.winner, score.points_b, score.bostons_b) == ("B", 9, 0)
    score = sheet(*LEVEL, extra, settings={"tiebreak_boston": "yes"})
    assert (score.points_b, score.bostons_b) == (9, 1)
    assert totals(9, 9, winner="B", bostons_b="1", settings={"tiebreak_boston": "yes"}).winner == "B"
    assert totals(9, 9, winner="A", bostons_b="1", settings={"tiebreak_boston": "yes"}).problems


def test_the_tiebreak_goes_to_the_side_that_would_have_gained_more():
    assert sheet(*LEVEL, hand("A 4u s", tiebreak=True), settings={"set_scoring": "minus"}).winner == "B"
    assert sheet(*LEVEL, Hand(points_a="4", tiebreak=True)).winner == "A"
    assert sheet(*LEVEL, hand("A 4u m", points_a="0", points_b="0", tiebreak=True)).winner == "A"
    assert sheet(*LEVEL, Hand(tech="misdeal"), Hand(tech="renege", tech_by="A", tiebreak=True)).winner == "B"


def test_the_tiebreak_must_be_marked_and_come_last():
    extra = hand("A 4u m", tiebreak=True)
    assert "mark it as the tie-break" in problem(*LEVEL, "A 4u m").message
    assert problem(*LEVEL, extra, extra).hand == 6
    assert problem(*LEVEL[:2], extra, "A 4u m").hand == 4
    assert sheet(*LEVEL[:2], extra).needs == "hand"
    assert sheet(*LEVEL, winner="A").winner is None


def test_the_foot_of_the_sheet_is_checked_against_its_hands():
    assert sheet(*FOUR, total_a="18", total_b="5", bostons_a="0", winner="A").winner == "A"
    for cell, text in (("total_a", "19"), ("total_b", "x"), ("bostons_b", "1"), ("winner", "B")):
        assert [problem.field for problem in sheet(*FOUR, **{cell: text}).problems] == [cell]


def test_a_reason_accepts_totals_as_written_but_never_the_wrong_winner():
    score = sheet(*FOUR, total_a="4", total_b="5", reason="Both signed")
    assert (score.points_a, score.winner, score.as_written) == (4, "B", True)
    assert totals(3, 20, reason="Both signed").as_written
    assert totals(3, 20, winner="A", reason="Both signed").problems
    assert totals(3, 3, reason="Both signed").needs == "tiebreak"
    assert not totals(17, 9, reason="Sheet lost").as_written


def test_a_reason_accepts_only_its_own_row_and_only_written_points():
    assert problem(Hand(points_a="9", reason="Both signed"), Hand(points_a="9")).hand == 2
    assert "write its points" in problem(hand("A 3u m", reason="Both signed")).message
    assert "write both totals" in sheet("A 4u m", reason="Both signed").problems[-1].message
    assert sheet(hand("A 3u m", points_a="3"), time_called=True, reason="Both signed").points_a == 3


def test_two_keyings_of_one_sheet_are_equal():
    long = [Hand("Team A", "4 Uptown", result="Made", points_a="4", points_b="0"), *FOUR[1:], ""]
    assert sheet(*long, total_a="18", winner="a").entry == sheet(*FOUR).entry
    assert totals("017", "9.0", bostons_a="0", winner="a").entry == Entry(total_a="17", total_b="9")
    assert totals(0, 16).entry.as_data() == {"total_a": "0", "total_b": "16"}


def test_a_missing_total_is_not_taken_for_nought():
    assert [(p.field, p.unfinished) for p in totals(16, "").problems] == [("total_b", True)]


def test_impossible_totals_suggest_the_likely_slip():
    assert "was time called?" in totals(4, 5).problems[0].message
    assert "Does A have a Boston" in totals(57, 0).problems[0].message


def test_redeals_may_stand_beside_totals():
    assert sheet(Hand(tech="misdeal"), total_a="17", total_b="9").winner == "A"


def test_forfeits():
    outcomes = [sheet(forfeit=text) for text in ("a", "B", "Both")]
    assert [(s.forfeit, s.winner, s.problems) for s in outcomes] == [
        ("A", "B", ()),
        ("B", "A", ()),
        ("both", None, ()),
    ]
    assert sheet(Hand(tech="cheating", tech_by="A"), forfeit="A").winner == "B"
    for score in (
        sheet(forfeit="C"),
        sheet("A 4u m", forfeit="A"),
        totals(17, 9, forfeit="A"),
        sheet(forfeit="A", winner="A"),
    ):
        assert score.problems and not score.winner and not score.forfeit


def test_a_sheet_has_a_limit_of_rows():
    assert "at most 100 rows" in problem(*[Hand(tech="misdeal")] * 101).message
