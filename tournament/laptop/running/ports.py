"""Which port a data folder is being served on. The system gives a claim back if the program dies holding it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks

USUAL = 8000


@contextmanager
def claimed(home: Path, port: int) -> Iterator[bool]:
    """Yields whether the port was ours to claim."""
    with (home / f"port-{port}.lock").open("ab") as file:
        yield bool(not port or locks.lock(file, locks.LOCK_EX | locks.LOCK_NB))


def served(home: Path) -> int | None:
    for path in sorted(home.glob("port-*.lock")):
        if (number := path.stem.removeprefix("port-")).isdecimal():
            with claimed(home, int(number)) as was_free:
                if not was_free:
                    return int(number)
    return None


def url_at(port: int) -> str:
    return f"http://127.0.0.1:{port}/"
