"""Backups that take themselves. One that fails is reported, and never stops the day's work."""

import logging
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from django.conf import settings
from django.db import transaction

from tournament.laptop.backups import folders
from tournament.laptop.storage.trouble import storage_trouble

logger = logging.getLogger("tournament.notices")
helper = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backup")  # Python waits for it on the way out
failures: dict[str, str] = {}  # the latest failure of each folder, until a backup reaches it again


def back_up_before(reason: str) -> None:
    """Keeps what is committed now. `reason` follows the word "before", as in "posting the First set"."""
    back_up(reason if reason.lower().startswith("before") else f"before {reason}")


def back_up_soon(reason: str) -> None:
    """Keeps the change being made, once it is committed, while the desk goes on."""
    if settings.AUTOMATIC_BACKUPS:
        transaction.on_commit(lambda: helper.submit(back_up, reason), robust=True)


def back_up(reason: str) -> None:
    if not settings.AUTOMATIC_BACKUPS:
        return
    try:
        backup = folders.keep_backup(reason)
    except Exception as error:
        _note_failure("own", f"The last automatic backup failed. {storage_trouble(error) or error}")
    else:
        note_success(backup)


def note_success(backup: Path) -> None:
    failures.pop("own", None)
    copy_to_second_folder(backup)


def copy_to_second_folder(backup: Path) -> None:
    failures.pop("second", None)
    if folder := folders.second_folder():
        try:
            folders.copy_to(folder, backup)
        except OSError as error:
            _note_failure(
                "second", f"The last backup did not reach {folder} ({error.strerror}). Is it plugged in?"
            )


def warnings() -> list[str]:
    """What is wrong with the backups, in words. The stick is looked for now, since a restart forgets failures."""
    said, folder = dict(failures), folders.second_folder()
    if folder and not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for a drive that is not ready)
        said["second"] = f"Backups cannot reach {folder}. Is it plugged in?"
    elif folder and "second" in said and folders.has_the_newest(folder):
        del said["second"]
    return list(said.values())


def _note_failure(folder: str, words: str) -> None:
    failures[folder] = words
    logger.warning(words)
