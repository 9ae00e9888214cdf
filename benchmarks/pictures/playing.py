"""A legal game that fits its sheet."""

from dataclasses import replace
from random import Random

from scoring import Entry, Rules, play_sheet, score_sheet

TIME_CALLED, TIED, WINNER_MARKED = 0.15, 0.06, 0.7  # shares of the games; some more are tied by chance
TRIES_FOR_A_TIE = 40


def play(rules: Rules, rng: Random, *, cut_short: bool = False) -> Entry:
    cut_short = cut_short or rng.random() < TIME_CALLED
    tries = TRIES_FOR_A_TIE if rng.random() < TIED else 1
    while True:
        entry = play_sheet(rules, rng)
        if cut_short:
            entry = _with_time_called(entry, rules, rng)
        score = score_sheet(entry, rules)
        tiebreaks = sum(hand.tiebreak for hand in entry.hands)
        tries -= 1
        if score.winner and tiebreaks <= 1 and (tiebreaks or tries <= 0):
            return replace(entry, winner=score.winner if rng.random() < WINNER_MARKED else "")


def _with_time_called(entry: Entry, rules: Rules, rng: Random) -> Entry:
    hands = [hand for hand in entry.hands if not hand.tiebreak]
    entry = Entry(tuple(hands[: max(1, len(hands) - rng.choice((1, 1, 2)))]), time_called=True)
    if score_sheet(entry, rules).needs == "tiebreak":
        return replace(entry, hands=(*entry.hands, replace(rules.sample_hand(rng), tiebreak=True)))
    return entry
