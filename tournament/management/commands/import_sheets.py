from typing import Any

from django.core.management.base import CommandParser

from tournament.files.grids.reading import read_path
from tournament.files.imports.sheets import import_sheets
from tournament.files.play.sheets import read_sheets
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE


class Command(base.Command):
    help = "Enters a file of signed sheets, all or none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file")
        parser.add_argument("--correct", default="", metavar="REASON", help="replace sheets that differ")

    def handle(self, *args: Any, **options: Any) -> None:
        event, file = self.event(options["slug"]), read_sheets(read_path(options["file"]))
        if file.ignored:
            self.say(f"Columns that are not used: {', '.join(file.ignored)}.")
        imported = import_sheets(event, file.sheets, by=COMMAND_LINE, correct=options["correct"])
        for note in imported.notes:
            self.say(note)
        self.result(str(imported))
