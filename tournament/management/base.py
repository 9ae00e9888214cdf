"""What all our commands share: the data folder, the exit statuses, and where words and results go."""

import sys
from argparse import SUPPRESS
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from tournament import RELEASE
from tournament.base.errors import Refused, Unreadable
from tournament.laptop.startup.prepare import prepare_home
from tournament.laptop.storage.trouble import FULL, storage_trouble

if TYPE_CHECKING:
    from tournament.models import Event


class Command(BaseCommand):
    """Raise Refused to exit 1 and Unreadable to exit 2. Under `call_command` both are a CommandError."""

    needs_database = True
    requires_system_checks = []
    _pictured: "tuple[Event, set[int]] | None" = None  # the good sheets that waited at the camera desk

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        for action in parser._actions:
            if action.dest in DJANGOS_OPTIONS:
                action.help = SUPPRESS
        return parser

    def get_version(self) -> str:
        return RELEASE

    def run_from_argv(self, argv: list[str]) -> None:
        self._called_from_command_line = True
        for argument in argv:
            if any("\ud800" <= letter <= "\udfff" for letter in argument) and not Path(argument).exists():
                self.say(f"{argument!a} has letters that this console did not pass on as text.")
                sys.exit(2)
        options = vars(self.create_parser(argv[0], argv[1]).parse_args(argv[2:]))
        try:
            self.execute(*options.pop("args", ()), **options)
        except CommandError as error:
            self.say(str(error))
            sys.exit(error.returncode)

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_database:
                prepare_home()
            output = super().execute(*args, **options)
            self._name_voided_pictures()
            return output
        except Refused as refusal:
            raise CommandError(
                str(refusal), returncode=2 if isinstance(refusal, Unreadable) else 1
            ) from refusal

    def event(self, slug: str) -> "Event":
        events = apps.get_model("tournament", "Event").objects
        if event := events.filter(slug=slug).first():
            good = event.scans.waiting().exclude(number__in=event.void_numbers.values("number"))
            self._pictured = event, set(good.values_list("number", flat=True))
            return event
        slugs = ", ".join(events.order_by("slug").values_list("slug", flat=True))
        cure = f"The events are: {slugs}." if slugs else "Make one with new_event."
        raise Refused(f"There is no event called {slug!r}. {cure}")

    def _name_voided_pictures(self) -> None:
        """A page would have warned of these first, and a command previews nothing."""
        if self._pictured:
            event, before = self._pictured
            for void in event.void_numbers.filter(number__in=before):
                self.say(
                    f"Sheet {void.number} is now void, though it was played: its picture waits at the camera desk. "
                    "If it is to count, undo this on the Undo page, and accept it first."
                )

    def say(self, text: str) -> None:
        """A message for the person, on standard error."""
        self.stderr.write(text, style_func=str)

    def result(self, text: str) -> None:
        """A result, on standard output."""
        self.stdout.write(text)

    def write_bytes(self, data: bytes, output: str | Path | None) -> None:
        """Writes to the named file, or untouched to standard output, whatever the console's encoding."""
        if output is not None:
            _write_file(Path(output), data)
        elif buffer := getattr(self.stdout, "buffer", None):
            self.stdout.flush()
            buffer.write(data)
        else:
            self.stdout.write(data.decode(), ending="")


DJANGOS_OPTIONS = {"version", "verbosity", "settings", "pythonpath", "traceback", "no_color", "force_color"}


def _write_file(path: Path, data: bytes) -> None:
    refuse_own_file(path)
    try:
        path.write_bytes(data)
    except OSError as error:
        raise cannot_write(path, error) from error


def cannot_write(path: Path, error: OSError) -> Refused:
    if storage_trouble(error) == FULL:
        return Refused(f"{path} cannot be written. {FULL}")
    return Unreadable(f"{path} cannot be written: {error.strerror}. Choose another place or name.")


def refuse_own_file(file: Path) -> None:
    """By name, since the database's log may be empty or missing just now."""
    if file.resolve().parent == settings.HOME.resolve() and file.name.startswith(
        ("bidwhist.sqlite3", "secret_key")
    ):
        raise Unreadable(f"{file} is one of the program's own files. Choose another name.")
