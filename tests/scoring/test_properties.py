"""Seeded: the same examples on every run."""

import json
from dataclasses import replace
from itertools import combinations_with_replacement, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import GAMES, Clash, Entry, Hand, play_sheet, rules_for, score_sheet
from scoring.hands.entries import HAND_CELLS, SHEET_CELLS

pytestmark = pytest.mark.slow

ODD_TEXT = [
    "",
    " ",
    "\x00",
    "٤",
    "²",
    "-",
    "−4",
    "4.000",
    "1e9",
    "9" * 5000,
    "NaN",
    "a",
    "B",
    "both",
    "0",
    "4",
    "13",
    "26",
    "-7",
    "4+1",
    "7n",
    "m",
    "s",
    "renege",
    "misdeal",
    "cheating",
    "k",
    "grand",
    "hearts",
    "x",
    "<b>",
    "{}",
    "\ud800",
]


def some_rules(game, rng):
    choices = {rule.key: rng.choice(rule.choices)[0] for rule in GAMES[game].house_rules if rule.choices}
    if game == "bid_whist":
        choices |= {
            "hands": rng.choice(("4", "none")),
            "game": rng.choice("57"),
            "sets_lose": rng.choice(("2", "")),
        }
    try:
        return rules_for(game, choices)
    except Clash:
        return some_rules(game, rng)


def some_sheet(rules, rng):
    """A legal sheet, or one with a tech, a reason or odd text put in at random."""
    entry = play_sheet(rules, rng)
    hands = list(entry.hands) or [Hand()] * rng.randrange(2)
    for _ in range(rng.randrange(4) if hands else 0):
        tech = {"tech": rng.choice(rules.techs).key, "tech_by": rng.choice("AB")}
        excused = {"points_a": str(rng.randrange(9)), "reason": "Both signed"}
        place = rng.randrange(len(hands))
        hands[place] = hands[place].with_cells(
            rng.choice([tech, excused, {rng.choice(HAND_CELLS): rng.choice(ODD_TEXT)}])
        )
    foot = {key: rng.choice(ODD_TEXT) for key in SHEET_CELLS if rng.random() < 0.05}
    if rng.random() < 0.15:
        foot |= {
            "total_a": str(rng.randrange(30)),
            "total_b": str(rng.randrange(30)),
            "reason": "Both signed",
        }
    return replace(
        entry, hands=tuple(hands[: rng.choice((0, 2, 99, 99))]), time_called=rng.random() < 0.7, **foot
    )


def sheets(game, count=250):
    rng = Random(game)
    for _ in range(count):
        rules = some_rules(game, rng)
        yield rules, some_sheet(rules, rng)


def outcome(score):
    return score.points_a, score.points_b, score.bostons_a, score.bostons_b, score.winner


@pytest.mark.parametrize("game", GAMES)
def test_made_up_sheets_are_legal_and_fit_the_form(game):
    rng = Random(1)
    for _ in range(60):
        rules = some_rules(game, rng)
        entry = play_sheet(rules, rng)
        assert score_sheet(entry, rules).winner
        assert sum(not hand.tiebreak for hand in entry.hands) <= rules.rows


@pytest.mark.parametrize("game", GAMES)
def test_swapping_the_sides_swaps_the_score(game):
    for rules, entry in sheets(game):
        a, b, bostons_a, bostons_b, winner = outcome(score_sheet(entry, rules))
        swapped = outcome(score_sheet(entry.swapped(), rules))
        assert swapped == (b, a, bostons_b, bostons_a, {"A": "B", "B": "A"}.get(winner)), entry


@pytest.mark.parametrize("game", GAMES)
def test_a_tidied_and_stored_sheet_scores_the_same(game):
    for rules, entry in sheets(game):
        score = score_sheet(entry, rules)
        again = score_sheet(Entry.from_data(json.loads(json.dumps(score.entry.as_data()))), rules)
        assert (outcome(again), again.as_written, again.entry) == (
            outcome(score),
            score.as_written,
            score.entry,
        ), entry
        assert [problem.hand for problem in again.problems] == [problem.hand for problem in score.problems]


def check_answer(entry, score):
    assert len(score.hands) >= len(entry.hands)
    assert bool(score.problems) != bool(score.winner or score.forfeit)
    assert max(abs(score.points_a), abs(score.points_b)) < 10**6
    for problem in score.problems:
        assert problem.message.isprintable() and problem.message[-1] in ".?" and len(problem.message) < 500
        assert problem.hand is None or score.hands[problem.hand - 1].points == (0, 0)


@pytest.mark.parametrize("game", GAMES)
def test_odd_text_and_odd_rulings_give_a_winner_or_a_clear_problem(game):
    rng = Random(2)
    for rules, entry in sheets(game):
        ruled = {rng.randrange(-1, 7): hand for hand in some_sheet(rules, rng).hands[: rng.randrange(3)]}
        check_answer(entry, score_sheet(entry, rules, ruled))


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from(list(GAMES)),
    st.sampled_from(HAND_CELLS + SHEET_CELLS),
    st.text() | st.text("0147.+- nudst"),
)
def test_any_text_in_any_cell(game, cell, text):
    rules = rules_for(game, {})
    entry = play_sheet(rules, Random(3))
    if cell in HAND_CELLS:
        entry = replace(entry, hands=((*entry.hands, Hand())[0].with_cells({cell: text}), *entry.hands[1:]))
    else:
        entry = entry.with_cells({cell: text})
    check_answer(entry, score_sheet(entry, rules))


def every_hand(minus, min_bid):
    """Each (A's points, B's, A's Bostons, B's) of one hand, worked out here from the rules."""
    for number, times in product(range(min_bid, 8), (1, 2)):
        value = number * times
        ways = [(value, 0), (13 * times, 1), (-value if minus else value, 0)]
        for points, bostons in ways:
            yield from ((points, 0, bostons, 0), (0, points, 0, bostons))


@pytest.mark.parametrize(
    ("set_scoring", "hands", "min_bid", "time_called"),
    [("defenders", 4, 4, False), ("defenders", 4, 4, True), ("minus", 4, 4, False), ("minus", 3, 6, True)],
)
def test_totals_are_accepted_exactly_when_some_hands_give_them(set_scoring, hands, min_bid, time_called):
    rules = rules_for("detroit", {"set_scoring": set_scoring, "hands": hands, "min_bid": min_bid})
    single = sorted(set(every_hand(set_scoring == "minus", min_bid)))
    possible = {
        tuple(map(sum, zip(*chosen, strict=True)))
        for count in range(1 if time_called else hands, hands + 1)
        for chosen in combinations_with_replacement(single, count)
    }
    rng = Random(4)
    near = {tuple(figure + rng.choice((-1, 0, 0, 1)) for figure in sheet) for sheet in sorted(possible)}
    for a, b, bostons_a, bostons_b in possible | near:
        entry = Entry((), time_called, str(a), str(b), str(bostons_a), str(bostons_b), "A" if a >= b else "B")
        assert bool(score_sheet(entry, rules).winner) == ((a, b, bostons_a, bostons_b) in possible), entry


@pytest.mark.parametrize("hands", [1, 4, 24])
def test_the_totals_of_any_legal_sheet_are_accepted(hands):
    rng = Random(5)
    for _ in range(40):
        rules = rules_for("detroit", some_rules("detroit", rng).settings | {"hands": hands})
        score = score_sheet(play_sheet(rules, rng), rules)
        assert outcome(score_sheet(Entry((), False, *map(str, outcome(score))), rules)) == outcome(score)
