from argparse import ArgumentParser
from typing import Any

from tournament.files.grids.reading import read_path
from tournament.files.imports.draws import import_draw
from tournament.files.play.draws import read_draw
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.draws.actions import level_to_draw


class Command(base.Command):
    help = "Takes the current level's draw from a file with the columns level, round, table, team_a, team_b."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("file", metavar="FILE")

    def handle(self, slug: str, file: str, **options: Any) -> None:
        content, event = read_path(file), self.event(slug)
        filed = read_draw(content, singles=event.singles)
        outcome, notes = import_draw(level_to_draw(event), filed, by=COMMAND_LINE)
        for note in notes:
            self.say(note)
        self.result(outcome)
