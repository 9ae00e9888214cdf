"""Writes into the ledger what release 1.0.0 counted with no line: teams marked as paid, and added money."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery

BY = "The upgrade from 1.0.0"


def implied(fee: int, lines: list[Any]) -> int:
    """The mark covered whatever part of the fee the ledger did not, until a refund wrote it down."""
    undone = {line.reverses_id for line in lines}
    entry = [
        each for each in lines if each.purpose == "entry" and not each.reverses_id and each.pk not in undone
    ]
    if any(line.method == "beforehand" for line in entry):
        return 0
    return max(0, fee - sum(line.cents for line in entry if line.cents > 0))


def book(apps: Any, editor: Any) -> None:
    ledger, teams, plans = (
        apps.get_model("tournament", name).objects.using(editor.connection.alias)
        for name in ("LedgerLine", "Team", "MoneyPlan")
    )
    ledger.update(event=Subquery(teams.filter(pk=OuterRef("team")).values("event")))
    for plan in plans.order_by("pk"):
        if plan.added:
            ledger.create(event_id=plan.event_id, serial=1, by=BY, purpose="added", cents=plan.added)
        if not plan.entry_fee:
            continue
        marked = teams.filter(event=plan.event_id, paid=True)
        for team in marked.order_by("number"):
            lines = list(ledger.filter(team=team.pk))
            if cents := implied(plan.entry_fee * (2 if plan.fee_per == "player" else 1), lines):
                ledger.create(
                    event_id=plan.event_id,
                    team_id=team.pk,
                    serial=len(lines) + 1,
                    by=BY,
                    purpose="entry",
                    method="beforehand",
                    cents=cents,
                )
        marked.update(paid=False)


class Migration(migrations.Migration):
    dependencies = [("tournament", "0005_one_ledger_an_event")]

    operations = [migrations.RunPython(book)]
