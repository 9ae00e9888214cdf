"""Paying and checking in at the door, and taking back a slip of the finger.

A door volunteer may not change the draw (`may_seat`), so a team that the draw left out is sent on to a director.
"""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.day.arrivals import check_in
from tournament.models import Event, LedgerLine, Purpose, Round, Team
from tournament.models.money import FEES
from tournament.subjects.changes import Actor, changing
from tournament.subjects.money.accounts import fresh_account
from tournament.subjects.money.actions import WAYS_TO_PAY, reverse_line, take_payment


def is_left_out(team: Team) -> bool:
    """Whether there is a draw, made without this team."""
    return Round.objects.filter(level__event=team.event).exists() and not team.entries.exists()


def send_on(team: Team) -> str:
    cure = team.event.words("Send [it|them] to the director, who checks [it|them] in and finds a seat.")
    return f"The draw was made without {team}. {cure}"


def arrive_at_door(team: Team, *, by: Actor, may_seat: bool, joins: int | None = None) -> list[str]:
    """Checks the team in. Returns what changed in the draw."""
    with changing(team.event):
        if not may_seat and is_left_out(team):
            raise Refused(send_on(team))
        return check_in(team, by=by, joins=joins)


def pay_at_door(
    team: Team,
    purpose: str,
    cents: int,
    method: str,
    *,
    by: Actor,
    expected_lines: int,
    player: int = 0,
    may_seat: bool = True,
    joins: int | None = None,
) -> tuple[LedgerLine, list[str]]:
    """Takes a payment, and checks the team in if that settles its entry fee. Also returns what changed in the draw."""
    with changing(team.event, only_for=()):
        if method not in WAYS_TO_PAY:
            raise Refused("Say how it was paid: cash, app or check.")
        line = take_payment(team, purpose, cents, method, by=by, expected_lines=expected_lines, player=player)
        account = fresh_account(team)
        arrived = purpose == Purpose.ENTRY and account.has_paid and account.team.is_playing
        if arrived and (may_seat or not is_left_out(team)):
            return line, check_in(team, by=by, joins=joins)
        return line, []


def just_taken(event: Event, by: Actor) -> QuerySet[LedgerLine]:
    """The fees that this person has taken in the last few minutes and may still take back, newest first."""
    return (
        event.ledger.filter(by=by.name, purpose__in=FEES, method__in=WAYS_TO_PAY, cents__gt=0, reverses=None)
        .filter(at__gt=timezone.now() - timedelta(minutes=limits.TAKE_BACK_MINUTES))
        .exclude(pk__in=event.ledger.exclude(reverses=None).values("reverses"))
        .select_related("team")
        .order_by("-id")
    )


def take_back(team: Team, serial: int, *, by: Actor) -> LedgerLine:
    """Reverses a payment that this person has just taken, and gives it.

    A team that then owes its entry fee is no longer checked in, unless it has been drawn.
    """
    with changing(team.event, only_for=()):
        line = team.ledger.filter(serial=serial).first()
        if line and team.ledger.filter(reverses=line).exists():
            return line
        if line is None or line not in just_taken(team.event, by):
            raise Refused(
                f"You can take back only a payment that you took in the last {limits.TAKE_BACK_MINUTES} minutes. "
                "A director can reverse any other, in the ledger."
            )
        reverse_line(line, by=by, reason="Taken back at the door")
        if line.purpose == Purpose.ENTRY and not fresh_account(team).has_paid and not team.entries.exists():
            check_in(team, by=by, present=False)
        return line
