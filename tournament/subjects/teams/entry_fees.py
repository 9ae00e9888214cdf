"""Entering in the ledger the teams that a sign-up list calls paid."""

from collections.abc import Mapping

from django.db.models import Count

from tournament.models import Event, LedgerLine, Method, MoneyPlan, Price, Purpose, Team
from tournament.subjects.changes import Actor


def entry_fee(event: Event) -> int:
    """What a team that paid beforehand is booked at, in cents: the early price, if there is one."""
    return MoneyPlan.of(event).fee_at(Price.EARLY)


def book_paid_beforehand(event: Event, sums: Mapping[Team, int], *, by: Actor) -> None:
    """Adds a line for each team's sum. The line takes the place of its mark as paid."""
    price = Price.EARLY if MoneyPlan.of(event).early_fee else ""
    earlier = dict(event.ledger.order_by().values_list("team").annotate(Count("pk")))
    LedgerLine.objects.bulk_create(
        LedgerLine(
            event=event,
            team=team,
            serial=earlier.get(team.pk, 0) + 1,
            by=by.name,
            purpose=Purpose.ENTRY,
            method=Method.BEFOREHAND,
            cents=cents,
            price=price,
        )
        for team, cents in sums.items()
    )
    event.teams.filter(pk__in=[team.pk for team in sums]).update(paid=False)
    for team in sums:
        team.paid = False
