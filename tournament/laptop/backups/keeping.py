"""Putting a backup in both folders, and what to tell the owner when it does not get there."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tournament.base import limits
from tournament.laptop.backups import folders, places
from tournament.laptop.backups.archive import Snapshot
from tournament.laptop.storage.trouble import storage_trouble

logger = logging.getLogger("tournament.notices")
failures: dict[str, str] = {}  # the latest failure of each folder, until a backup reaches it again
_one_at_a_time = threading.Lock()  # so that a higher number holds later data, in both folders

HEAVY = (
    f"A backup is now over {limits.HEAVY_BACKUP_BYTES >> 20} MB, so they are taken less often and fewer are kept. "
    "Under Backups, remove the pictures of finished events."
)


def keep(reason: str, snapshot: Snapshot | None = None) -> str | None:
    """Raises if this computer's copy fails. Returns what became of the second folder's, if that failed."""
    with _one_at_a_time:
        backup = folders.keep_backup(reason, snapshot)
        failures.pop("own", None)
        if backup.stat().st_size > limits.HEAVY_BACKUP_BYTES:
            _note("weight", HEAVY)
        else:
            failures.pop("weight", None)
        return copy_to_second_folder(backup)


def copy_to_second_folder(backup: Path) -> str | None:
    if folder := places.second_folder():
        try:
            folders.copy_to(folder, backup)
        except OSError as error:
            cure = "Is it full or locked?" if _is_there(folder) else "Plug it in, then choose Back up now."
            return _note("second", f"The last backup did not reach {folder} ({error.strerror}). {cure}")
    failures.pop("second", None)
    return None


@contextmanager
def failure_noted() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        _note("own", f"The last automatic backup failed. {storage_trouble(error) or error}")


def warnings() -> list[str]:
    """What is wrong with the backups, in words. The stick is looked for now, since a restart forgets failures."""
    said, folder = dict(failures), places.second_folder()
    if folder and not _is_there(folder):
        said["second"] = f"Backups cannot reach {folder}. Is it plugged in?"
    elif folder and "second" in said and folders.has_the_newest(folder):
        del said["second"]
    elif not folder and (former := places.former_second_folder()):
        said["second"] = (
            f"Backups went to {former} before the restore. On this computer no stick is chosen yet."
        )
    return list(said.values())


def _is_there(folder: Path) -> bool:
    return os.path.isdir(folder)  # noqa: PTH112 (Path.is_dir raises for a drive that is not ready)


def _note(folder: str, words: str) -> str:
    if failures.get(folder) != words:
        logger.warning(words)
    failures[folder] = words
    return words
