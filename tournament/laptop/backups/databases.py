"""Moving every row between the live database, of either kind, and a SQLite file."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.db import DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.utils import ConnectionHandler

from tournament.laptop.storage import schema

PASSING = {"sessions", "axes"}  # who is signed in and who mistyped a password: no part of any event
BATCH = 250  # rows, each of which may be a picture


class SqliteInstant:
    """A reading transaction that is left open, so that any thread can copy what it sees, later."""

    def __init__(self) -> None:
        self._live = sqlite3.connect(
            connection.settings_dict["NAME"],
            uri=True,
            timeout=30,
            isolation_level=None,
            check_same_thread=False,
        )
        self.close = weakref.finalize(self, self._live.close)
        self._live.execute("PRAGMA fullfsync=ON")  # the last connection to close writes to the live file
        self._live.execute("BEGIN")
        self._live.execute("SELECT COUNT(*) FROM sqlite_master").fetchall()

    def copy_to(self, path: Path) -> None:
        with closing(sqlite3.connect(path, isolation_level=None)) as copy:
            copy.execute("PRAGMA synchronous=OFF")
            self._live.backup(copy)
            copy.executescript("PRAGMA journal_mode=OFF; PRAGMA secure_delete=ON; DELETE FROM django_session")
            [(free, pages)] = copy.execute("SELECT * FROM pragma_freelist_count, pragma_page_count")
            if free > pages / 4:  # as when pictures have been removed
                copy.execute("VACUUM")


class PostgresInstant:
    def __init__(self) -> None:
        self._live = connection.copy("backup_source")
        self._live.inc_thread_sharing()
        self._live.set_autocommit(False)
        self.close = weakref.finalize(self, self._live.connection.close)
        self._live.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        self._live.cursor().execute("SELECT 1")  # the first query fixes the instant

    def copy_to(self, path: Path) -> None:
        with _named(self._live) as live:
            empty, models_then = empty_file(schema.applied(live) & schema.known())
            path.write_bytes(empty)
            with opened(path) as copy:
                copy.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
                copy_rows(kept_models(models_then), source=live, target=copy)
                copy.commit()


def this_instant() -> SqliteInstant | PostgresInstant:
    """All that is committed now. It copies nothing yet, and nobody waits for it. It ends when closed or dropped."""
    return SqliteInstant() if connection.vendor == "sqlite" else PostgresInstant()


@cache
def empty_file(migrations: schema.Migrations) -> tuple[bytes, Apps]:
    """A SQLite file with just these migrations, since the backup before an upgrade has yesterday's tables."""
    from django.db.migrations.executor import MigrationExecutor

    with opened(":memory:") as empty:
        executor = MigrationExecutor(empty)
        graph = executor.loader.graph
        targets = [node for node in sorted(migrations) if node in graph.nodes]
        models_then = executor.migrate(sorted(targets, key=lambda node: len(graph.forwards_plan(node)))).apps
        return empty.connection.serialize(), models_then


def migrate_to_this_release(scratch: BaseDatabaseWrapper) -> None:
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(scratch)
    executor.migrate(executor.loader.graph.leaf_nodes())


@contextmanager
def opened(path: Path | str) -> Iterator[BaseDatabaseWrapper]:
    """A scratch SQLite file as a second database, known to this thread alone."""
    handler = ConnectionHandler({"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}})
    database = handler.create_connection("default")
    database.alias = f"backup_file_{id(database)}"  # a restore has two open at once
    with _named(database):
        # Not as an init_command, whose failure leaves the file open. A damaged file is the caller's to report.
        with suppress(DatabaseError):
            database.cursor().execute("PRAGMA synchronous=OFF")
        yield database


@contextmanager
def _named(database: BaseDatabaseWrapper) -> Iterator[BaseDatabaseWrapper]:
    connections[database.alias] = database
    try:
        yield database
    finally:
        del connections[database.alias]
        if database.connection is not None:
            database.connection.close()


def kept_models(registry: Apps) -> list[type[Model]]:
    return [
        model
        for model in registry.get_models(include_auto_created=True)
        if model._meta.app_label not in PASSING and model._meta.managed and not model._meta.proxy
    ]


def copy_rows(
    models: Iterable[type[Model]], *, source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> None:
    """Copies every row as it is, with no default or timestamp filled in. Links are checked at the commit."""
    for model in models:
        fields = [field for field in model._meta.local_concrete_fields if not field.generated]
        rows = model._base_manager.using(source.alias).order_by("pk")
        insert_rows(
            model, fields, rows.values_list(*(field.attname for field in fields)).iterator(BATCH), target
        )


def insert_rows(
    model: type[Model],
    fields: Sequence["Field[Any, Any]"],
    values: Iterator[Sequence[Any]],
    target: BaseDatabaseWrapper,
) -> None:
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    with target.cursor() as cursor:
        while batch := list(islice(values, BATCH)):
            cursor.executemany(
                insert,
                [
                    [f.get_db_prep_save(value, target) for f, value in zip(fields, row, strict=True)]
                    for row in batch
                ],
            )
