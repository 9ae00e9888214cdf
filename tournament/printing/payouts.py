"""The payout sheet, on which each team signs for its money, and the treasurer's summary."""

from tournament.base.errors import Refused
from tournament.base.wording import listed
from tournament.printing.document import LEFT_OUT, Document
from tournament.printing.tables import Cell, Column, Row, draw_table
from tournament.subjects.money.amounts import dollars
from tournament.subjects.money.awards import Awarded, awarded
from tournament.subjects.money.books import Books
from tournament.subjects.money.summary import EXPENSES_RULE, Summary, summary
from tournament.subjects.money.terms import entry_words

_SIGNATURE = Column("Received by (signature)", 3.6, "center")
_COUNT = "Counted in the box: $__________  less the change at the start: $__________  leaves: $__________"
_MOST_LINES = (24, 16, 12, 8, 5, 3, 1)


def draw_payouts(document: Document) -> None:
    books = Books(document.event)
    awards = awarded(books)
    if not books.payouts and not awards:
        raise Refused("Nothing is to be paid out.", *books.waiting)
    document.start(
        "Payouts", "Count your money, then sign for it." if books.payouts else "Sign for your prize."
    )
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
        _SIGNATURE,
    )
    if books.payouts:
        draw_table(document, columns, rows, size=12, row_height=44)
    if awards:
        _draw_awards(document, awards, line)
    for note in [*books.warnings, *books.waiting]:
        document.paragraph(note)
    _sign_off(document, "Paid out by", "Director")


def _draw_awards(document: Document, awards: list[Awarded], line: Cell) -> None:
    rows: list[Row] = [
        [
            Cell(each.award.what, each.award.title, bold=True),
            Cell(listed([str(team) for team in each.teams], most=8), each.note),
            line,
        ]
        for each in awards
    ]
    columns = (Column("Prize that is not money", 3), Column("Won by", 4.2), _SIGNATURE)
    draw_table(document, columns, rows, size=12, row_height=44)


def draw_treasurers_summary(document: Document) -> None:
    """On one page: where donations and expenses are too many for that, the smallest are added together."""
    books = Books(document.event)

    def fits(most: int) -> bool:
        trial = Document(document.event, "", large=document.large)
        _draw_summary(trial, books, summary(books, most=most))
        return trial.pages == 1

    _draw_summary(document, books, summary(books, most=next(filter(fits, _MOST_LINES), _MOST_LINES[-1])))


def _draw_summary(document: Document, books: Books, sums: Summary) -> None:
    entry = ", ".join(entry_words(books.plan, with_ended=True))
    teams = document.event.words(f"Teams: {books.tally}.")
    document.start("Treasurer's summary", f"Entry {entry}. {teams}" if entry else "No entry fee.")
    headings = [Column(label, 1, "center", bold=True) for label, _ in sums.headline]
    draw_table(document, headings, [[dollars(cents) for _, cents in sums.headline]], size=14)
    document.paragraph(books.cash_box_words, bold=True)
    for note in [_COUNT, EXPENSES_RULE, *books.warnings, *books.waiting]:
        document.paragraph(note, 10)
    if not sums.parts:
        document.paragraph("No money has come in, and none is owed.")
    body, foot = document.room.cut_bottom(70)
    pages = document.pages
    document.split(body, 2)
    for part in sums.parts:
        rows: list[Row] = [[item, dollars(cents)] for item, cents in part.lines]
        rows.append([Cell(part.total_label, bold=True), Cell(dollars(part.total), bold=True)])
        if part is sums.keeps and document.room.x == body.x:
            document.turn()
        draw_table(document, (Column(part.heading, 3), Column("Sum", 1.2, "right")), rows)
    if document.pages == pages:
        document.split(foot, 1)
    _sign_off(document, "Treasurer", "Director")


def _sign_off(document: Document, *who: str) -> None:
    if document.has_left_out:
        document.paragraph(LEFT_OUT, 9)
    labels = (*who, "Date")
    for label, box in zip(labels, document.take(48).columns(2, 2, 1, gap=20), strict=True):
        document.signature(label, box)
