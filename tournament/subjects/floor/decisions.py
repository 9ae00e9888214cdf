"""What a director decided at a table, and the hand that it puts on the sheet."""

from dataclasses import dataclass, replace

from scoring import Hand, Rules, Tech
from scoring.sheets.rows import score_hand
from scoring.sheets.ruled import TIEBREAK
from tournament.base.errors import Refused

MOST_HANDS = 40  # in a game that ends on points


@dataclass(frozen=True)
class Decision:
    hand: int  # counting played hands from 1, or TIEBREAK
    tech: str = ""  # empty: no tech
    side: str = ""  # the side at fault
    by_partner: bool = False  # where single players enter: the second of that side's two was at fault
    bidder: str = ""
    bid: str = ""
    points: int | None = None  # another figure for the other team, which takes a reason
    own_points: int | None = None  # and, where the hand is played out, for the team at fault
    reason: str = ""
    note: str = ""
    remove: bool = False


def hand_numbers(rules: Rules) -> range:
    return range(1, (rules.hands or MOST_HANDS) + 1)


def removes(decision: Decision, tech: Tech | None) -> bool:
    return tech is not None and (tech.penalty == "removal" or (decision.remove and tech.may_remove))


def hand_to_write(decision: Decision, rules: Rules) -> Hand:
    """The hand that this decision puts on the sheet; empty if it changes no points. Refused if not allowed."""
    tech = _checked_tech(decision, rules)
    if tech is None or tech.penalty == "redeal" or removes(decision, tech):
        return Hand()
    hand = Hand(tech=tech.key, tech_by=decision.side, tiebreak=decision.hand == TIEBREAK)
    # A hand that is played out may end on another bid than the one standing now.
    if tech.penalty == "lose_hand":
        hand = replace(hand, bidder=decision.bidder, bid=decision.bid)
    if decision.points is not None or decision.own_points is not None:
        hand = _with_figure(hand, decision, tech)
    problem = score_hand(hand, rules, ()).problem
    if problem and (tech.penalty == "lose_hand" or not problem.unfinished):
        raise Refused(problem.reason)
    return hand


def _checked_tech(decision: Decision, rules: Rules) -> Tech | None:
    tech = rules.tech(decision.tech)
    if decision.tech and tech is None:
        raise Refused(f"{rules.game.title} has no such tech. Choose one from the list.")
    if decision.hand != TIEBREAK and decision.hand not in hand_numbers(rules):
        raise Refused(f"Choose a hand from 1 to {hand_numbers(rules)[-1]}, or the tie-break hand.")
    if tech and tech.penalty != "redeal" and decision.side not in ("A", "B"):
        raise Refused("Choose the team that the tech is on.")
    if decision.bidder and not decision.bid:
        raise Refused("Choose the standing bid, or say that nobody has bid.")
    return tech


def _with_figure(hand: Hand, decision: Decision, tech: Tech) -> Hand:
    if hand.tiebreak:
        raise Refused("The tie-break hand names the winner and scores nothing. Leave the figure empty.")
    if not decision.reason:
        raise Refused("Give the reason for awarding another figure.")
    others, own = decision.points or 0, decision.own_points or 0
    if tech.penalty == "lose_hand" and (own or others < 0):
        raise Refused("A lost hand gives points, 0 or more, to the other team only.")
    a, b = (own, others) if decision.side == "A" else (others, own)
    return replace(hand, points_a=str(a), points_b=str(b), reason=decision.reason)
