import pytest

from scoring import Hand, RuleError
from tests.scoring.writing import points, problem, rules, sheet


def test_palace_doubles_a_set_in_no_trump_unless_single():
    assert points("A 3n 5", game="palace") == (-6, 4)
    assert points("A 3n 5", game="palace", single_nt="yes") == (-3, 2)


def test_palace_has_no_bostons_and_needs_the_books():
    score = sheet("A 3u 13", game="palace")
    assert (score.points_a, score.bostons_a, score.winner) == (7, 0, "A")
    assert problem(Hand("A", "3", result="made"), game="palace").field == "books"
    assert problem(Hand("A", "3", "8", "made"), game="palace").field == "result"
    assert points(Hand("A", "3", "9", "made"), game="palace") == (3, 0)


def test_palace_ends_at_seven_either_way_even_with_hands_left():
    assert sheet("A 7u 12", game="palace", settings={"hands": "4"}).winner == "B"
    assert "already over" in problem("A 7u 12", "A 3u 9", game="palace").message


def test_palace_techs():
    assert points(Hand("A", "5n", tech="renege", tech_by="A"), game="palace") == (0, 10)
    assert points(Hand("A", "5n", tech="renege", tech_by="A"), game="palace", single_nt="yes") == (0, 5)
    assert points(Hand(tech="kitty-sported", tech_by="B"), game="palace") == (3, 0)
    assert problem(Hand(tech="kitty-sported", tech_by="B"), game="palace", sport_kitty="yes").field == "tech"


def test_palace_counts_sets_for_the_fee():
    score = sheet("A 3u 8", "B 3u 8", "A 3u 8", game="palace")
    assert (score.sets_a, score.sets_b) == (2, 1)
    fees = [rules("palace", set_fee=fee).set_fee for fee in ("0", "2", "$1.5", ".25", "0.05")]
    assert fees == [0, 200, 150, 25, 5]
    for fee in ("-1", "1.234", "1,50", ".", "1e9", ""):
        with pytest.raises(RuleError, match="sum of money"):
            rules("palace", set_fee=fee)


def test_other_games_take_points_or_totals_alone_only_with_a_reason():
    assert problem(Hand(points_a="7"), game="classic").field == "bidder"
    assert "reason" in sheet(game="classic", total_a="7", total_b="-2").problems[0].message
    score = sheet(game="classic", total_a="7", total_b="-2", reason="Sheet lost")
    assert (score.winner, score.points_b, score.as_written) == ("A", -2, True)


def test_palace_checks_totals_and_a_reason_still_accepts_any():
    score = sheet(game="palace", total_a="7", total_b="-2")
    assert (score.winner, score.as_written) == ("A", False)
    assert "Was time called?" in sheet(game="palace", total_a="6", total_b="2").problems[0].message
    score = sheet(game="palace", total_a="70", total_b="-2", reason="Sheet lost")
    assert (score.winner, score.points_a, score.as_written) == ("A", 70, True)


def test_palace_loses_no_fee_for_a_set_at_any_depth():
    fee = {"game": "palace", "settings": {"set_fee": "1"}}
    assert sheet(Hand(points_a="-3", points_b="2"), Hand(points_a="-4"), **fee).sets_a == 2
    assert "cost a fee" in sheet(total_a="-7", total_b="2", **fee).problems[0].message
    assert sheet(total_a="-7", total_b="2", reason="Sheet lost", **fee).winner == "B"


def test_palace_counts_bostons_if_asked():
    assert sheet("A 3u 13", game="palace", settings={"bostons": "yes"}).bostons_a == 1
    assert sheet("A 3u 0", game="palace", settings={"bostons": "yes", "small_kitty": "yes"}).bostons_b == 1


def test_classic_defenders_score_nothing_against_a_made_bid():
    assert points("A 1 6 1", game="classic") == (1, 0)
    assert points("A 2 6 1", game="classic") == (-2, 4)


def test_classic_honors():
    assert points(Hand("B", "4", "8", honors_b="3"), game="classic") == (0, 5)
    assert problem("A 4 8", game="classic").field == "honors_a"
    assert "total 4" in problem("A 4 8 1 1", game="classic").message
    assert "no book" in problem("A 4 13 3", game="classic").message
    assert problem(Hand("A", "4", "8", honors_a="2"), game="classic", honors="no").field == "honors_a"
    assert problem("A 12 13 4", game="classic").field == "bid"


def test_classic_lost_hand():
    assert points(Hand("A", "9", tech="renege", tech_by="A"), game="classic") == (0, 9)
    assert points(Hand(tech="talking", tech_by="A"), game="classic") == (0, 1)


def test_classic_counts_bostons_if_asked():
    assert sheet("A 4 13 4", game="classic").bostons_a == 0
    assert sheet("A 4 0 0", game="classic", settings={"bostons": "yes"}).bostons_b == 1
