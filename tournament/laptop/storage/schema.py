"""Which migrations this release has, and which a database has had."""

import pkgutil
from pathlib import Path

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper

Migrations = frozenset[tuple[str, str]]


def known() -> Migrations:
    """This release's migrations, from the files' names: loading them would slow every command."""
    return frozenset(
        (app.label, module.name)
        for app in apps.get_app_configs()
        for module in pkgutil.iter_modules([str(Path(app.path) / "migrations")])
    )


def applied(database: BaseDatabaseWrapper) -> Migrations:
    with database.cursor() as cursor:
        if "django_migrations" not in database.introspection.table_names(cursor):
            return frozenset()
        cursor.execute("SELECT app, name FROM django_migrations")
        return frozenset((app, name) for app, name in cursor.fetchall())


def is_newer(migrations: Migrations) -> bool:
    return any(app == "tournament" for app, _ in migrations - known())


def is_sound(database: BaseDatabaseWrapper) -> bool:
    """SQLite's own check of every page and index of its file."""
    with database.cursor() as cursor:
        cursor.execute("PRAGMA integrity_check(1)")
        return cursor.fetchall() == [("ok",)]
