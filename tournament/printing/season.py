"""A season's table to pin up, and what each event gave."""

from scoring.text.cells import counted
from tournament.base.dates import date_words
from tournament.base.wording import dotted, listed
from tournament.models import Event
from tournament.printing.document import Document
from tournament.printing.tables import Cell, Column, draw_table
from tournament.subjects.seasons.schedule import in_order
from tournament.subjects.seasons.table import SIDE_BY_SIDE, Outing, SeasonTable

ACROSS = 10  # events on a page
FIGURES = {"Events": "events", "Won": "wins", "Lost": "losses", "Points": "points", "Bostons": "bostons"}


def season_pdf(table: SeasonTable) -> bytes:
    """On the paper of the season's latest event."""
    last = in_order(table.events).last() or Event()
    document = Document(Event(name=table.season.name, paper=last.paper, made_up=last.made_up), "Season table")
    who = "Team" if table.by_teams else "Player"
    heading = "Steady teams" if table.by_teams else "Players"
    after = f"After {counted(len(table.counted), 'event')}" if table.counted else "No event counts yet"
    document.start(f"Season table: {heading.lower()}", after)
    if crown := table.crown:
        document.paragraph(dotted(f"{crown.title}: {listed(crown.names, most=6)}", crown.note), 14, bold=True)
    for note in table.not_counted:
        document.paragraph(note, bold=True)
    document.paragraph(table.rules.in_words, 10)
    first = [Column("Place", 38, "center", bold=True), Column(who, 170, bold=True)]
    first.append(Column("Season points", 52, "right", bold=True))
    draw_table(
        document,
        [*first, *(Column(title, 48, "right") for title in FIGURES)],
        (
            [row.place, row.name, row.season_points, *(getattr(row.total, key) for key in FIGURES.values())]
            for row in table.rows
        ),
    )
    if table.rows and len(table.counted) <= SIDE_BY_SIDE:
        _event_by_event(document, table, first, heading)
    if table.schedule:
        document.subheading("The events")
        draw_table(
            document,
            [
                Column("No.", 38, "center"),
                Column("Event", 220),
                Column("Date", 110),
                Column("In the table", 170),
            ],
            ([e.number, e.name, date_words(e.date, weekday=False), e.state.value] for e in table.schedule),
            size=10,
        )
    return document.finish()


def _event_by_event(document: Document, table: SeasonTable, first: list[Column], heading: str) -> None:
    cells = {
        key: {outing.event.id: _cell(outing) for outing in outings}
        for key, outings in table.outings(table.rows).items()
    }
    note = "Season points" + ". Those in parentheses are dropped" * bool(table.rules.best_events)
    for start in range(0, len(table.counted), ACROSS):
        events = table.counted[start : start + ACROSS]
        document.start(f"Event by event: {heading.lower()}", note)
        draw_table(
            document,
            [*first, *(Column(event.short, 42, "right") for event in events)],
            (
                [row.place, row.name, row.season_points, *(cells[row.key].get(event.id) for event in events)]
                for row in table.rows
            ),
            size=10,
        )


def _cell(outing: Outing) -> Cell:
    points, counts = outing.earned
    return Cell(str(points) if counts else f"({points})", bold=counts)
