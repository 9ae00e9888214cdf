"""What the director is told of teams that signed up as paid."""

from collections.abc import Sequence

from scoring.text.cells import counted
from tournament.models import Event, Method, Team
from tournament.subjects.money.amounts import dollars


def booked_words(event: Event, teams: Sequence[Team]) -> str:
    """What adding these teams has just put in the ledger. Empty if none of them signed up as paid."""
    if marked := sum(team.paid for team in teams):
        return (
            f"Booked {dollars(0)}: the list has {counted(marked, 'team')} as paid, but the event has no entry fee. "
            "When you set one under Money, it asks whether they paid it."
        )
    sums = list(event.ledger.filter(team__in=teams, method=Method.BEFOREHAND).values_list("cents", flat=True))
    if not sums:
        return ""
    who = f"{counted(len(sums), 'team')} paid {dollars(sums[0])}{' each' * (len(sums) > 1)}"
    return f"Booked {dollars(sum(sums))} in the ledger: {who} beforehand."
