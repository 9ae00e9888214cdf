from random import Random

import pytest

from scoring import GAMES, Clash, Hand, RuleError, play_sheet, rules_for, score_sheet
from scoring.cards.deck import contracts
from scoring.cards.referee import the_deal
from scoring.rules.bidding import takes_out
from tests.scoring.writing import points, problem, rules, sheet

PRESETS = {preset.key: dict(preset.settings) for preset in GAMES["bid_whist"].presets}
NO_KITTY = PRESETS["no_kitty"]


def club(*hands, settings=None, **foot):
    return sheet(*hands, game="bid_whist", settings=settings, **foot)


def row(a, b):
    return Hand(points_a=str(a), points_b=str(b))


def said(**settings):
    return dict(rules("bid_whist", **settings).in_words())


@pytest.mark.parametrize(
    ("settings", "keys", "cure"),
    [
        ({"jokers": "1"}, ("kitty", "jokers"), "Play with 2 jokers, or a kitty of 5, 4, 1 or 0."),
        ({"jokers": "0", "kitty": "1"}, ("kitty", "jokers"), "Play with 1 joker, or a kitty of 4 or 0."),
        ({"hands": "none"}, ("hands", "game"), "Nothing ends the game."),
        ({"backdoor_points": "game"}, ("backdoor_points", "game"), "Give them"),
        ({"bostons": "no", "rank_by": "wins,bostons"}, ("rank_by", "bostons"), "or count them"),
    ],
)
def test_an_impossible_mix_names_its_keys_and_the_cure(settings, keys, cure):
    with pytest.raises(Clash) as refusal:
        rules_for("bid_whist", settings)
    assert refusal.value.keys == keys and cure in str(refusal.value)
    assert f"({keys[0]})" in str(refusal.value)


@pytest.mark.parametrize(
    "settings", [{"kitty": "3"}, {"game": "0"}, {"game": "201"}, {"boston_points": "lots"}]
)
def test_a_value_out_of_range_names_its_key(settings):
    with pytest.raises(RuleError, match=next(iter(settings))):
        rules_for("bid_whist", settings)


def test_a_rule_that_does_not_apply_is_neither_said_nor_scored():
    by_hands = {"made_scoring": "hands", "boston_points": "13", "set_scoring": "minus_and_books"}
    assert "A set" in said() and "A set" not in said(**by_hands)
    assert said(**by_hands)["No trump"] == "It scores like any other bid."
    assert said(**by_hands)["A Boston's points"] == "It scores like any made bid."
    assert points("A 4n b", game="bid_whist", **by_hands) == (1, 0)
    assert [label for label in said(bostons="no") if "Boston" in label] == ["Bostons"]
    assert points("A 4u 13", "A 4u 13", game="bid_whist", bostons="no", boston_points="wins") == (7, 0)


def test_the_worked_example_follows_the_choices():
    assert rules("bid_whist").worked_example() == [
        "Bid 4, take 11 books: 5 points.",
        "Bid 4, take 9 books: set, so you lose 4 points.",
        "Bid 4 no trump, take 10 books: 8 points.",
        "Bid 4, take 13 books: a Boston, 7 points.",
        "The game ends after 4 hands. The higher total wins.",
    ]
    example = rules("bid_whist", made_scoring="bid", no_trump="none", boston_points="20").worked_example()
    assert (example[0], example[2]) == (
        "Bid 4, take 11 books: 4 points.",
        "Bid 4, take 13 books: a Boston, 20 points.",
    )


def test_books_are_needed_only_where_the_score_depends_on_them():
    assert points("A 4u s", game="bid_whist") == (-4, 0)
    assert points("A 4u boston", game="bid_whist") == points("A 7u m", game="bid_whist") == (7, 0)
    assert problem("A 4u m", game="bid_whist").field == "books"
    mixed = {"made_scoring": "bid", "set_scoring": "minus_and_books"}
    assert points("A 4u m", game="bid_whist", **mixed) == (4, 0)
    assert problem("A 4u s", game="bid_whist", **mixed).field == "books"
    assert rules_for("bid_whist", PRESETS["three_of_five"]).fields[-1].key == "result"


def test_a_hand_lost_on_a_tech_is_no_set():
    tech = Hand("A", "1u", tech="renege", tech_by="A")
    assert club("A 1u 6", tech, settings=NO_KITTY).needs == "hand"
    assert club("A 1u 6", "A 1u 6", settings=NO_KITTY).outright == "A was set twice, which loses the game"


def test_a_win_on_sets_with_level_points_has_no_tie_break():
    hands, settings = ("B 4u 10", "A 6n 12", "A 4u 9", "A 4u 9"), {"sets_lose": "2"}
    score = club(*hands, settings=settings)
    assert (score.points_a, score.points_b, score.winner) == (4, 4, "B")
    assert club(*hands, Hand("A", "4u", "10", tiebreak=True), settings=settings).problems[0].hand == 5
    assert "A was set twice" in club(*hands, settings=settings, winner="A").problems[0].message


def test_the_last_hand_may_be_written_with_the_raise_to_game_only_if_there_is_one():
    raised = Hand("A", "2u", "7", points_a="-2", points_b="5")
    assert club("A 1u 6", raised, settings=NO_KITTY).points_b == 5
    assert club(raised, settings=NO_KITTY, time_called=True).problems[0].code == "points-differ"
    assert club(raised, settings=NO_KITTY, time_called=True, reason="Both signed").as_written


