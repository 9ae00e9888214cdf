"""Hands on which a director has ruled. The sheet must agree with them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from scoring.hands.books import offenders
from scoring.hands.entries import Hand
from scoring.hands.results import Award
from scoring.rules.rule_book import Rules
from scoring.sheets.reading import penalty_of
from scoring.sheets.rows import Row, in_figures, score_hand
from scoring.text.problems import Problem
from scoring.text.sides import WHO, say

TIEBREAK = 0  # The number under which a ruling on the tie-break hand is kept.


def numbered_hands(hands: Iterable[Hand], rules: Rules) -> Iterator[tuple[Hand, int | None, str]]:
    """Each row with the number by which a ruling knows it, and its name. A redeal has no number."""
    played = 0
    for hand in hands:
        redealt = penalty_of(hand, rules) == "redeal"
        if hand.tiebreak:
            yield hand, None if redealt else TIEBREAK, "Tie-break"
        elif redealt:
            yield hand, None, "Redeal"
        else:
            played += 1
            yield hand, played, rules.row_labels[played - 1] if played <= rules.rows else str(played)


def scoring_rulings(ruled: Mapping[int, Hand], rules: Rules) -> dict[int, Hand]:
    """The rulings that change a hand's points. One on a hand past the last is on the tie-break."""
    rulings = {}
    for number, hand in sorted(ruled.items()):
        if not hand.is_empty and penalty_of(hand, rules) not in ("redeal", "removal"):
            extra = hand.tiebreak or number == TIEBREAK or number > (rules.hands or number)
            rulings[TIEBREAK if extra else number] = replace(hand, tiebreak=extra)
    return rulings


def score_ruled_hand(written: Hand, ruling: Hand, rules: Rules, before: Sequence[Award], reason: str) -> Row:
    """Scores a row on which a director ruled.

    The ruling fills what the row leaves empty, and the row may not say otherwise.
    """
    own = score_hand(written, rules, before, reason)
    ruled = score_hand(ruling, rules, before)
    both = score_hand(ruled.hand.with_cells(own.hand.cells), rules, before, reason)
    if both.problem:
        agrees = ruled.problem or own.problem or own.award.points == ruled.award.points
    else:
        agrees = (both.hand.tech, both.hand.tech_by) == (ruled.hand.tech, ruled.hand.tech_by)
        if ruled.as_written or (penalty_of(ruling, rules) == "lose_hand" and not ruled.problem):
            stands_alone = not own.problem and not own.hand.tech and penalty_of(ruling, rules) == "lose_hand"
            agrees = agrees and both.award.points == ruled.award.points
            agrees = agrees and not (stands_alone and own.award.points != ruled.award.points)
    if not agrees:
        return Row(own.hand, problem=_contradiction(ruled, rules))
    # A figure that a director ruled needs nobody to accept it again.
    return replace(both, as_written=False) if ruled.as_written else both


def _contradiction(ruled: Row, rules: Rules) -> Problem:
    tech = rules.tech(ruled.hand.tech)
    side = offenders(ruled.hand, tech.key) if tech else None
    what = say(" ({}, by {})", tech.name.lower(), WHO[side]) if tech and side else ""
    gives = "" if ruled.problem else say(", which gives {}", in_figures(ruled.award.points))
    reason = say(
        "This row goes against the director's ruling on the hand{}{}. "
        "Clear the row to take the ruling, or have the ruling overturned.",
        what,
        gives,
    )
    return Problem("against-ruling", "tech", reason, side)
