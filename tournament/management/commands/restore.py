from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.base.errors import Unreadable
from tournament.files.backups import contents, restoring
from tournament.laptop.startup.prepare import prepare_home
from tournament.laptop.startup.salvage import set_aside_if_damaged
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE


class Command(base.Command):
    help = "Replaces every event and login with those of a backup. What it replaces is backed up first."
    needs_database = False  # not until the backup has passed its checks; and the database may be damaged

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by backup, or an automatic backup")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            opened = file.open("rb")
        except OSError as error:
            raise Unreadable(f"{file} cannot be read: {error.strerror}.") from error
        with opened, restoring.checked(opened) as backup:
            if aside := set_aside_if_damaged():
                self.say(f"The database was damaged. It is kept as {aside}")
            prepare_home(restoring=True)
            replaced = restoring.restore(backup, by=COMMAND_LINE)
        self.say(
            f"Restored. The backup was made on {backup.label.made:%b %d, %Y, at %H:%M} UTC. {contents.in_words()}"
        )
        self.say(contents.copies_in_words())
        if replaced:
            self.say(f"What was here before is kept in {replaced}")