def test_points_that_only_a_boston_gives_count_as_one_unless_the_foot_says_otherwise():
    assert club(row(7, 0), time_called=True).bostons_a == 1
    assert club(row(7, 0), time_called=True, bostons_a="0").entry.bostons_a == "0"
    assert club(row(6, 0), time_called=True, bostons_a="1").problems[0].code == "total-differs"
    by_hands = [row(1, 0)] * 3
    assert club(*by_hands, settings=PRESETS["three_of_five"]).bostons_a == 0
    assert club(*by_hands, settings=PRESETS["three_of_five"], bostons_a="2").bostons_a == 2


def test_refused_totals_say_how_the_game_ends():
    assert club(settings=NO_KITTY, total_a="2", total_b="-3").problems[0].message == (
        "No game ends with A 2 with no Boston and B -3 with no Boston. "
        "The game ends when a side reaches 5 or -5, or is set twice. "
        "When a side goes out at -5 or on sets, the winners' total is raised to 5. "
        "If a side went out, write 5 for the winners. Was time called?"
    )


def test_totals_ask_for_the_winner_only_in_doubt():
    settings = {"hands": "none", "game": "7", "sets_lose": "2", "min_bid": "1"}
    assert club(settings=settings, total_a="9", total_b="0").winner == "A"
    assert "Write who won" in club(settings=settings, total_a="3", total_b="0").problems[0].message
    assert club(settings=settings, total_a="3", total_b="0", winner="B").entry.winner == "B"
    assert club(settings={"boston_points": "wins"}, total_a="12", total_b="7", bostons_b="1").winner == "B"


def test_a_reason_accepts_a_winner_with_fewer_points_only_where_there_can_be_one():
    foot = {"total_a": "90", "total_b": "1", "winner": "B", "reason": "Both signed"}
    assert club(settings={"sets_lose": "2"}, **foot).winner == "B"
    assert club(**foot).problems[0].code == "wrong-winner"


def test_the_techs_and_the_referee_follow_the_deck():
    def techs(**settings):
        return {tech.key for tech in rules_for("bid_whist", settings).techs}

    assert techs() - techs(no_trump="none") == {"joker-kept"}
    assert not any("kitty" in key or "joker" in key for key in techs(**NO_KITTY))
    deal = dict(the_deal(rules("bid_whist", kitty="1").play))
    assert deal["The deck"] == "53 cards, with 2 jokers. Take out 1 spare low card."
    assert (deal["Each player"], deal["The kitty"]) == ("13 cards.", "1 card. It does not count as a book.")
    assert all(contract.trump for contract in contracts(rules("bid_whist", no_trump="none").play))
    assert takes_out("4d", "4u", rules("bid_whist"))
    assert not takes_out("4d", "4u", rules("bid_whist", low_beats_high="no"))


def test_totals_that_would_take_too_long_to_check_ask_for_the_hands_or_a_reason():
    longest = {"hands": "24", "sets_lose": "9", "boston_points": "100", "game": "200"}
    foot = {"total_a": "200", "total_b": "1", "bostons_a": "8", "bostons_b": "6", "winner": "A"}
    (only,) = club(settings=longest, **foot).problems
    assert only.code == "totals-in-doubt" and "too long for its totals alone" in only.message
    excused = club(settings=longest, reason="Both signed", **foot)
    assert (excused.winner, excused.as_written) == ("A", True)


@pytest.mark.parametrize(
    "settings",
    [{"hands": "24"}, {"hands": "12", "game": "50", "sets_lose": "3"}, {"hands": "none", "game": "100"}],
)
def test_the_totals_of_an_ordinary_long_game_are_still_checked(settings):
    book = rules_for("bid_whist", settings)
    for seed in range(5):
        played = score_sheet(play_sheet(book, Random(seed)), book)
        figures = (played.points_a, played.points_b, played.bostons_a, played.bostons_b)
        foot = dict(zip(("total_a", "total_b", "bostons_a", "bostons_b"), map(str, figures), strict=True))
        score = club(settings=settings, winner=played.winner, time_called=played.entry.time_called, **foot)
        assert (score.problems, score.winner) == ((), played.winner)


@pytest.mark.parametrize(
    ("written", "game", "why"),
    [
        ("A 4u m", "bid_whist", '"Made" is not enough here, since a made bid scores its books past six.'),
        ("A 4u s", "palace", '"Set" is not enough here, since the defenders score their books past six.'),
    ],
)
def test_a_result_that_needs_its_books_says_why(written, game, why):
    bidder, bid, result = written.split()
    found = problem(Hand(bidder=bidder, bid=bid, result=result), game=game)
    assert (found.field, found.message) == ("books", f"Hand 1: {why} Write the bidders' books.")


@pytest.mark.parametrize(
    ("settings", "lost"),
    [
        ({}, ["no trump is not doubled"]),
        ({"boston_points": "9"}, ["no trump is not doubled and a Boston has no points of its own"]),
        ({"no_trump": "single", "boston_points": "wins"}, []),
        ({"no_trump": "none", "boston_points": "9", "bostons": "no"}, []),
    ],
)
def test_the_example_names_the_choices_that_counting_only_hands_overrides(settings, lost):
    example = rules("bid_whist", made_scoring="hands", **settings).worked_example()
    assert [line for line in example if "Only" in line] == [f"Only hands count, so {each}." for each in lost]
