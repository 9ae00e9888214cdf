"""What the owner asks of the backups."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tournament.base.errors import Refused
from tournament.laptop.backups import folders, keeping, places
from tournament.laptop.storage.trouble import storage_trouble

ASKED_FOR = "asked for"


def back_up_now() -> None:
    """Makes a backup and copies it to any second folder. Unless both are done, it says which was not."""
    with _on_this_computer():
        failure = keeping.keep(ASKED_FOR)
    if failure:
        raise Refused(
            f"The copy to {places.second_folder()} failed, so the new backup is on this computer only."
        )


def choose_second_folder(place: str) -> None:
    """Proves the folder by putting a backup in it. No place at all stops the copies."""
    folder = _folder_at(place.strip('"')) if place else None  # Windows puts quotes round a copied path
    if folder:
        with _on_this_computer():
            backup = folders.keep_backup(ASKED_FOR)
        try:
            folders.copy_to(folder, backup)
        except OSError as error:
            raise Refused(
                f"A backup cannot be saved in {folder}: {error.strerror}. Choose another."
            ) from None
    places.set_second_folder(folder)
    keeping.failures.pop("second", None)


@contextmanager
def _on_this_computer() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        why = storage_trouble(error) or f"{getattr(error, 'strerror', error)}."
        raise Refused(f"No backup was made: it could not be saved in {places.own_folder()}. {why}") from error


def _folder_at(place: str) -> Path:
    # E:, or as Explorer shows it: USB Drive (E:)
    drive = re.fullmatch(r"(?:[^\\/]*\()?([A-Za-z]:)\)?", place)
    try:
        folder = Path(f"{drive[1]}/" if drive else place).expanduser()
        is_there = folder.is_absolute() and folder.is_dir()
    except (OSError, RuntimeError):
        is_there = False
    if not is_there:
        raise Refused(
            f"There is no folder {place} on this computer. "
            "Plug the stick in, and give the whole path of the stick or of a folder that is already on it."
        )
    if folder.resolve() == places.own_folder().resolve():
        raise Refused("That is where the backups are kept already. Choose a folder on another disk.")
    return folder
