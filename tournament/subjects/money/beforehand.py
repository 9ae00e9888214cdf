"""Teams that signed up as paid: what was booked for them, and taking all of it back."""

from collections.abc import Sequence

from tournament.base.errors import Refused
from tournament.models import Event, LedgerLine, Method, Team
from tournament.subjects.changes import Actor, changing
from tournament.subjects.money.accounts import in_force, plan_of
from tournament.subjects.money.actions import reverse_line
from tournament.subjects.money.amounts import dollars


def booked_words(event: Event, teams: Sequence[Team]) -> str:
    """What adding these teams has just put in the ledger. Empty if none of them signed up as paid."""
    if marked := sum(team.paid for team in teams):
        return (
            f"Booked {dollars(0)}: the list has {event.words.count(marked)} as paid, but the event has no entry fee. "
            "When you set one under Money, it asks whether they paid it."
        )
    sums = list(event.ledger.filter(team__in=teams, method=Method.BEFOREHAND).values_list("cents", flat=True))
    if not sums:
        return ""
    who = f"{event.words.count(len(sums))} paid {dollars(sums[0])}{' each' * (len(sums) > 1)}"
    early = ", at the early price" if plan_of(event).early_fee else ""
    return f"Booked {dollars(sum(sums))} in the ledger: {who} beforehand{early}."


def paid_beforehand(event: Event) -> list[LedgerLine]:
    """The lines booked for sign-ups that have not been reversed."""
    return in_force(list(event.ledger.filter(method=Method.BEFOREHAND)))


def reverse_paid_beforehand(event: Event, *, by: Actor, reason: str, expected_cents: int) -> None:
    """Reverses every such line or none, as when last month's list was taken for this month's."""
    with changing(event, only_for=()):
        lines = paid_beforehand(event)
        if lines and sum(line.cents for line in lines) != expected_cents:
            raise Refused("The ledger has just changed, so nothing was reversed. Look at the sum again.")
        for line in lines:
            reverse_line(line, by=by, reason=reason)
