"""An installation in a scratch folder, driven from outside as a script or a browser would."""

import csv
import io
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from django.conf import global_settings
from django.core.management import call_command
from django.db import connections
from django.db.utils import ConnectionHandler
from django.test import override_settings

from tests.databases import (
    CHECKOUT,
    POSTGRES,
    copy_sqlite_template,
    on_postgres,
    on_sqlite,
    postgres_database,
)
from tests.running.visitor import Visitor
from tournament.config.environment import database as database_settings

NAME, PASSWORD = "Pat", "seven no trump"


class Program:
    def __init__(self, home, database_url=""):
        self.home, self.database_url = Path(home), database_url
        self.environment = {
            **{
                key: value
                for key, value in os.environ.items()
                if not key.startswith(("BIDWHIST_", "DJANGO_", "PYTHONDONTWRITEBYTECODE"))
            },
            "BIDWHIST_HOME": str(home),
            "DATABASE_URL": database_url,
            "PYTHONIOENCODING": "utf-8",
        }

    def start(self, *arguments, environment=None, **options):
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        command = [sys.executable, CHECKOUT / "manage.py", *map(str, arguments)]
        return subprocess.Popen(
            command, env={**self.environment, **(environment or {})}, encoding="utf-8", **options
        )

    def run(self, *arguments, status=0, typed="", **options):
        with self.start(*arguments, **options) as process:
            out, said = process.communicate(typed, timeout=300)
        assert "Traceback" not in said, said
        assert process.returncode == status, f"{arguments} gave {process.returncode}: {said}"
        return subprocess.CompletedProcess(arguments, process.returncode, out, said)

    def call(self, *arguments, typed=""):
        """What a command prints, for one that only sets the scene or looks at it. `run` is for the one on trial."""
        return self.run(*arguments, typed=typed).stdout

    def export(self, slug, what, *options):
        return list(csv.DictReader(io.StringIO(self.call("export", slug, what, *options))))

    def make_login(self):
        self.call("reset_password", NAME, typed=PASSWORD)

    def make_event(self, slug, teams, *options):
        """Made-up teams, with the first level drawn."""
        roster = self.home.with_name(f"{self.home.name}-teams.csv")
        roster.write_text("team\n" + "".join(f"Made-up {n}\n" for n in range(1, teams + 1)))
        self.call("new_event", slug, *options)
        self.call("import_teams", slug, roster)
        self.call("draw", slug, "--seed", 1)

    def sql(self, statement):
        if self.database_url:
            return on_postgres(self.database_url, statement)
        return on_sqlite(self.home / "bidwhist.sqlite3", statement)

    def faults(self):
        log = self.home / "errors.log"
        return log.read_text(encoding="utf-8") if log.exists() else ""

    @contextmanager
    def serving(self, *options, port=0, environment=None):
        with self.start(
            "serve", "--no-browser", "--port", port, *options, environment=environment
        ) as process:
            try:
                yield Server(process)
            finally:
                process.kill()


class ProgramInTests(Program):
    """Under pytest Django is already loaded, so `call` need not start a process."""

    @contextmanager
    def in_this_process(self):
        """Django, here, works on this installation's folder and database. It saves starting a process."""
        database = ConnectionHandler({"default": database_settings(self.database_url, self.home)})["default"]
        usual, connections["default"] = connections["default"], database
        hashers = (
            global_settings.PASSWORD_HASHERS
        )  # the real server must be able to check a password set here
        try:
            with override_settings(HOME=self.home, PASSWORD_HASHERS=hashers):
                yield
        finally:
            connections["default"] = usual
            database.close()

    def call(self, *arguments, typed=""):
        out = io.StringIO()
        with self.in_this_process(), patch("sys.stdin", io.StringIO(typed)):
            call_command(*map(str, arguments), stdout=out, stderr=io.StringIO())
        return out.getvalue()


class Server:
    def __init__(self, process):
        self.process = process
        greeting = process.stderr.readline()
        address = re.search(r"running at http://127\.0\.0\.1:(\d+)/", greeting)
        assert address, greeting + process.stderr.read()
        self.port = int(address[1])
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=process.stderr.read, daemon=True).start()  # a full pipe would stall it

    def visitor(self, **options):
        return Visitor(self.port, **options)

    def director(self, **options):
        return signed_in(self.visitor(**options))


def signed_in(visitor, password=PASSWORD):
    visitor.get("/login/")
    assert visitor.post("/login/", {"username": NAME, "password": password}).status == 302
    return visitor


@contextmanager
def installed(home, *, postgres=bool(POSTGRES), migrated=True):
    """On the kind of database that the suite is being run on, unless told otherwise."""
    if postgres:
        with postgres_database(migrated=migrated) as url:
            yield ProgramInTests(home, url)
        return
    if migrated:
        home.mkdir()
        copy_sqlite_template(home / "bidwhist.sqlite3")
    yield ProgramInTests(home)
