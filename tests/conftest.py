import io
import os
from dataclasses import dataclass
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from hypothesis import HealthCheck, settings

from tests import factories

# Playwright keeps an event loop in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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
