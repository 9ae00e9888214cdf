"""Seeded: any club's game against `oracle.py` at each depth, and against Detroit and Palace."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from scoring import Entry, Hand, play_sheet, rules_for, score_sheet
from tests.scoring.games.oracle import State, after, effect, every_hand, every_sheet, some_settings

pytestmark = pytest.mark.slow


def outcome(score):
    return (score.points_a, score.points_b), (score.bostons_a, score.bostons_b), score.winner


def written(hand):
    side, bid = "AB"[hand.bidder], f"{hand.number} {hand.kind}"
    return (
        Hand(side, bid, tech="renege", tech_by=side)
        if hand.books is None
        else Hand(side, bid, str(hand.books))
    )


def some_game(club, rng):
    """Hands, with the state after each, until the game ends or time is called."""
    hands, states, choices = [], [State()], every_hand(club)
    good = [hand for hand in choices if (hand.books or 0) >= 6 + hand.number]
    while not states[-1].over and len(hands) < 60 and (not hands or rng.random() > 0.02):
        hands.append(rng.choice(rng.choice((choices, good))))
        states.append(after(club, states[-1], *effect(club, hands[-1])))
    return hands, states


def gains(states):
    pairs = pairwise(states)
    return [tuple(new - old for old, new in zip(one.points, two.points, strict=True)) for one, two in pairs]


def foot(points, bostons, winner=""):
    return dict(
        zip(("total_a", "total_b", "bostons_a", "bostons_b"), map(str, (*points, *bostons)), strict=True)
    ) | {"winner": winner}


def test_any_game_scores_as_the_oracle_says_at_every_depth():
    rng = Random(1)
    for _ in range(60):
        club = some_settings(rng, games=(1, 5, 7, 21, 100), hands=(1, 4, 5, 24))
        rules = rules_for("bid_whist", club)
        for _ in range(4):
            hands, states = some_game(club, rng)
            end = states[-1]
            entry = Entry(tuple(map(written, hands)), time_called=not end.over)
            score = score_sheet(entry, rules)
            assert [award.points for award in score.hands] == gains(states), (club, hands)
            if len(end.winners) > 1:
                assert score.needs == "tiebreak"
                continue
            right = end.points, end.bostons, "AB"[min(end.winners)]
            assert outcome(score) == right, (club, hands)
            assert (
                not score_sheet(replace(entry, hands=(*entry.hands, entry.hands[0])), rules).winner
                or not end.over
            )
            assert bool(score_sheet(replace(entry, time_called=False), rules).winner) == end.over
            for points in (gains(states), [effect(club, hand)[0] for hand in hands], []):
                rows = tuple(Hand(points_a=str(a), points_b=str(b)) for a, b in points)
                score = score_sheet(Entry(rows, not end.over, **foot(*right)), rules)
                assert outcome(score) == right, (club, hands, points, score.problems)
                assert outcome(score_sheet(score.entry, rules)) == right, (club, hands, points)


def test_points_for_each_hand_are_accepted_exactly_when_some_hands_give_them():
    rng = Random(2)
    for _ in range(60):
        club = some_settings(rng)
        rules, effects = rules_for("bid_whist", club), {effect(club, hand) for hand in every_hand(club)}
        for _ in range(8):
            states = some_game(club, rng)[1]
            rows, bostons, time_called = gains(states), states[-1].bostons, rng.random() < 0.3
            slip = rng.randrange(len(rows))
            rows[slip] = tuple(figure + rng.choice((-1, 0, 0, 0, 0, 0, 1)) for figure in rows[slip])
            rows += [rng.choice(rows)] * (rng.random() < 0.1)
            reached = {State()}
            for row in rows:
                steps = [
                    (old, after(club, old, *each), each[0])
                    for old in reached
                    if not old.over
                    for each in effects
                ]
                reached = {new for old, new, plain in steps if row in (plain, *gains([old, new]))}
            ends = [end for end in reached if end.bostons == bostons and (end.over or time_called)]
            winners = {"AB"[min(end.winners)] if len(end.winners) == 1 else None for end in ends}
            hands = tuple(Hand(points_a=str(a), points_b=str(b)) for a, b in rows)
            entry = Entry(hands, time_called, bostons_a=str(bostons[0]), bostons_b=str(bostons[1]))
            assert score_sheet(entry, rules).winner == (min(winners) if len(winners) == 1 else None), (
                club,
                entry,
            )
            for side in "AB":
                assert bool(score_sheet(replace(entry, winner=side), rules).winner) == (side in winners), (
                    club,
                    entry,
                )


def test_totals_are_accepted_exactly_when_some_hands_give_them_and_ask_for_a_winner_only_in_doubt():
    rng = Random(3)
    for _ in range(30):
        club = some_settings(rng, games=(1, 3, 5, 7), hands=(1, 2, 3))
        rules = rules_for("bid_whist", club)
        tech = rng.choice([hand for hand in every_hand(club) if hand.books is None])
        numbers = [rng.randint(1, club["hands"] or 3)] * (rng.random() < 0.3)
        sheets = every_sheet(club, dict.fromkeys(numbers, effect(club, tech)), most_bostons=2)
        ruled = dict.fromkeys(numbers, written(tech))
        for (a, b), bostons, _ in rng.sample(sorted(sheets), min(len(sheets), 60)):
            points, time_called = (
                (a + rng.choice((-1, 0, 0, 1)), b + rng.choice((-1, 0, 0, 1))),
                rng.random() < 0.4,
            )
            bostons = rng.choice((bostons, bostons, bostons[::-1], (0, 0)))
            winners = {"AB"[side] for side in sheets.get((points, bostons, time_called), ())}
            case = club, ruled, points, bostons, time_called
            score = score_sheet(Entry((), time_called, **foot(points, bostons)), rules, ruled)
            expected = [] if len(winners) == 1 else ["winner-missing" if winners else "totals-in-doubt"]
            assert [problem.code for problem in score.problems] == expected, case
            for side in "AB":
                score = score_sheet(Entry((), time_called, **foot(points, bostons, side)), rules, ruled)
                assert score.winner == (side if side in winners else None), case


def as_detroit(rng):
    same = {
        "hands": rng.randint(1, 6),
        "min_bid": rng.randint(1, 7),
        "set_scoring": rng.choice(("defenders", "minus")),
    }
    same |= {
        "boston_needs": rng.choice(("any_bid", "seven")),
        "tech_points": rng.choice(("standing_bid", "min_bid")),
    }
    return rules_for("detroit", same), same | {
        "jokers": 1,
        "kitty": 5,
        "made_scoring": "bid",
        "boston_points": 13,
    }


def as_palace(rng):
    same = {
        "hands": rng.choice(("none", 2, 4)),
        "min_bid": rng.randint(1, 7),
        "bostons": rng.choice(("yes", "no")),
    }
    own = {key: rng.random() < 0.5 for key in ("no_jokers", "small_kitty", "single_nt")}
    return rules_for("palace", same | own), same | {
        "jokers": 0 if own["no_jokers"] else 2,
        "kitty": 6 - 2 * own["no_jokers"] - 4 * own["small_kitty"],
        "no_trump": "single" if own["single_nt"] else "double",
        "set_scoring": "minus_and_books",
        "game": 7,
    }


@pytest.mark.parametrize("pair", [as_detroit, as_palace])
def test_detroit_and_palace_are_cases_of_any_clubs_game(pair):
    rng = Random(4)
    for _ in range(25):
        named, settings = pair(rng)
        club = rules_for("bid_whist", settings)
        assert (club.techs, club.fields, club.play.kitty) == (named.techs, named.fields, named.play.kitty)
        for _ in range(5):
            entry = play_sheet(named, rng)
            points = tuple(
                Hand(points_a=str(each.a), points_b=str(each.b)) for each in score_sheet(entry, named).hands
            )
            tech = Hand("A", entry.hands[0].bid, tech="talking", tech_by=rng.choice("AB"))
            totals = foot((rng.randint(-9, 20), rng.randint(-9, 20)), (rng.randrange(2), 0), "A")
            for each in (entry, replace(entry, hands=points), Entry((tech,), True), Entry(**totals)):
                one, two = score_sheet(each, named), score_sheet(each, club)
                assert (outcome(one), one.hands, one.entry) == (outcome(two), two.hands, two.entry)
