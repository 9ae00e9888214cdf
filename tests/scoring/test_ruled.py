import pytest

from scoring import Hand
from tests.scoring.writing import hand, sheet, totals

RENEGE = hand("A 5n", tech="renege", tech_by="A")  # 10 to B


def with_second(row, ruling=RENEGE):
    return sheet("A 4u m", row, "A 4u m", "A 4u m", ruled={2: ruling})


@pytest.mark.parametrize(
    "row", ["", "A 5n", "A 5n s", Hand(points_b="10"), Hand(tech="renege", tech_by="a"), RENEGE]
)
def test_a_row_that_is_empty_or_agrees_takes_the_ruling(row):
    score = with_second(row)
    assert (score.points_a, score.points_b, score.problems) == (12, 10, ())
    assert score.entry.hands[1].tech == "renege"


@pytest.mark.parametrize(
    "row",
    [
        "A 5n m",
        "A 4u s",
        Hand(points_a="10"),
        Hand(points_b="5"),
        hand("A 5n", tech="renege", tech_by="B"),
        hand("A 5n", tech="talking", tech_by="A"),
    ],
)
def test_a_row_that_says_otherwise_is_a_problem(row):
    (problem,) = with_second(row).problems
    assert problem.hand == 2 and "ruling" in problem.message and "10 to B" in problem.message


def test_a_ruling_may_carry_the_directors_own_figure():
    ruling = RENEGE.with_cells({"points_b": "9", "reason": "Agreed"})
    assert with_second("", ruling).points_b == with_second(Hand(points_b="9"), ruling).points_b == 9
    assert with_second("A 5n s", ruling).problems
    assert not with_second("", ruling).as_written
    assert totals(12, 9, ruled={2: ruling}).winner == "A"


def test_redeals_do_not_count_in_the_number_of_the_ruled_hand():
    score = sheet(Hand(tech="misdeal"), "A 4u m", "", time_called=True, ruled={2: RENEGE})
    assert [award.points for award in score.hands] == [(0, 0), (4, 0), (0, 10)]


def test_the_next_hand_is_filled_in_and_a_later_one_is_missed():
    assert sheet("A 4u m", ruled={2: RENEGE}).points_b == 10
    assert "hand 3" in sheet("A 4u m", time_called=True, ruled={3: RENEGE}).problems[0].message


def test_totals_are_checked_with_the_ruled_hands_fixed():
    assert totals(12, 10, ruled={2: RENEGE}).winner == "A"
    assert totals(12, 4).winner == "A"
    assert "hand 2 is 0 to A and 10 to B" in totals(12, 4, ruled={2: RENEGE}).problems[0].message
    assert totals(0, 10, time_called=True, ruled={1: RENEGE}).winner == "B"
    assert totals(0, 10, time_called=True, ruled={2: RENEGE}).problems


def test_a_ruling_on_the_tiebreak_hand():
    assert sheet("A 4u m", "B 4u m", "A 4u m", "B 4u m", ruled={5: RENEGE}).winner == "B"
    at_time = {3: RENEGE.with_cells({"tiebreak": True})}
    assert sheet("A 4u m", "B 4u m", time_called=True, ruled=at_time).points_b == 4
    assert totals(9, 9, winner="B", ruled={5: RENEGE}).winner == "B"
    assert totals(9, 9, winner="A", ruled={5: RENEGE}).problems


def test_a_ruling_that_moves_books_still_needs_them():
    ruled = {1: Hand(tech="renege", tech_by="A")}
    assert sheet("10", game="american", ruled=ruled).points_a == 2
    assert sheet("", game="american", ruled=ruled).problems[0].field == "books_a"


def test_a_ruled_figure_on_a_hand_that_is_played_out():
    ruled = {1: Hand(tech="renege", tech_by="A", points_a="0", points_b="3", reason="Agreed")}
    assert sheet("10", game="american", ruled=ruled).hands[0].points == (0, 3)
    assert (
        sheet(Hand(books_a="10", points_a="2", points_b="0"), game="american", ruled=ruled).problems[0].hand
        == 1
    )
