"""Putting a backup in the place of everything here, all or nothing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from django.apps import apps
from django.contrib.auth.models import User
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Max, Model

from tournament.base.errors import Refused, Unreadable
from tournament.laptop.backups import archive, automatic, folders, keeping, places
from tournament.laptop.backups.databases import copy_rows, kept_models, migrate_to_this_release, opened
from tournament.laptop.storage import schema
from tournament.laptop.storage.trouble import FULL, storage_trouble
from tournament.models import Event, Setup, Team
from tournament.subjects.changes import Actor, log
from tournament.subjects.records.tallies import catch_up, tallies_kept

# Past any revision that a screen may have seen, so that every one of them fetches afresh.
SKIPPED_REVISIONS = 100_000


class Checked(NamedTuple):
    database: BaseDatabaseWrapper
    label: archive.Label


@contextmanager
def checked(file: IO[bytes]) -> Iterator[Checked]:
    """The backup as a scratch database, found whole and brought up to this release."""
    with archive.unpacked(file) as (path, label), opened(path) as backup:
        try:
            _check_and_upgrade(backup)
        except DatabaseError as error:
            raise Refused(FULL) if storage_trouble(error) == FULL else Unreadable(archive.DAMAGED) from error
        yield Checked(backup, label)


def _check_and_upgrade(backup: BaseDatabaseWrapper) -> None:
    applied = schema.applied(backup)
    if schema.is_newer(applied):
        raise Refused(archive.NEWER)
    if not schema.is_sound(backup) or not any(app == "tournament" for app, _ in applied):
        raise Unreadable(archive.DAMAGED)
    if not schema.known() <= applied:
        migrate_to_this_release(backup)
    backup.check_constraints()
    for model in kept_models(apps):
        model._base_manager.using(backup.alias).first()  # fails if a table or a column is missing


def restore(backup: Checked, *, by: Actor) -> Path | None:
    """Returns the backup of what was replaced, if anything was. If that cannot be made, nothing is replaced.

    What was restored is backed up afterward, so that the newest backup is always the one to continue from.
    """
    models = kept_models(apps)
    with automatic.no_backups(), transaction.atomic():  # it takes its own
        _hold_off_writers(models)
        is_empty = not (Event.objects.exists() or User.objects.exists() or Setup.objects.exists())
        replaced = None if is_empty else folders.keep_backup(folders.BEFORE_RESTORE)
        last_revision = _last_revision()
        with connection.cursor() as cursor:
            for model in models:
                cursor.execute(f"DELETE FROM {_table(model)}")
        # `connection` is a proxy, and going through it for every value takes most of the time.
        copy_rows(models, source=backup.database, target=connections[connection.alias])
        _count_on_from_the_highest_ids(models)
        with tallies_kept():
            _wake_screens(max(last_revision, _last_revision()))
        for event in Event.objects.all():
            log(event, by, "Restored from a backup.")
    if replaced:
        keeping.copy_to_second_folder(replaced)
    automatic.back_up("after a restore")
    if backup.label.second_folder and not places.second_folder():
        with suppress(OSError):  # only the reminder is lost
            places.note_former_second_folder(backup.label.second_folder)
    catch_up()
    return replaced


def _hold_off_writers(models: list[type[Model]]) -> None:
    """SQLite's transaction has done so already. Events first, as every change locks them first."""
    if connection.vendor == "postgresql":
        tables = ", ".join([_table(Event), *map(_table, models)])
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")


def _count_on_from_the_highest_ids(models: list[type[Model]]) -> None:
    """Never back, or a page left open could name a new row by an old one's id. SQLite does this itself."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        for model in models:
            if key := model._meta.auto_field:
                cursor.execute(
                    f"SELECT setval(serial, GREATEST(nextval(serial), (SELECT MAX({key.column}) "
                    f"FROM {_table(model)}))) FROM pg_get_serial_sequence(%s, %s) AS serial",
                    [_table(model), key.column],
                )


def _last_revision() -> int:
    """An event's own revision counts every change, so no other is higher."""
    return Event.objects.aggregate(last=Max("revision", default=0))["last"]


def _wake_screens(last: int) -> None:
    revision = last + SKIPPED_REVISIONS
    Event.objects.update(revision=revision, room_revision=revision)
    Team.objects.update(revision=revision)


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)
