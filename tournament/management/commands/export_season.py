from typing import Any

from django.core.management.base import CommandParser

from tournament.files.exports.seasons import season_sheet
from tournament.management.tables import TableCommand
from tournament.subjects.seasons.actions import season_called
from tournament.subjects.seasons.table import BY, PLAYERS, SeasonTable


class Command(TableCommand):
    help = "Writes a season's table of players or of steady teams, best first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--by", choices=BY, default=PLAYERS, help="by default players")
        super().add_arguments(parser)

    def handle(self, slug: str, by: str, output: str | None, **options: Any) -> None:
        table = SeasonTable(season_called(slug), by)
        self.write_table(season_sheet(table), options["format"], output)
        for note in table.not_counted:
            self.say(note)
        if not table.rows:
            self.say(f"There are no {by} in the table yet.")
