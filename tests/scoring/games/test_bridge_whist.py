import pytest

from scoring import Entry, Hand, rules_for, score_sheet
from tests.scoring import writing


def hand(text, **cells):
    return writing.hand(text, order=("bidder", "bid", "books", "double"), **cells)


def points(*hands, **settings):
    return writing.points(*hands, game="bridge_whist", **settings)


def test_book_values_and_doubling():
    assert [points(f"A {trump} 7")[0] for trump in ("s", "c", "d", "h", "NT")] == [2, 4, 6, 8, 12]
    assert [points(f"A c 5 {double}")[1] for double in ("no", "d", "x", "r", "xx")] == [8, 16, 16, 32, 32]


@pytest.mark.parametrize(
    ("honors", "times"), [("3", 2), ("2+1", 2), ("4", 4), ("5", 5), ("4+0", 8), ("1+4", 9), ("5+0", 10)]
)
def test_trump_honors_go_to_their_holders_undoubled(honors, times):
    assert points(hand("A d 7 r", honors_b=honors)) == (24, 6 * times)


def test_aces_slams_and_chicane():
    assert [points(hand("A n 7", honors_b=aces))[1] for aces in ("2", "3", "4", "4+0")] == [0, 30, 40, 100]
    assert points("A s 1 d") == (0, 24 + 20)
    assert points(hand("A h 7 d", chicane_b="2")) == (16, 32)


@pytest.mark.parametrize(
    "impossible",
    [
        hand("A n 7", honors_a="5"),
        hand("A n 7", honors_a="4+1"),
        hand("A n 7", chicane_a="1"),
        hand("A h 7", honors_a="2"),
        hand("A h 7", honors_a="6"),
        hand("A h 7", honors_a="4+2"),
        hand("A h 7", honors_a="4", chicane_a="1"),
        hand("A h 7", chicane_a="2", chicane_b="2"),
    ],
)
def test_holdings_that_no_deal_gives(impossible):
    assert writing.problem(impossible, game="bridge_whist").hand == 1


def test_only_book_points_count_toward_game():
    score = writing.sheet(hand("A h 9", honors_a="5+0"), "A h 9", "A h 9", game="bridge_whist")
    assert [award.below_a for award in score.hands] == [24, 24, 24]
    assert score.needs == "hand"


def test_the_rubber_can_go_to_the_side_that_loses_the_sheet():
    score = writing.sheet("B n 13 r", "A d 11", "A d 11", game="bridge_whist")
    assert (score.points_a, score.points_b, score.winner) == (160, 376, "B")


def test_books_from_a_renege_make_no_slam():
    assert points(hand("A s 10", tech="renege", tech_by="B")) == (14, 0)
    assert points(hand("A s 12", tech="renege", tech_by="B")) == (14 + 20, 0)
    assert points(hand("A s 8", tech="renege", tech_by="B"), renege_books="2") == (8, 0)


def test_offenders_stop_at_28_counting_their_part_score():
    assert points("A h 9", hand("A h 12", tech="renege", tech_by="A", honors_a="3")) == (4 + 16, 0)


def test_the_state_of_play_counts_games_and_the_part_score():
    rules = rules_for("bridge_whist", {})
    played = [("A", "hearts", "9"), ("B", "no trump", "9"), ("A", "clubs", "8")]
    score = score_sheet(Entry(tuple(Hand(*cells) for cells in played)), rules)
    assert rules.state_of_play(score.hands) == "Games: A has 0, B has 1. Toward the next: A has 8, B has 0."
