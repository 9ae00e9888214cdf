from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scoring.text.cells import counted
from tournament.base.errors import Refused, Unreadable
from tournament.files.moving.arriving import AlreadyHere, import_event
from tournament.files.moving.comparing import Holding, Losses
from tournament.files.moving.event_file import unpack
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE

LISTED_CHANGES = 20


class Command(base.Command):
    help = "Adds the event in a file made by export_event. No other event is changed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="if the same event is here, replace it after a backup"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                held = unpack(opened)
        except OSError as error:
            raise Unreadable(f"{file} cannot be read: {error.strerror}.") from error
        try:
            arrival = import_event(held, by=COMMAND_LINE)
        except AlreadyHere as here:
            if not replace:
                raise Refused(
                    str(here),
                    *_in_words(here.copy.losses, "Replacing it would lose"),
                    "To put the file in its place, after a backup, add --replace.",
                ) from None
            arrival = import_event(held, by=COMMAND_LINE, expected_revision=here.copy.event.revision)
        event, holding = arrival.event, Holding.of(held.rows)
        size = f"{counted(holding.teams, event.words('team'))}, {counted(holding.sheets, 'sheet')}"
        self.say(f"Brought in “{event}” as {event.slug}: {size}.")
        for line in (*arrival.notes, *arrival.warnings):
            self.say(line)
        if arrival.replaced:
            self.say("\n".join(_in_words(arrival.replaced.losses, "Replacing the copy here lost")))
            self.say(f"That copy is kept in {arrival.backup}")


def _in_words(lost: Losses, start: str) -> Iterator[str]:
    yield f"{start}:" if lost else f"{start} nothing that was done here."
    yield from (f"  {thing}" for thing in lost.things)
    yield from (f"  {row['at']:%b %d, %H:%M} UTC: {row['text']}" for row in lost.changes[:LISTED_CHANGES])
    if earlier := lost.changes[LISTED_CHANGES:]:
        yield f"  {counted(len(earlier), 'earlier change')}"
