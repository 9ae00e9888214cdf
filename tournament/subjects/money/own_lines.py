"""Donations and expenses: the lines of the ledger that belong to no team.

Each addition names how many such lines its page showed (`expected_lines`), so a double click counts once.
"""

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import Event, LedgerLine, Purpose
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.money.accounts import in_force, own_lines
from tournament.subjects.money.actions import WAYS_TO_PAY, require_sum
from tournament.subjects.money.line_words import line_words


def record_expense(
    event: Event, what: str, cents: int, method: str, *, by: Actor, expected_lines: int
) -> LedgerLine:
    """Enters a sum that was spent. It comes out of the club's share."""
    require_sum(cents, method, WAYS_TO_PAY)
    note = tidy_text(what, "what it was for", most=limits.NAME_LENGTH)
    line = LedgerLine(purpose=Purpose.EXPENSE, cents=-cents, method=method, note=note)
    return _add_once(event, line, by, expected_lines)


def record_donation(
    event: Event, donor: str, cents: int, method: str, *, to_pot: bool, by: Actor, expected_lines: int
) -> LedgerLine:
    """Enters a gift: to the club, or as added money, all of which goes to the prizes."""
    require_sum(cents, method, WAYS_TO_PAY)
    payer = tidy_text(donor, "the donor's name", most=limits.NAME_LENGTH, needed=False)
    purpose = Purpose.ADDED if to_pot else Purpose.DONATION
    return _add_once(
        event, LedgerLine(purpose=purpose, cents=cents, method=method, payer=payer), by, expected_lines
    )


def reverse_own_line(mistake: LedgerLine, *, by: Actor, reason: str) -> LedgerLine:
    """Cancels a donation or an expense that should never have been entered."""
    event = mistake.event
    line = LedgerLine(
        purpose=mistake.purpose, method=mistake.method, cents=-mistake.cents, payer=mistake.payer
    )
    line.reverses, line.note = mistake, tidy_text(reason, "the reason")
    with changing(event, only_for=()):
        lines = own_lines(event)
        if same := next((other for other in lines if other.reverses_id == mistake.pk), None):
            return same
        if mistake.reverses_id:
            raise Refused("A reversal cannot be reversed. Enter the donation or the expense again.")
        if sum(each.cents for each in [*lines, line] if each.purpose == Purpose.ADDED) < 0:
            raise Refused("That added money has since been reduced. Reverse the reduction first.")
        return _add(event, line, len(lines), by)


def _add_once(event: Event, line: LedgerLine, by: Actor, expected_lines: int) -> LedgerLine:
    with changing(event, only_for=()):
        lines = own_lines(event)
        standing = in_force(lines)
        for other in standing:
            if other.serial > expected_lines and _facts(other) == _facts(line):
                return other
        if len(standing) >= limits.DONATIONS_AND_EXPENSES:
            raise Refused(
                f"An event has at most {limits.DONATIONS_AND_EXPENSES} donations and expenses. "
                "Reverse some small ones, and enter them as one."
            )
        return _add(event, line, len(lines), by)


def _facts(line: LedgerLine) -> tuple[object, ...]:
    return line.purpose, line.method, line.cents, line.payer, line.note


def _add(event: Event, line: LedgerLine, earlier: int, by: Actor) -> LedgerLine:
    line.event, line.serial, line.by = event, earlier + 1, by.name
    line.save()
    log(event, by, f"{line_words(line)}.{f' Note: {line.note}' if line.reverses else ''}")
    return line
