"""The payout sheet, on which each team signs for its money, and the treasurer's summary."""

from tournament.base.errors import Refused
from tournament.printing.document import LEFT_OUT, Document
from tournament.printing.tables import Cell, Column, Row, draw_table
from tournament.subjects.money.amounts import dollars
from tournament.subjects.money.books import Books
from tournament.subjects.money.summary import summary


def draw_payouts(document: Document) -> None:
    books = Books(document.event)
    if not books.payouts:
        raise Refused("Nothing is to be paid out.", *books.waiting)
    document.start("Payouts", "Count your money, then sign for it.")
    rows: list[Row] = []
    line = Cell(" ", "_" * int(34 / document.scale))
    for payout in books.payouts:
        team, owes = payout.team, f"still owes {dollars(payout.owes)}" if payout.owes else ""
        handed = f"paid out {dollars(payout.handed)}" if payout.handed else ""
        under = " · ".join(filter(None, ["" if team.players == team.name else team.players, owes, handed]))
        rows.append(
            [Cell(payout.what, payout.why), Cell(str(team), under, bold=True), dollars(payout.cents), line]
        )
    rows.append([Cell("In all", bold=True), None, dollars(books.to_pay), None])
    columns = (
        Column("For", 2.4),
        Column(document.event.words("Team"), 3.4),
        Column("Sum", 1.4, "right", bold=True),
        Column("Received by (signature)", 3.6, "center"),
    )
    draw_table(document, columns, rows, size=12, row_height=44)
    for note in [*books.warnings, *books.waiting]:
        document.paragraph(note)
    _sign_off(document, "Paid out by", "Director")


def draw_treasurers_summary(document: Document) -> None:
    books = Books(document.event)
    plan = books.plan
    entry = document.event.words(f"Entry {dollars(plan.entry_fee)} a {plan.fee_per}. Teams: {books.tally}.")
    document.start("Treasurer's summary", entry if plan.entry_fee else "No entry fee.")
    for note in [*books.warnings, *books.waiting]:
        document.paragraph(note)
    parts = summary(books)
    if not parts:
        document.paragraph("No money has come in, and none is owed.")
    for part in parts:
        rows: list[Row] = [[item, dollars(cents)] for item, cents in part.lines]
        rows.append([Cell(part.total_label, bold=True), Cell(dollars(part.total), bold=True)])
        draw_table(document, (Column(part.heading, 4), Column("Sum", 1, "right")), rows)
    _sign_off(document, "Treasurer", "Director")


def _sign_off(document: Document, *who: str) -> None:
    if document.has_left_out:
        document.paragraph(LEFT_OUT, 9)
    labels = (*who, "Date")
    for label, box in zip(labels, document.take(48).columns(2, 2, 1, gap=20), strict=True):
        document.signature(label, box)
