import gc
import io
import os
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models.signals import post_migrate
from django.utils import timezone
from hypothesis import HealthCheck, is_hypothesis_test, settings

from tests import factories
from tests.databases import POSTGRES, copy_sqlite_template, postgres_database
from tests.running.program import installed

# Playwright keeps an event loop in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# These drive a browser, start the real program, visit every route, or read PDFs and workbooks back.
SLOW_FOLDERS = ("browser", "running", "releases", "access", "printing", "results")


def pytest_collection_modifyitems(items):
    for item in items:
        is_property = is_hypothesis_test(item.function)
        is_slow = is_property or item.path.parent.name in SLOW_FOLDERS or item.get_closest_marker("slow")
        item.add_marker("slow" if is_slow else "quick")
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if item.get_closest_marker("django_db") or {"db", "transactional_db", "install"} & {
            *item.fixturenames
        }:
            item.add_marker("database")


def pytest_xdist_auto_num_workers(config):
    """One more than there are cores, since a browser test spends much of its time waiting for a poll."""
    return min((os.cpu_count() or 1) + (config.option.markexpr != "quick"), 8)


def pytest_collection_finish():
    """What is loaded by now lasts for the whole run, and searching it for garbage would take a tenth of the time."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker, tmp_path_factory):
    """In place of pytest-django's, which would migrate a database for each worker."""
    # Nothing here uses permissions, which Django would make again each time that a test's rows are flushed.
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    with ExitStack() as stack:
        if POSTGRES:
            name = stack.enter_context(postgres_database(migrated=True)).rpartition("/")[2]
        else:  # a file, so that the browser tests' server has connections of its own, as it does in a hall
            name = str(tmp_path_factory.mktemp("database") / "tests.sqlite3")
            copy_sqlite_template(name)
        connection.settings_dict["NAME"] = name
        yield
        with django_db_blocker.unblock():
            connection.close()


@pytest.fixture
def install(tmp_path, django_db_blocker):
    """Makes installations in scratch folders, which last until the test ends."""
    with ExitStack() as stack, django_db_blocker.unblock():
        yield lambda name="home", **options: stack.enter_context(installed(tmp_path / name, **options))


@pytest.fixture
def owner(db):
    return factories.UserFactory(username="director", first_name="Director", is_superuser=True, is_staff=True)


@pytest.fixture
def director(client, owner):
    """A client signed in as the installation's owner."""
    client.force_login(owner)
    return client


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def command(db):
    """Runs one of our commands in this process, and gives its exit status and what it printed."""

    def run(*arguments):
        out, err = io.StringIO(), io.StringIO()
        try:
            call_command(*map(str, arguments), stdout=out, stderr=err)
        except CommandError as error:
            return Ran(error.returncode, out.getvalue(), err.getvalue() + str(error))
        return Ran(0, out.getvalue(), err.getvalue())

    return run


class ServerTime:
    def __init__(self):
        self.now = timezone.now().replace(microsecond=0)

    def passes(self, **length):
        self.now += timedelta(**length)


@pytest.fixture
def server_time(monkeypatch):
    """The server's clock, which stands still until a test says that time passes."""
    time = ServerTime()
    monkeypatch.setattr(timezone, "now", lambda: time.now)
    return time
