from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.base.errors import Unreadable
from tournament.files.moving.event_file import SUFFIX
from tournament.files.moving.leaving import HOLDS_CONTACTS, export_event, left_behind
from tournament.laptop.backups.archive import EVENT_LABEL, has_label
from tournament.laptop.storage.files import whole_file
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.signups.opening import is_under_way


class Command(base.Command):
    help = "Writes one event, whole, to a file that import_event adds to another computer's events."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", type=Path, help=f"such as spring{SUFFIX}")
        parser.add_argument(
            "--close-signup", action="store_true", help="move sign-up with the file, and stop it here"
        )

    def handle(self, *args: Any, slug: str, file: Path, close_signup: bool, **options: Any) -> None:
        event = self.event(slug)
        try:
            _require_a_place(file)
            with whole_file(file.resolve()) as output:
                output.write(export_event(event, by=COMMAND_LINE, close_signup=close_signup))
        except OSError as error:
            raise base.cannot_write(file, error) from error
        self.say(f"Saved “{event}” as {file}. {HOLDS_CONTACTS}")
        event.refresh_from_db()
        if is_under_way(event):
            self.say(
                "Players can still use sign-up here, and the file will lack any who join or cancel. "
                "--close-signup stops that."
            )
        elif event.signup_moved:
            self.say("Sign-up goes with the file. Here, players are told to ask the director.")
        for note in left_behind(event):
            self.say(note)


def _require_a_place(file: Path) -> None:
    """Only an earlier event's file is written over: never a backup, a list or the database."""
    if file.exists() and not file.is_file():
        raise Unreadable(f"{file} is not a file. Name the file itself, such as spring{SUFFIX}.")
    base.refuse_own_file(file)
    if file.exists() and file.stat().st_size and not has_label(file, EVENT_LABEL):
        raise Unreadable(f"{file} is there already, and is not an event's file. Choose another name.")
