"""The line, for the wall: who waits now, and room for teams to write themselves in."""

from tournament.base.errors import Refused
from tournament.formats import FORMATS
from tournament.models import Level
from tournament.printing.document import Document
from tournament.printing.tables import Column, Row, draw_table
from tournament.subjects.floor.room import read_room

ROW = 30


def draw_line(document: Document, level: Level) -> None:
    room = read_room(level)
    if room is None or not room.has_line:
        raise Refused(f"No line of teams is waiting in the {level}, so there is none to print.")
    document.start("The line", level.name)
    document.paragraph(FORMATS[level.format].summary, 13)
    document.paragraph(
        "Hand in your sheet, then write your team on the first empty row. Cross it off when you sit down. "
        "A new team sees the desk first.",
        13,
    )
    document.skip(8)
    rows: list[Row] = [[turn, str(team), ""] for turn, team in enumerate(room.waiting, 1)]
    fit = int(document.room.height // (ROW * document.scale)) - 1
    rows += [[turn, "", ""] for turn in range(len(rows) + 1, fit + 1)]
    columns = (Column("Turn", 1, "center", bold=True), Column("Team", 6), Column("Sat at table", 2, "center"))
    draw_table(document, columns, rows, size=14, row_height=ROW)
