"""A line of the ledger in words."""

from tournament.models import LedgerLine, Purpose
from tournament.subjects.money.amounts import dollars


def line_words(line: LedgerLine) -> str:
    """The line in words, such as "Payment of $20.00 (entry fee, cash) for #3 Aces, from Ann Lee"."""
    how = "" if line.kind == "Waiver" else line.get_method_display().lower()
    purposes = {"Expense": line.note, "Donation": "to the club", "Addition": "to the pot"}
    purpose = purposes.get(line.kind, purpose_words(line.purpose))
    team, payer = f" for {line.team}" if line.team else "", f", from {line.payer}" if line.payer else ""
    return (
        f"{line.kind} of {dollars(abs(line.cents))} ({', '.join(filter(None, [purpose, how]))}){team}{payer}"
    )


def purpose_words(purpose: str) -> str:
    label = Purpose(purpose).label
    return label if purpose == Purpose.BOSTON else label[0].lower() + label[1:]
