import codecs
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from tournament.files.exports.tables import EXPORTS, export_table, level_numbered
from tournament.files.grids.writing import CONTENT_TYPES, write_table
from tournament.management import base


class Command(base.Command):
    help = "Writes an event's teams, draw, sheets, standings or money."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("what", choices=EXPORTS)
        parser.add_argument("--level", type=int, metavar="N", help="by default the latest that has a draw")
        parser.add_argument("--format", choices=CONTENT_TYPES, help="by default as FILE ends, or else csv")
        parser.add_argument("--output", metavar="FILE", help="by default standard output")

    def handle(self, slug: str, what: str, level: int | None, output: str | None, **options: Any) -> None:
        event = self.event(slug)
        table = export_table(event, what, None if level is None else level_numbered(event, level))
        ending = Path(output or "").suffix[1:].lower()
        data = write_table(table, options["format"] or (ending if ending in CONTENT_TYPES else "csv"))
        # The byte-order mark is for Excel. A program reading a pipe would take it for part of a heading.
        self.write_bytes(data if output else data.removeprefix(codecs.BOM_UTF8), output)
        if not table.rows:
            self.say(f"There is nothing in the {what} yet.")
