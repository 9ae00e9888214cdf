"""The early price and the door price: which may be set, and giving one team the other."""

from dataclasses import replace
from datetime import date

from tournament.base.errors import Refused
from tournament.models import Price, Team
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.money.accounts import fresh_account
from tournament.subjects.money.amounts import dollars


def require_early_price(entry_fee: int, early_fee: int, early_until: date | None = None) -> None:
    if early_fee and early_fee >= entry_fee:
        raise Refused("The early price must be less than the entry fee, which is what is paid at the door.")
    if early_until and not early_fee:
        raise Refused("Give the early price, or clear its last day.")


def give_price(team: Team, price: str, *, by: Actor) -> None:
    """Holds one team to the early or the door price, whenever it pays. What it has paid stays as it is."""
    with changing(team.event, only_for=()):
        account = fresh_account(team)
        if not account.price or price not in Price.values:
            raise Refused("This event has one price. Set an early price under Fees first.")
        if account.price != price:
            account.team.price = ""
            is_its_own = replace(account).price == price  # so that changing it back leaves no trace
            Team.objects.filter(pk=team.pk).update(price="" if is_its_own else price)
            log(team.event, by, f"Gave {team} the {price} price, {dollars(account.plan.fee_at(price))}.")
