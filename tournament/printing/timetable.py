"""The day's timetable as planned, for the wall."""

from tournament.printing.document import Document
from tournament.printing.pen import QUIET
from tournament.printing.tables import Cell, Column, Row, draw_table
from tournament.subjects.calendar.timetable import planned_timetable, timetable

ROOMY = 14  # so many lines fit a page in the larger type


def draw_timetable(document: Document) -> None:
    """Of today, or of the next day of play. A time that is not known is left to be written in."""
    today = timetable(document.event)
    plan = planned_timetable(document.event, today.day if today else 1)
    document.start("Timetable", f"Day {plan.day} of {plan.days}" if plan.days > 1 else "")
    document.paragraph("As planned. Play may run early or late, so listen for the director.", 12, gray=QUIET)
    rows: list[Row] = [
        [
            line.planned_words,
            Cell(line.title + f", {line.minutes} min" * bool(line.minutes), bold=not line.step),
        ]
        for line in plan.lines
    ]
    columns = (Column("Time", 1, bold=True), Column("What", 3))
    draw_table(document, columns, rows, size=22 if len(rows) <= ROOMY else 14)
