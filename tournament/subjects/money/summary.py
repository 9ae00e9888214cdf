"""The treasurer's summary as plain lines, for the page, the PDF and the workbook."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from tournament.models import LedgerLine, Method, Price, Purpose
from tournament.models.money import DONATIONS, FEES
from tournament.subjects.money.books import Books

Line = tuple[str, int]
EXPENSES_RULE = "Expenses come out of the club's share, never out of the pot."


@dataclass(frozen=True)
class Part:
    heading: str
    lines: list[Line]
    total_label: str

    @property
    def total(self) -> int:
        return sum(cents for _, cents in self.lines)


class Summary(NamedTuple):
    """`came_in` less `went_out` is what is `held`. Less `to_go_out`, it is what the club `keeps`."""

    came_in: Part
    went_out: Part
    to_go_out: Part
    keeps: Part
    held: Part
    owed: Part
    overpaid: Part

    @property
    def parts(self) -> list[Part]:
        """Those with something in them."""
        return [part for part in self if part.lines]

    @property
    def headline(self) -> list[Line]:
        kept = self.keeps.total
        return [
            ("Came in", self.came_in.total),
            ("Went out", self.went_out.total),
            ("Still to go out", self.to_go_out.total),
            ("The club keeps" if kept >= 0 else "The club loses", abs(kept)),
        ]


def summary(books: Books, *, most: int | None = None) -> Summary:
    """With `most`, no list of donations, expenses or teams has more lines: the smallest are added together."""

    def part(heading: str, lines: list[Line], total_label: str) -> Part:
        return Part(heading, [line for line in lines if line[1]], total_label)

    gifts = [(_gift(line), line.cents) for line in books.own_lines if line.purpose in DONATIONS]
    costs = [
        (f"Expense: {line.note}", -line.cents) for line in books.own_lines if line.purpose == Purpose.EXPENSE
    ]
    over = [(str(account.team), account.overpaid) for account in books.accounts if account.overpaid]
    keeps = _club_keeps(books)
    is_loss = sum(cents for _, cents in keeps) < 0
    return Summary(
        part("What came in", _fees_in(books) + _at_most(most, gifts, "donations"), "Came in"),
        part("What went out", _handed_out(books) + _at_most(most, costs, "expenses"), "Went out"),
        part("Still to go out", _to_go_out(books), "To go out"),
        part("What the club keeps", keeps, "A loss to the club" if is_loss else "The club keeps"),
        part("Where the money is now", _by_method(books), "On hand"),
        part("Still owed, and not counted", [(each.label, books.owed(each)) for each in FEES], "Owed"),
        part("Who paid too much", _at_most(most, over, books.event.words("teams")), "To refund"),
    )


def _gift(line: LedgerLine) -> str:
    return line.get_purpose_display() + (f", from {line.payer}" if line.payer else "")


def _at_most(most: int | None, lines: list[Line], nouns: str) -> list[Line]:
    if most is None or len(lines) <= most:
        return lines
    by_size = sorted(lines, key=lambda line: -line[1])
    named, rest = by_size[: most - 1], by_size[most - 1 :]
    return [*named, (f"{len(rest)} {'other ' * bool(named)}{nouns}", sum(cents for _, cents in rest))]


def _fees_in(books: Books) -> list[Line]:
    sums: Counter[tuple[str, str]] = Counter()
    for account in books.accounts:
        for line in account.in_force:
            has_price = line.purpose == Purpose.ENTRY and account.price
            price = account.price if account.paid(Purpose.ENTRY) else line.price or account.price
            sums[line.purpose, price if has_price else ""] += max(0, line.money)
    return [
        (purpose.label + (f", {price} price" if price else ""), sums[purpose, price])
        for purpose in FEES
        for price in ("", *Price.values)
    ]


def _handed_out(books: Books) -> list[Line]:
    refunds: Counter[str] = Counter()
    for account in books.accounts:
        for line in account.in_force:
            refunds[line.purpose] -= min(0, line.money)
    return [
        ("Prizes for places", -books.paid(Purpose.PRIZE)),
        ("Boston pot", -books.paid(Purpose.BOSTON_OUT)),
        *((f"{purpose.label}: refunds", refunds[purpose]) for purpose in FEES),
    ]


def _to_go_out(books: Books) -> list[Line]:
    return [
        ("Prizes for places" if books.split else "Held for the places' prizes", books.to_hand(Purpose.PRIZE)),
        ("Boston pot" if books.boston_pot else "Held for the Boston pot", books.to_hand(Purpose.BOSTON_OUT)),
        ("Refunds of what was paid too much", books.overpaid),
    ]


def _by_method(books: Books) -> list[Line]:
    labels: dict[str, str] = {
        Method.CASH: "Cash, in the box",
        Method.APP: "By app",
        Method.CHECK: "By check",
        Method.BEFOREHAND: "Paid beforehand",
        "": "Added money, with no note of how it came",
    }
    return [(label, books.held_as(method)) for method, label in labels.items()]


def _club_keeps(books: Books) -> list[Line]:
    purse, split, pot = books.purse, books.split, books.boston_pot
    return [
        ("The club's share of the fees", purse.house),
        ("Fees for sets", 0 if books.plan.sets_to_pot else books.earned(Purpose.SETS)),
        ("Not promised in the prize plan", purse.spare),
        (books.event.words("Prizes for places that no team took"), split.unclaimed if split else 0),
        (books.event.words("Boston stakes of removed teams"), pot.forfeited if pot else 0),
        ("Odd cents that would not divide", purse.odd + sum(part.odd for part in (split, pot) if part)),
        ("Donations to the club", books.own(Purpose.DONATION)),
        ("Expenses", books.own(Purpose.EXPENSE)),
        ("Promised beyond the pot", -purse.short),
        ("Paid out beyond what was won", -books.handed_too_much),
    ]
