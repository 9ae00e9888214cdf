"""Whether an event's tables get the score sheets that a camera reads."""

from scoring import Rules
from scoring.sheets.circles import hand_columns
from tournament.base.errors import Refused


def require_circles(rules: Rules) -> None:
    if not hand_columns(rules):
        raise Refused(
            f"Scan sheets are for Bid Whist, and this event plays {rules.game.title}. Use its ordinary score sheets."
        )
