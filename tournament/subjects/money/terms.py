"""An event's prices and prizes in words, for anyone to read. They tell nothing of the ledger."""

from dataclasses import dataclass

from scoring.standings.prizes import Portion
from tournament.base.dates import date_words
from tournament.base.wording import ordinal
from tournament.models import Event, MoneyPlan, Price
from tournament.subjects.money.amounts import portion_words, short_dollars


@dataclass(frozen=True)
class Terms:
    """Each is empty where the event has none."""

    entry: list[str]  # "$20 a player if paid by March 1, 2027", "$25 a player at the door"
    boston_pot: str  # "Boston pot: $5 a team, if you want in"
    prizes: list[tuple[str, str]]  # ("1st place", "50% of the pot + Trophy"), ("Door prize", "A ham")


def terms_of(event: Event, *, with_ended: bool = False) -> Terms:
    """An early price that has ended is left out, unless `with_ended`."""
    plan = MoneyPlan.of(event)
    pot = f"Boston pot: {short_dollars(plan.boston_fee)} {event.words('a team')}, if you want in"
    return Terms(entry_words(plan, with_ended=with_ended), pot if plan.boston_fee else "", prize_words(plan))


def entry_words(plan: MoneyPlan, *, with_ended: bool = False) -> list[str]:
    each = plan.event.words(f"a {plan.fee_per}")
    full, last = f"{short_dollars(plan.entry_fee)} {each}", plan.last_early_day
    if not plan.early_fee or (last and plan.price_at() == Price.DOOR and not with_ended):
        return [full] if plan.entry_fee else []
    by = f"by {date_words(last, weekday=False)}" if last else "beforehand"
    return [f"{short_dollars(plan.early_fee)} {each} if paid {by}", f"{full} at the door"]


def prize_words(plan: MoneyPlan) -> list[tuple[str, str]]:
    """The places in order, with all that each wins; then the most Bostons and each door prize."""
    places = {place: [_money(prize)] for place, prize in enumerate(plan.portions, 1) if any(prize)}
    for award in plan.awards:
        if award.place:
            places.setdefault(award.place, []).append(award.what)
    return [(f"{ordinal(place)} place", " + ".join(won)) for place, won in sorted(places.items())] + [
        (award.title, award.what) for award in plan.awards if not award.place
    ]


def _money(prize: Portion) -> str:
    return portion_words(prize) + (" of the pot" if prize.share else "")
