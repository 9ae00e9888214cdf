import json
from argparse import ArgumentParser
from typing import Any

from scoring import score_sheet
from scoring.text.cells import counted
from tournament.base.errors import Refused
from tournament.files.grids.reading import read_path
from tournament.files.play.sheets import read_sheets
from tournament.management import base
from tournament.management.scoring import add_rules_arguments, chosen_rules, score_as_data, score_as_lines


class Command(base.Command):
    help = "Score and check a file of sheets. Nothing is stored."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a CSV or xlsx file with a row for each hand")
        add_rules_arguments(parser)
        parser.add_argument("--format", choices=("text", "json"), default="text")

    def handle(self, *args: Any, **options: Any) -> None:
        rules = chosen_rules(options)
        file = read_sheets(read_path(options["file"]))
        if file.ignored:
            self.say(f"Ignored: {', '.join(file.ignored)}.")
        scores = [(sheet.label, score_sheet(sheet.entry, rules)) for sheet in file.sheets]
        if options["format"] == "json":
            self.result(json.dumps({"sheets": [score_as_data(*scored) for scored in scores]}))
        else:
            self.result("\n\n".join("\n".join(score_as_lines(*scored)) for scored in scores))
        if faulty := sum(bool(score.problems) for _, score in scores):
            raise Refused(f"Problems in {faulty} of {counted(len(scores), 'sheet')}.")
