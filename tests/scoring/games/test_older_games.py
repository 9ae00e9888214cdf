import pytest

from scoring import Hand
from tests.scoring.writing import points, problem, rules, sheet, totals


@pytest.mark.parametrize(
    ("written", "standard", "simple"),
    [
        ("A g 7", (4, 0), (28, 0)),
        ("A g 6", (0, 8), (0, 42)),
        ("A n 7", (-2, 2), (0, 14)),
        ("A n 6", (2, 0), (14, 0)),
        ("B nul 0", (0, 14), (0, 26)),
    ],
)
def test_norwegian_either_side_of_seven_books(written, standard, simple):
    assert points(written, game="norwegian") == standard
    assert points(written, game="norwegian", method="simple") == simple


def test_a_norwegian_renege_moves_as_many_books_as_there_are():
    assert points(Hand("A", "grand", "12", tech="renege", tech_by="B"), game="norwegian") == (28, 0)
    assert points(Hand("A", "nullo", "2", tech="renege", tech_by="B"), game="norwegian") == (14, 0)


def test_a_call_out_of_turn_is_on_top_of_the_hand():
    assert points(Hand("A", "grand", "8", tech="call-out-of-turn", tech_by="A"), game="norwegian") == (8, 20)


def test_norwegian_game_is_fifty():
    assert sheet("A g 0", game="norwegian").winner == "B"
    assert sheet("A g 1", game="norwegian").needs == "hand"


def test_american_offenders_stop_at_six():
    renege = Hand(books_a="13", tech="renege", tech_by="A")
    assert points(renege, game="american") == (5, 0)
    assert points("12", renege, game="american") == (0, 0)
    assert points(Hand(books_a="1", tech="renege", tech_by="A"), game="american") == (0, 7)


def test_a_tiebreak_hand_that_settles_nothing_needs_another():
    level = ("12", "1", Hand(books_a="13", tech="renege", tech_by="A", tiebreak=True))
    assert sheet(*level, game="american", time_called=True).needs == "tiebreak"
    assert sheet(*level, Hand(books_a="6", tiebreak=True), game="american", time_called=True).winner == "B"


def test_a_cell_of_another_game_is_refused():
    assert "books_a" in problem(Hand(books="9"), game="american").message


def test_dutch_has_no_game_total_and_no_stop_at_six():
    assert points("13", Hand(books_a="13", tech="renege", tech_by="A"), game="dutch") == (5, 0)
    assert problem(*["7"] * 6, game="dutch").hand == 6
    assert rules("dutch").row_labels[3] == "4 Nullo"


def test_the_dutch_nullo_is_the_fourth_deal_whatever_was_redealt():
    assert points("7", Hand(tech="misdeal"), "7", "7", "4", game="dutch") == (3, 0)
    renege = Hand(books_a="6", tech="renege", tech_by="A")
    assert points("7", "7", "7", renege, game="dutch") == (0, 2)
    assert points("7", "7", "7", renege, game="dutch", nullo_renege="3") == (0, 3)


def test_a_dutch_tiebreak_is_played_like_the_first_deal():
    assert (
        sheet("8", "6", "6", Hand(books_a="9", tiebreak=True), game="dutch", time_called=True).winner == "A"
    )


def test_open_takes_any_whole_totals():
    assert totals(-250, 0, game="open").winner == "B"
    assert totals(3, 3, game="open").needs == "tiebreak"
    assert totals(3, 3, game="open", winner="a").winner == "A"
    assert totals("3.5", 1, game="open").problems[0].field == "total_a"
    assert totals(2**31, 1, game="open").problems[0].field == "total_a"
    assert totals(3, 1, game="open", bostons_a="1").problems[0].field == "bostons_a"
    assert "not hands" in problem(Hand(points_a="4"), game="open").message
