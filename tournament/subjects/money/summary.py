"""The treasurer's summary as plain lines, for the page, the PDF and the workbook."""

from collections import Counter
from dataclasses import dataclass

from tournament.models import Method, Purpose
from tournament.models.money import FEES
from tournament.subjects.money.books import Books


@dataclass(frozen=True)
class Part:
    heading: str
    lines: list[tuple[str, int]]
    total_label: str

    @property
    def total(self) -> int:
        return sum(cents for _, cents in self.lines)


def summary(books: Books) -> list[Part]:
    """The first three parts count the same money in three ways, so their totals agree."""
    out = bool(books.paid_out)
    parts = [
        Part("What came in" + " and went out" * out, _came_in(books), "On hand"),
        Part("How it came, after refunds" + " and payouts" * out, _by_method(books), "On hand"),
        Part("Where it goes", _goes_to(books), "Accounted for"),
        Part("What the house keeps", _house_keeps(books), "To the house"),
        Part("Still owed, and not counted above", _owed(books), "Owed"),
        Part("Paid too much, and counted above", _overpaid(books), "To refund"),
    ]
    parts = [Part(p.heading, [line for line in p.lines if line[1]], p.total_label) for p in parts]
    return [part for part in parts if part.lines]


def _came_in(books: Books) -> list[tuple[str, int]]:
    refunds: Counter[str] = Counter()
    for account in books.accounts:
        for line in account.in_force:
            refunds[line.purpose] += min(0, line.cents)
    lines = []
    for purpose in FEES:
        lines.append((purpose.label, books.paid(purpose) - refunds[purpose]))
        lines.append((f"{purpose.label}: refunds", refunds[purpose]))
    return [*lines, ("Added money", books.added), ("Paid out to winners", -books.paid_out)]


def _by_method(books: Books) -> list[tuple[str, int]]:
    sums: Counter[str] = Counter()
    for account in books.accounts:
        for line in account.in_force:
            sums[line.method] += line.cents
    lines = [(method.label, sums[method]) for method in Method if method != Method.WAIVED]
    return [*lines, ("Added money", books.added)]


def _goes_to(books: Books) -> list[tuple[str, int]]:
    split, pot = books.split, books.boston_pot
    if split:
        lines = [("Prizes for places", sum(split.won.values()))]
    else:
        lines = [("Held for the places' prizes", sum(books.purse.prizes))]
    if pot:
        lines += [
            ("Boston pot, won", sum(pot.won.values())),
            ("Boston pot, to refund", sum(pot.refunded.values())),
        ]
    else:
        lines.append(("Held for the Boston pot", books.paid(Purpose.BOSTON)))
    lines.append(("Already paid out", -books.paid_out))
    kept = sum(cents for _, cents in _house_keeps(books))
    return [*lines, ("To the house" if kept >= 0 else "Made up by the house", kept)]


def _house_keeps(books: Books) -> list[tuple[str, int]]:
    purse, split, pot = books.purse, books.split, books.boston_pot
    return [
        ("The house's share", purse.house),
        ("Fees for sets", 0 if books.plan.sets_to_pot else books.paid(Purpose.SETS)),
        ("Not promised in the prize plan", purse.spare),
        (books.event.words("Prizes for places that no team took"), split.unclaimed if split else 0),
        (books.event.words("Boston stakes of removed teams"), pot.forfeited if pot else 0),
        ("Odd cents that would not divide", purse.odd + sum(part.odd for part in (split, pot) if part)),
        ("Promised beyond the pot", -purse.short),
    ]


def _owed(books: Books) -> list[tuple[str, int]]:
    return [(purpose.label, books.owed(purpose)) for purpose in FEES]


def _overpaid(books: Books) -> list[tuple[str, int]]:
    return [(str(account.team), account.overpaid) for account in books.accounts]
