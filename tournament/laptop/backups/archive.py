"""The backup file: a zip of a short label and a SQLite database, whichever database is being served."""

import json
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple, Self

from django.utils import timezone

from tournament import RELEASE
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.laptop.backups.databases import this_instant
from tournament.laptop.backups.places import second_folder
from tournament.laptop.storage.trouble import storage_trouble

FORMAT = 1
SUFFIX = ".bidwhist"
LABEL = "bidwhist.json"
EVENT_LABEL = "event.json"  # which one event's file has in its place
DATA = "data.sqlite3"
LABEL_BYTES = 10_000

DAMAGED = (
    "This is not a Bid Whist Director backup, or it is damaged. Nothing was changed. Try another backup."
)
ONE_EVENT = (
    "This is one event's file, not a backup. Nothing was changed. "
    "To add it to the events here, choose Bring in an event, under the list of events, or run import_event."
)
NEWER = (
    "This backup was made by a newer release of Bid Whist Director. Nothing was changed. "
    "Install the newest release, then restore it."
)


class Label(NamedTuple):
    made: datetime
    second_folder: str  # of the computer that made it; release 1.0.0 did not say


class Snapshot:
    """All that is committed at this instant, to be packed once. However much that is, making one takes no time."""

    def __init__(self) -> None:
        self.made, self._instant = timezone.now(), this_instant()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._instant.close()

    def pack(self, file: IO[bytes]) -> None:
        label = {
            "format": FORMAT,
            "release": RELEASE,
            "made": self.made.isoformat(),
            "second_folder": str(second_folder() or ""),
        }
        with TemporaryDirectory(prefix="bidwhist-") as scratch:
            self._instant.copy_to(path := Path(scratch, DATA))
            self._instant.close()
            packing = zipfile.ZIP_DEFLATED if _would_shrink(path) else zipfile.ZIP_STORED
            with zipfile.ZipFile(file, "w", packing, compresslevel=3, strict_timestamps=False) as archive:
                archive.writestr(LABEL, json.dumps(label))
                archive.write(path, DATA)


def _would_shrink(path: Path) -> bool:
    """By a sample. Pictures do not, and trying takes ten times as long as the rest of a backup."""
    sample, size = b"", path.stat().st_size
    with path.open("rb") as file:
        for part in range(64):
            file.seek(size * part // 64)
            sample += file.read(4096)
    return len(zlib.compress(sample, 1)) < len(sample) / 2


def write_backup(file: IO[bytes]) -> None:
    with Snapshot() as now:
        now.pack(file)


def has_label(path: Path, label: str) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return label in archive.namelist()
    except zipfile.BadZipFile:
        return False


@contextmanager
def unpacked(file: IO[bytes]) -> Iterator[tuple[Path, Label]]:
    """The backup's database as a scratch file. Reading it to the end checks the zip's checksum."""
    with TemporaryDirectory(prefix="bidwhist-") as scratch:
        path = Path(scratch, DATA)
        try:
            with zipfile.ZipFile(file) as archive:
                label = _checked_label(archive, file.seek(0, os.SEEK_END))
                with archive.open(DATA) as packed, path.open("wb") as plain:
                    shutil.copyfileobj(packed, plain)
        except Exception as error:  # a damaged zip fails in a dozen ways, down to a seek before its start
            if isinstance(error, Refused) or storage_trouble(error):
                raise
            raise Unreadable(DAMAGED) from error
        yield path, label


def _checked_label(archive: zipfile.ZipFile, size: int) -> Label:
    if EVENT_LABEL in archive.namelist():
        raise Unreadable(ONE_EVENT)
    if archive.getinfo(LABEL).file_size > LABEL_BYTES:
        raise Unreadable(DAMAGED)
    label = json.loads(archive.read(LABEL))
    if label["format"] > FORMAT:
        raise Refused(NEWER)
    if archive.getinfo(DATA).file_size > size + limits.BACKUP_UNPACKED_BYTES:
        raise Refused(
            f"This backup unpacks to over {limits.BACKUP_UNPACKED_BYTES >> 20:,} MB more than its size, the limit."
        )
    return Label(datetime.fromisoformat(label["made"]).astimezone(UTC), str(label.get("second_folder", "")))
