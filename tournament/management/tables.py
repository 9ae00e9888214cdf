"""What the commands that write a table share."""

import codecs
from pathlib import Path

from django.core.management.base import CommandParser

from tournament.files.grids.writing import CONTENT_TYPES, Sheet, write_table
from tournament.management import base


class TableCommand(base.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=CONTENT_TYPES, help="by default as FILE ends, or else csv")
        parser.add_argument("--output", metavar="FILE", help="by default standard output")

    def write_table(self, table: Sheet, file_format: str | None, output: str | None) -> None:
        ending = Path(output or "").suffix[1:].lower()
        data = write_table(table, file_format or (ending if ending in CONTENT_TYPES else "csv"))
        # The byte-order mark is for Excel. A program reading a pipe would take it for part of a heading.
        self.write_bytes(data if output else data.removeprefix(codecs.BOM_UTF8), output)
