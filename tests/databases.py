"""Databases for the tests. Each starts as a copy of one that was migrated once, which is far quicker."""

import hashlib
import os
import secrets
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from django.core.files import locks

CHECKOUT = Path(__file__).resolve().parents[1]
POSTGRES = os.environ.get("DATABASE_URL", "")
TEMPLATES = CHECKOUT / ".pytest_cache" / "templates"


@cache
def _template_name():
    """It changes with our migrations, and with the pinned libraries, which have migrations of their own."""
    sources = [CHECKOUT / "requirements.txt", *sorted((CHECKOUT / "tournament/migrations").glob("*.py"))]
    return "whist_template_" + hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]


@contextmanager
def _one_worker_at_a_time():
    TEMPLATES.mkdir(parents=True, exist_ok=True)
    with (TEMPLATES / "lock").open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def _migrate(home, url=""):
    environment = {**os.environ, "BIDWHIST_HOME": home, "DATABASE_URL": url}
    command = [sys.executable, CHECKOUT / "manage.py", "migrate", "--verbosity", "0"]
    subprocess.run(command, env=environment, check=True)


def copy_sqlite_template(to):
    template = TEMPLATES / f"{_template_name()}.sqlite3"
    with _one_worker_at_a_time():
        if not template.exists():
            with TemporaryDirectory(dir=TEMPLATES) as home:
                _migrate(home)
                Path(home, "bidwhist.sqlite3").replace(template)
    shutil.copy(template, to)


@contextmanager
def postgres_database(*, migrated):
    """The URL of a new database on the suite's server. It is dropped afterward."""
    name = f"whist_test_{secrets.token_hex(6)}"
    with _one_worker_at_a_time():
        on_postgres(
            POSTGRES, f"CREATE DATABASE {name} TEMPLATE {_postgres_template() if migrated else 'template0'}"
        )
    try:
        yield _url_of(name)
    finally:
        on_postgres(POSTGRES, f"DROP DATABASE {name} WITH (FORCE)")


def _postgres_template():
    name = _template_name()
    if not on_postgres(POSTGRES, f"SELECT 1 FROM pg_database WHERE datname = '{name}'"):
        draft = f"whist_test_{secrets.token_hex(6)}"
        on_postgres(POSTGRES, f"CREATE DATABASE {draft}")
        with TemporaryDirectory() as home:
            _migrate(home, _url_of(draft))
        on_postgres(POSTGRES, f"ALTER DATABASE {draft} RENAME TO {name}")
    return name


def _url_of(name):
    return urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()


def on_postgres(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as database:
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else []


def on_sqlite(path, statement):
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
        return database.execute(statement).fetchall()
