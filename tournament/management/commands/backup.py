from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.base.errors import Unreadable
from tournament.laptop.backups.archive import LABEL, SUFFIX, has_label, write_backup
from tournament.laptop.storage.files import whole_file
from tournament.management import base


class Command(base.Command):
    help = "Writes every event and login to one file. It is safe while the program is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as whist.bidwhist")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            _require_a_place(file)
            with whole_file(file.resolve()) as output:
                write_backup(output)
        except OSError as error:
            raise base.cannot_write(file, error) from error
        self.say(f"Backed up to {file}")


def _require_a_place(file: Path) -> None:
    if file.exists() and not file.is_file():
        raise Unreadable(f"{file} is not a file. Name the backup itself, such as whist.bidwhist.")
    base.refuse_own_file(file)
    if file.exists() and file.stat().st_size and file.suffix != SUFFIX and not has_label(file, LABEL):
        raise Unreadable(f"{file} is there already, and is not a backup. Choose another name.")
