"""An installation in a scratch folder, driven from outside as a script or a browser would."""

import csv
import io
import os
import re
import secrets
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.running.visitor import Visitor

CHECKOUT = Path(__file__).resolve().parents[2]
POSTGRES = os.environ.get("DATABASE_URL", "")
NAME, PASSWORD = "Pat", "seven no trump"


class Program:
    def __init__(self, home, database_url=""):
        self.home, self.database_url = Path(home), database_url
        self.environment = {
            **{
                key: value
                for key, value in os.environ.items()
                if not key.startswith(("BIDWHIST_", "DJANGO_"))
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

    def export(self, slug, what, *options):
        return list(
            csv.DictReader(io.StringIO(self.run("export", slug, what, *options).stdout.lstrip("\ufeff")))
        )

    def make_login(self):
        self.run("reset_password", NAME, typed=PASSWORD)

    def make_event(self, slug, teams, *options):
        """Made-up teams, with the first level drawn."""
        roster = self.home.with_name(f"{self.home.name}-teams.csv")
        roster.write_text("team\n" + "".join(f"Made-up {n}\n" for n in range(1, teams + 1)))
        self.run("new_event", slug, *options)
        self.run("import_teams", slug, roster)
        self.run("draw", slug, "--seed", 1)

    def sql(self, statement):
        if self.database_url:
            return _on_postgres(self.database_url, statement)
        with closing(
            sqlite3.connect(self.home / "bidwhist.sqlite3", timeout=30, isolation_level=None)
        ) as database:
            return database.execute(statement).fetchall()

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
        visitor = self.visitor(**options)
        visitor.get("/login/")
        assert visitor.post("/login/", {"username": NAME, "password": PASSWORD}).status == 302
        return visitor


@contextmanager
def installed(home, *, postgres=bool(POSTGRES)):
    """On the kind of database that the suite is being run on, unless told otherwise."""
    if not postgres:
        yield Program(home)
        return
    name = f"whist_test_{secrets.token_hex(6)}"
    _on_postgres(POSTGRES, f"CREATE DATABASE {name}")
    try:
        yield Program(home, urlsplit(POSTGRES)._replace(path=f"/{name}").geturl())
    finally:
        _on_postgres(POSTGRES, f"DROP DATABASE {name} WITH (FORCE)")


def _on_postgres(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as database:
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else []
