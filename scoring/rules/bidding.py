"""What the referee asks of a game: its cards, its bids, and which bid stands."""

from scoring.cards.play import Play
from scoring.rules.fields import Field
from scoring.rules.rule_book import Rules
from scoring.text.problems import RuleError


def play_of(rules: Rules) -> Play:
    if not rules.play:
        raise RuleError("The referee does not know this game's cards. Choose one of the whist games.")
    return rules.play


def bid_field(rules: Rules) -> Field | None:
    """The game's bids, if it has any."""
    return next((field for field in rules.fields if field.key == "bid"), None)


def takes_out(new: str, standing: str, rules: Rules) -> bool:
    """Whether the new bid takes out the standing one. `Play.bidding` says why."""
    field = bid_field(rules)
    if not field:
        raise RuleError(f"Nobody bids in {rules.game.title}.")
    return rules.bid_rank(rules.read_cell(field, new)) > rules.bid_rank(rules.read_cell(field, standing))
