from typing import Any

from django.core.management.base import CommandParser

from tournament.files.exports.tables import EXPORTS, export_table, level_numbered
from tournament.management.tables import TableCommand


class Command(TableCommand):
    help = "Writes an event's teams, draw, sheets, standings or money."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("what", choices=EXPORTS)
        parser.add_argument("--level", type=int, metavar="N", help="by default the latest that has a draw")
        super().add_arguments(parser)

    def handle(self, slug: str, what: str, level: int | None, output: str | None, **options: Any) -> None:
        event = self.event(slug)
        table = export_table(event, what, None if level is None else level_numbered(event, level))
        self.write_table(table, options["format"], output)
        if not table.rows:
            self.say(f"There is nothing in the {what} yet.")
