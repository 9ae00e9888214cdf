"""An uploaded backup, while the owner looks at what it holds. Only the latest is kept."""

import secrets
import shutil
from pathlib import Path
from typing import IO

from django.conf import settings

from tournament.laptop.backups.archive import SUFFIX
from tournament.laptop.storage.files import whole_file

_PREFIX = "uploaded-"


def hold(file: IO[bytes]) -> str:
    """Returns a name that no other upload gets, so that a page left open cannot restore a different file."""
    forget()
    path = settings.HOME / f"{_PREFIX}{secrets.token_hex(8)}{SUFFIX}"
    file.seek(0)
    with whole_file(path) as copy:
        shutil.copyfileobj(file, copy)
    return path.name


def held(name: str) -> Path | None:
    return next((path for path in _all() if path.name == name), None)


def forget() -> None:
    for path in _all():
        path.unlink(missing_ok=True)


def _all() -> list[Path]:
    return list(settings.HOME.glob(f"{_PREFIX}{'[0-9a-f]' * 16}{SUFFIX}"))
