"""Made-up sheets, for the demo and for tests."""

from dataclasses import replace
from random import Random

from scoring.hands.entries import Entry, Hand
from scoring.rules.rule_book import Rules
from scoring.sheets.scorer import score_sheet


def play_sheet(rules: Rules, rng: Random) -> Entry:
    """A plausible, legal sheet with every hand on it; totals for a game that has no hands."""
    if "hands" not in rules.game.depths:
        a, b = rng.sample(range(20, 100), 2)
        return Entry(total_a=str(a), total_b=str(b))
    score = score_sheet(Entry(), rules)
    while score.needs:
        hand = replace(rules.sample_hand(rng), tiebreak=score.needs == "tiebreak")
        hands: tuple[Hand, ...] = (*score.entry.hands, hand)
        score = score_sheet(replace(score.entry, hands=hands), rules)
        if score.needs == "hand" and len(hands) >= rules.rows:
            score = score_sheet(replace(score.entry, time_called=True), rules)
    return score.entry
