"""A ruling in the words that the page, the slip and the log all use."""

from scoring import Hand, Rules
from scoring.sheets.rows import score_hand
from tournament.base.wording import Words
from tournament.models import Match, Partnership, Ruling


def side_on(match: Match, side: str) -> Partnership | None:
    return {"A": match.side_a, "B": match.side_b}.get(side)


def tech_name(ruling: Ruling, rules: Rules) -> str:
    """The name of the ruling's tech, or its key if a change of house rules has since dropped it."""
    tech = rules.tech(ruling.tech)
    return tech.name if tech else ruling.tech or "No tech"


def headline(ruling: Ruling, rules: Rules) -> str:
    """The ruling in a line, such as "Renege, proven, on #3 Aces, in hand 2"."""
    on = f", on {ruling.against}" if ruling.against else ""
    return f"{tech_name(ruling, rules)}{on}, in {ruling.hand_name}"


def standing_bid(ruling: Ruling) -> str:
    bidder = side_on(ruling.match, ruling.bidder)
    return f"{ruling.bid}, by {bidder}" if bidder else ruling.bid


def outcome(ruling: Ruling, rules: Rules) -> str:
    """What the table does now."""
    tech, match, hand = rules.tech(ruling.tech), ruling.match, Hand.from_data(ruling.written)
    if ruling.removal:
        return f"{ruling.against} is removed, with no refund, and forfeits the round."
    if tech is None:
        return "No penalty." if ruling.note else "Play on. Nothing changes on the sheet."
    penalty = Words(match.partner_a_id is not None).of_play(tech.penalty_words)
    if tech.penalty == "redeal":
        return f"{penalty} The redeal scores nothing, and is not one of the hands."
    why = f" The director's figure: {hand.reason}" if hand.reason else ""
    if tech.penalty == "adjust" and hand.reason:
        return (
            f"The hand scores {hand.points_a} to {match.side_a} and {hand.points_b} to {match.side_b}.{why}"
        )
    if tech.penalty == "adjust":
        return f"{penalty} Play the hand out and write it as played: the penalty is worked in."
    at_fault, other = match.sides if hand.tech_by == "A" else reversed(match.sides)
    loses = f"{at_fault} lose{'s' * (len(at_fault.entrants) == 1)}"
    if hand.tiebreak:
        return f"{loses} the tie-break hand, so {other} win{'s' * (len(other.entrants) == 1)} the round."
    return f"{loses} the hand: {max(score_hand(hand, rules, ()).award.points)} to {other}.{why}"


def on_the_sheet(match: Match, rules: Rules) -> list[tuple[Ruling, str, str]]:
    """Every ruling that stands at this table, with its tech and its outcome, for `sheets/rulings.html`."""
    return [
        (
            ruling,
            tech_name(ruling, rules) + (f", on {ruling.against}" if ruling.against else ""),
            outcome(ruling, rules),
        )
        for ruling in match.rulings.filter(overturned="").select_related("against")
    ]
