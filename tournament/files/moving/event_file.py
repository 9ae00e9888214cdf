"""The file: a zip of a short label and the event's rows as JSON.

The label names the last migration of the release that wrote it. A later release puts the rows in an empty database
of that day, and migrates that as it would a backup.
"""

import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from io import BytesIO
from typing import IO, Any

from django.db import OperationalError, transaction
from django.utils import timezone

from tournament import RELEASE
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.files.moving.belongings import Row, Rows, carried_models, read_event
from tournament.files.moving.storing import insert
from tournament.files.moving.tables import from_json, to_json
from tournament.laptop.backups import archive
from tournament.laptop.backups.databases import empty_file, migrate_to_this_release, opened
from tournament.laptop.storage import schema
from tournament.laptop.storage.trouble import storage_trouble
from tournament.models import Event, Level, Team

FORMAT = 1
SUFFIX = ".bidwhist-event"
DATA = "rows.json"

_CURE = "Nothing was changed. Save the event as a file again, under its Setup or with export_event."
NOT_ONE = f"This is not an event's file, or it was cut short in copying. {_CURE}"
DAMAGED = f"This event's file is damaged, or was edited after it was saved. {_CURE}"
A_BACKUP = (
    "This is a backup of every event and login, not one event's file. Nothing was changed. "
    "To put it in the place of everything here, restore it. "
    "To add one event, save that as a file, under its Setup or with export_event."
)
NEWER = (
    "This event's file was saved by a newer release of Bid Whist Director. Nothing was changed. "
    "Install the newest release, then bring it in."
)


@dataclass(frozen=True)
class EventFile:
    rows: Rows
    made: datetime
    side_of: datetime | None  # for a side event, when its main event was made

    @property
    def event(self) -> Row:
        return self.rows[Event][0]


def pack(rows: Rows, *, side_of: datetime | None = None) -> bytes:
    data, file = to_json(rows), BytesIO()
    label = {
        "format": FORMAT,
        "release": RELEASE,
        "schema": _migrations()[-1],
        "made": timezone.now().isoformat(),
        "side_of": side_of and side_of.isoformat(),
        "sha256": sha256(data).hexdigest(),
    }
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(archive.EVENT_LABEL, json.dumps(label))
        zipped.writestr(DATA, data)
    check_sizes(packed=file.tell(), unpacked=len(data))
    return file.getvalue()


def unpack(file: IO[bytes]) -> EventFile:
    """What the file holds, found whole and brought up to this release."""
    with failing_as(NOT_ONE):
        zipped = zipfile.ZipFile(file)
    with zipped, failing_as(DAMAGED):
        if archive.EVENT_LABEL not in zipped.namelist():
            raise Unreadable(A_BACKUP if archive.LABEL in zipped.namelist() else NOT_ONE)
        label = json.loads(_member(zipped, archive.EVENT_LABEL, archive.LABEL_BYTES))
        if label["format"] > FORMAT or label["schema"] > _migrations()[-1]:
            raise Refused(NEWER)
        check_sizes(packed=zipped.getinfo(DATA).compress_size, unpacked=zipped.getinfo(DATA).file_size)
        data = _member(zipped, DATA, limits.EVENT_UNPACKED_BYTES)
        if sha256(data).hexdigest() != label["sha256"]:
            raise Unreadable(DAMAGED)
        rows = _rows_of_today(json.loads(data), label["schema"])
        if len(rows[Event]) != 1 or not rows[Level] or len(rows[Team]) > limits.TEAMS:
            raise Unreadable(DAMAGED)
        return EventFile(
            rows, _moment(label["made"]), _moment(label["side_of"]) if label["side_of"] else None
        )


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(text).astimezone(UTC)


@contextmanager
def failing_as(words: str) -> Iterator[None]:
    """A damaged file fails in a dozen ways, and the director's cure is the same for all."""
    try:
        yield
    except Exception as error:
        if isinstance(error, Refused | OperationalError) or storage_trouble(error):
            raise
        raise Unreadable(words) from error


def _member(zipped: zipfile.ZipFile, name: str, most: int) -> bytes:
    """Other kinds of packing cannot be unpacked a little at a time."""
    if zipped.getinfo(name).compress_type not in (zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED):
        raise Unreadable(DAMAGED)
    with zipped.open(name) as member:
        return member.read(most)


def check_sizes(*, packed: int, unpacked: int = 0) -> None:
    if packed > limits.EVENT_FILE_BYTES or unpacked > limits.EVENT_UNPACKED_BYTES:
        raise Refused(
            f"An event's file may be up to {limits.EVENT_FILE_BYTES >> 20} MB, and "
            f"{limits.EVENT_UNPACKED_BYTES >> 20} MB once unpacked. This one is more, so move the event in a backup, "
            "or once it is finished remove its pictures, under Backups."
        )


def _migrations() -> list[str]:
    return sorted(name for app, name in schema.known() if app == "tournament")


def _rows_of_today(tables: dict[str, Any], written_under: str) -> Rows:
    names = _migrations()
    if written_under == names[-1]:
        return from_json(tables, {model.__name__: model for model in carried_models()})
    empty, then = empty_file(
        frozenset(("tournament", name) for name in names[: names.index(written_under) + 1])
    )
    rows = from_json(tables, {name: then.get_model("tournament", name) for name in tables})
    with opened(":memory:") as scratch:
        scratch.ensure_connection()
        scratch.connection.deserialize(empty)
        with transaction.atomic(scratch.alias):
            insert(rows, scratch)
        migrate_to_this_release(scratch)
        return read_event(Event.objects.using(scratch.alias).get().pk, scratch.alias)
