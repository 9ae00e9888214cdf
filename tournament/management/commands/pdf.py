from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from tournament.base.errors import Refused, Unreadable
from tournament.management import base
from tournament.printing.documents import render, scan_map
from tournament.printing.flyer_words import code_note
from tournament.printing.letters import letter_warnings


class Command(base.Command):
    help = "Writes a printout as a PDF, the same as the Print page gives."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument(
            "what",
            choices=[
                "sheets",
                "scan_sheets",
                "bracket",
                "standings",
                "seating",
                "rules",
                "cards",
                "line",
                "flyer",
                "timetable",
            ],
        )
        parser.add_argument(
            "--level", type=int, metavar="N", help="by default, the latest level that has a draw"
        )
        parser.add_argument("--output", required=True, metavar="FILE")
        parser.add_argument("--map", metavar="FILE.json", help="with scan_sheets: where every circle is")

    def handle(
        self, *args: Any, slug: str, what: str, level: int | None, output: str, **options: Any
    ) -> None:
        map_file = options["map"]
        if map_file is not None and what != "scan_sheets":
            raise Unreadable(f"Only scan_sheets has a map. Leave out --map to print {what}.")
        if map_file is not None and Path(map_file).resolve() == Path(output).resolve():
            raise Unreadable(f"--output and --map both name {output}. Give the map a file of its own.")
        event = self.event(slug)
        reached = {each.number: each for each in event.reached_levels()}
        if level is not None and level not in reached:
            levels = ", ".join(f"{number} ({each})" for number, each in reached.items())
            raise Refused(f"{event} has not reached a level {level}. Its levels so far: {levels}.")
        self.write_bytes(render(event, what.replace("_", "-"), reached.get(level)), output)
        if map_file is not None:
            self.write_bytes(scan_map(event, reached.get(level)).encode(), map_file)
        for warning in letter_warnings(event):
            self.say(warning)
        if what == "flyer":
            self.say(code_note(event))
        self.say(f"Wrote {output} and {map_file}." if map_file else f"Wrote {output}.")
