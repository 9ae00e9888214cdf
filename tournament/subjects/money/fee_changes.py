"""What another entry fee would do to the teams' accounts. It changes nothing."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from tournament.models import Event, MoneyPlan, Price, Purpose, Team
from tournament.subjects.money.accounts import accounts
from tournament.subjects.money.amounts import dollars
from tournament.subjects.money.books import Books


@dataclass(frozen=True)
class FeeChange:
    before: int
    after: int
    early: int  # the new early price; 0 if there is none
    in_hand: int
    follows: list[tuple[str, list[Team]]]  # such as "11 teams will owe $10.00 each", and which
    marked: list[Team]  # signed up as paid while there was no fee
    to_book: int  # if they did pay this one


def fee_change(
    event: Event, *, entry_fee: int, fee_per: str, early_fee: int = 0, early_until: date | None = None
) -> FeeChange | None:
    """None if the fee stays, or if no team has paid, been let off or been marked as paid."""
    books, plan = Books(event), MoneyPlan(event=event, entry_fee=entry_fee, fee_per=fee_per)
    plan.early_fee, plan.early_until = early_fee, early_until
    after = accounts(event, plan)
    marked = [each for each in after if each.team.paid and plan.team_fee]
    settled = any(each.paid(Purpose.ENTRY) or each.waived(Purpose.ENTRY) for each in after)
    if _prices(plan) == _prices(books.plan) or not (marked or settled):
        return None
    by_balance = defaultdict(list)
    for each in after:
        balance = each.owed(Purpose.ENTRY) or -each.too_much(Purpose.ENTRY)
        if balance and not each.team.paid:
            by_balance[balance].append(each.team)
    return FeeChange(
        before=books.plan.team_fee,
        after=plan.team_fee,
        early=plan.fee_at(Price.EARLY) if early_fee else 0,
        in_hand=books.in_hand,
        follows=[
            (_balance_words(event, cents, len(teams)), teams) for cents, teams in sorted(by_balance.items())
        ],
        marked=[each.team for each in marked],
        to_book=sum(each.unpaid(Purpose.ENTRY) for each in marked),
    )


def _prices(plan: MoneyPlan) -> tuple[int, int, str]:
    return plan.team_fee, plan.fee_at(Price.EARLY), plan.price_at()


def _balance_words(event: Event, cents: int, teams: int) -> str:
    verb = "will owe" if cents > 0 else "will be owed a refund of"
    return f"{event.words.count(teams)} {verb} {dollars(abs(cents))}{' each' * (teams > 1)}"
