"""Moving every row between the live database, of either kind, and a SQLite file."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.db import connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.utils import ConnectionHandler

from tournament.laptop.storage import schema

PASSING = {"sessions", "axes"}  # who is signed in and who mistyped a password: no part of any event
BATCH = 2000


def snapshot(path: Path) -> None:
    """Writes all that is committed, as of one instant, to a SQLite file. Nobody waits for it."""
    if connection.vendor == "sqlite":
        _snapshot_sqlite(path)
    else:
        _snapshot_postgres(path)


def _snapshot_sqlite(path: Path) -> None:
    live = sqlite3.connect(connection.settings_dict["NAME"], uri=True, timeout=30)
    with closing(live), closing(sqlite3.connect(path, isolation_level=None)) as copy:
        live.execute("PRAGMA fullfsync=ON")  # the last connection to close writes to the live file
        copy.execute("PRAGMA synchronous=OFF")
        live.backup(copy)
        copy.executescript("PRAGMA journal_mode=OFF; PRAGMA secure_delete=ON; DELETE FROM django_session")


def _snapshot_postgres(path: Path) -> None:
    with _named(connection.copy("backup_source")) as live:
        live.set_autocommit(False)
        live.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        empty, models_then = empty_file(schema.applied(live) & schema.known())
        path.write_bytes(empty)
        with opened(path) as copy:
            copy.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
            copy_rows(kept_models(models_then), source=live, target=copy)
            copy.commit()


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
    options = {"init_command": "PRAGMA synchronous=OFF"}
    handler = ConnectionHandler(
        {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}}
    )
    database = handler.create_connection("default")
    database.alias = f"backup_file_{id(database)}"  # a restore has two open at once
    with _named(database):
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
        insert_rows(model, fields, rows.values_list(*(field.attname for field in fields)).iterator(), target)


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
