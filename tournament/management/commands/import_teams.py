from typing import Any

from django.core.management.base import CommandParser

from tournament.files.grids.reading import read_path
from tournament.files.imports.teams import import_teams
from tournament.files.rosters.reader import read_roster
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.money.beforehand import booked_words


class Command(base.Command):
    help = "Adds the teams of a sign-up list, or a mixer's players. The same file again adds none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("file", metavar="FILE", help="CSV, xlsx or a plain list")
        parser.add_argument("--joins", type=int, metavar="ROUND", help="the round in which late teams start")

    def handle(self, slug: str, file: str, **options: Any) -> None:
        event = self.event(slug)
        roster = read_roster(read_path(file), singles=event.singles)
        if roster.ignored:
            self.say(f"Ignored columns: {', '.join(roster.ignored)}.")
        for note in roster.notes:
            self.say(note)
        for row in roster.rows:
            if row.look:
                self.say(f"Row {row.row}: {row.look}")
        for left in roster.left_out:
            self.say(str(left))
        result, added = import_teams(event, roster.rows, by=COMMAND_LINE, joins=options["joins"])
        for note in [
            *map(str, result.repeats),
            *result.notes,
            *result.doubts,
            *filter(None, [result.players]),
        ]:
            self.say(note)
        for row, team in result.present:
            self.say(f"Row {row.row} is already on the list as {team}.")
        for move in added.moves:
            self.say(move)
        if added.moves and options["joins"] is None:
            self.say(
                "Rounds were taken as played only where a sheet or the clock shows it. If more were played on "
                "paper, undo this on the Undo page; --joins gives the round."
            )
        if booked := booked_words(event, added.teams):
            self.say(booked)
        count = len(added.teams)
        self.result(
            "\n".join([f"Added {count} {event.words('team')}{'s' * (count != 1)}.", *map(str, added.teams)])
        )
