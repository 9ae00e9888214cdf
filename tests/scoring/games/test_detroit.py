import pytest

from scoring import Hand
from tests.scoring.writing import hand, points, problem, rules, sheet

REDEALS = ["not-cut", "kitty-first-last", "kitty-misplaced", "misdeal"]
LOST_HANDS = [
    "kitty-sported",
    "kitty-reopened",
    "book-reopened",
    "both-keep-books",
    "books-stacked",
    "kitty-to-partner",
    "renege",
    "renege-unproven",
    "play-out-of-turn",
    "joker-kept",
    "wrong-card-count",
    "bid-out-of-turn",
    "talking",
]


@pytest.mark.parametrize(
    ("tidy", "spellings"),
    [
        ("4 uptown", ["4", "4u", "4 up", "4 High", "4 straight", "4.0", " 4-UP ", "four up"]),
        ("5 downtown", ["5d", "5s", "5sp", "5 special", "5 low", "5 down town"]),
        ("6 no trump", ["6n", "6NT", "6 no", "6 no-trumps", "6 n.t.", "6 no low", "6 no trump uptown"]),
    ],
)
def test_bids_as_players_write_them(tidy, spellings):
    for bid in spellings:
        assert sheet(Hand("a", bid, result="m")).entry.hands[0] == Hand("A", tidy, result="made")


@pytest.mark.parametrize("bid", ["up", "4 hearts", "4 up down", "4.5", "45", "-4", "٤", "4 5"])
def test_what_is_no_bid(bid):
    assert problem(Hand("A", bid, result="made")).field == "bid"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("A 4u 9", (0, 4)),
        ("A 4u 10", (4, 0)),
        ("A 4u 12", (4, 0)),
        ("A 4u 13", (13, 0)),
        ("B 6n 12", (0, 12)),
        ("B 6n s", (12, 0)),
        ("B 4n b", (0, 26)),
        ("B 7n m", (0, 26)),
    ],
)
def test_the_result_is_a_letter_or_the_books(written, expected):
    assert points(written) == expected


def test_books_and_result_must_agree():
    assert points(hand("A 4u made", books="13")) == (13, 0)
    assert "with 12 books" in problem(hand("A 4u boston", books="12")).message
    assert "needs 10" in problem(hand("A 4u set", books="10")).message
    assert "twice" in problem(hand("A 4u 11", books="10")).message
    assert problem("A 4u 0").field == problem("A 4u 14").field == "result"


def test_thirteen_books_on_a_low_bid_when_a_boston_needs_seven():
    score = sheet("A 5n b", settings={"boston_needs": "seven"}, time_called=True)
    assert (score.points_a, score.bostons_a, score.problems) == (10, 0, ())
    assert "only on a bid of 7" in score.hands[0].words
    assert sheet(*score.entry.hands).points_a == 26  # A change of house rule loses nothing.


def test_the_lowest_bid_is_a_house_rule():
    assert points("A 3n m", min_bid="3") == (6, 0)
    assert "from 5 to 7" in problem("A 4u m", min_bid="5").message


def test_a_problem_names_the_hand_the_writing_the_right_figure_and_the_rule():
    assert problem("A 4u m", hand("B 5n m", points_b="5")).message == (
        "Hand 2: The sheet gives 5 to B, but the rules give 10 to B: B bid 5 no trump and made it. "
        "A made bid scores its number, however many books are taken. No trump doubles it."
    )


def test_the_techs_are_these():
    assert [tech.key for tech in rules().techs] == [*REDEALS, *LOST_HANDS, "cheating", "violence"]
    assert [tech.key for tech in rules().techs if tech.may_remove] == ["talking", "cheating", "violence"]


@pytest.mark.parametrize("tech", REDEALS)
def test_a_redeal_is_not_a_hand(tech):
    assert sheet(Hand(tech=tech), *["A 4u m"] * 4).winner == "A"
    assert sheet(Hand(tech=tech), *["A 4u m"] * 3).needs == "hand"
    assert problem(Hand(tech=tech, points_a="4", reason="so written")).hand == 1
    assert problem(hand("A 4u m", tech=tech)).hand == 1


@pytest.mark.parametrize("tech", LOST_HANDS)
@pytest.mark.parametrize("set_scoring", ["defenders", "minus"])
def test_a_lost_hand_goes_to_the_other_team_and_is_never_a_boston(tech, set_scoring):
    for written, expected in (("A 7n b", 14), ("B 5d", 5), ("", 4)):
        score = sheet(hand(written, tech=tech, tech_by="B"), settings={"set_scoring": set_scoring})
        assert (score.points_a, score.points_b, score.bostons_a, score.sets_b) == (expected, 0, 0, 0)


def test_a_lost_hand_at_the_lowest_bid():
    assert points(hand("A 6n", tech="renege", tech_by="A"), tech_points="min_bid") == (0, 4)
    assert points(hand("A 6n", tech="bid-out-of-turn", tech_by="A"), tech_points="min_bid") == (0, 12)


def test_a_tech_needs_its_side_and_a_removal_is_no_hand():
    assert problem(Hand(tech="renege")).field == "tech_by"
    assert problem(hand("A 4u m", tech_by="A")).field == "tech"
    assert "forfeits" in problem(Hand(tech="cheating", tech_by="A")).message


def test_a_director_may_award_another_figure_with_a_reason():
    ruled = hand("A 6n", tech="renege", tech_by="A", points_b="13")
    assert problem(ruled).field == "points_b"
    score = sheet(ruled.with_cells({"reason": "A Boston was certain"}), time_called=True)
    assert (score.points_b, score.bostons_b, score.as_written, score.winner) == (13, 0, True, "B")


@pytest.mark.parametrize(
    ("set_scoring", "below_zero"), [("defenders", []), ("minus", [-14, -12, -10, -8, -7, -6, -5, -4])]
)
def test_the_figures_that_a_hand_can_give(set_scoring, below_zero):
    scores = {
        n: sheet(Hand(points_b=str(n)), settings={"set_scoring": set_scoring}, time_called=True)
        for n in range(-30, 31)
    }
    assert [n for n, score in scores.items() if score.winner] == [
        *below_zero,
        4,
        5,
        6,
        7,
        8,
        10,
        12,
        13,
        14,
        26,
    ]
    assert [n for n, score in scores.items() if score.bostons_b] == [13, 26]


def test_points_beside_part_of_a_hand_must_fit_that_part():
    assert sheet(hand("A 5u", points_b="5")).sets_a == 1
    assert "can only give 5 to A, 5 to B or 13 to A" in problem(hand("A 5u", points_a="6")).message
    assert points(Hand(tech="renege", tech_by="A", points_b="10")) == (0, 10)
    assert problem(Hand(tech="renege", tech_by="A", points_a="10")).hand == 1
    assert problem(Hand(tech="renege", tech_by="A", points_b="13")).hand == 1


def test_the_rules_include_those_with_no_score():
    text = " ".join(sentence for _, sentences in rules().sections for sentence in sentences)
    for words in (
        "suits are complete",
        "first diamond",
        "right cuts",
        "force a renege",
        "five things",
        "who dealt",
    ):
        assert words in text
