"""The fees and prizes that a saved setup brings, in words."""

from collections.abc import Mapping
from typing import Any

from tournament.models import MoneyPlan
from tournament.subjects.money.amounts import portion_words, short_dollars


def money_words(money: Mapping[str, Any]) -> str:
    """Such as "entry $20 a player; prizes 60%, 40%". Empty if there is nothing to say."""
    plan = MoneyPlan(**money)
    prizes = ", ".join(portion_words(prize) or "nothing" for prize in plan.portions)
    parts = [
        (plan.entry_fee, f"entry {short_dollars(plan.entry_fee)} a {plan.fee_per}"),
        (plan.early_fee, f"early price {short_dollars(plan.early_fee)}"),
        (plan.boston_fee, f"Boston pot {short_dollars(plan.boston_fee)}"),
        (any(plan.house), f"the club takes {portion_words(plan.house)}"),
        (prizes, f"prizes {prizes}"),
        (plan.other_prizes, ", ".join(what for _, what in plan.other_prizes)),
    ]
    return "; ".join(words for applies, words in parts if applies)
