"""Makes the data folder and brings its database up to this release."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection

from tournament import RELEASE
from tournament.base.errors import Refused
from tournament.laptop.backups import folders, places
from tournament.laptop.backups.automatic import back_up
from tournament.laptop.backups.keeping import logger
from tournament.laptop.storage import schema
from tournament.laptop.storage.files import read_text, write_text
from tournament.laptop.storage.trouble import storage_trouble

POSTGRES_LOCK = 0x62696477  # any number of our own


def prepare_home(*, migrate: bool = True, restoring: bool = False) -> None:
    """Makes the data folder and migrates it, in two queries if nothing is due. Safe in several programs at once."""
    try:
        settings.HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _one_at_a_time():
            _keep_secret_key()
            if migrate:
                _migrate(restoring=restoring)
    except OSError as error:
        words = storage_trouble(error) or f"{error.strerror}. Set BIDWHIST_HOME to a folder of your own."
        raise Refused(f"The data folder {settings.HOME} cannot be used. {words}") from error


def _keep_secret_key() -> None:
    """Another program starting at the same moment may have kept its own first; then that is the one."""
    if settings.SECRET_KEY_GIVEN:
        return
    path = settings.HOME / "secret_key"
    if kept := read_text(path):
        settings.SECRET_KEY = kept
    else:
        write_text(path, settings.SECRET_KEY)


def _migrate(*, restoring: bool) -> None:
    applied = schema.applied(connection)
    if schema.is_newer(applied):
        raise Refused(
            f"This data was saved by a newer release of Bid Whist Director than this one, {RELEASE}, so it has been "
            "left alone. Use the newest release."
        )
    if schema.known() <= applied:
        return
    if any(app == "tournament" for app, _ in applied):
        back_up("before an upgrade")
    elif not restoring and (kept := folders.kept_in(places.own_folder())):
        logger.warning(
            "The database is missing or empty, so a new one is being made. "
            "To continue from the newest backup instead, run `restore` with %s",
            kept[0].path,
        )
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """The system gives either lock back if the program dies holding it."""
    with (settings.HOME / "start.lock").open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        if connection.vendor != "postgresql":
            yield
            return
        with connection.cursor() as cursor:  # servers on other machines have other folders
            cursor.execute("SELECT pg_advisory_lock(%s)", [POSTGRES_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [POSTGRES_LOCK])
