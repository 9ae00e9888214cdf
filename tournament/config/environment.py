"""Reading the settings that come from the environment, with clear words for a wrong one."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured


def public_url(text: str) -> str:
    """BIDWHIST_URL as an origin, or "" on a laptop."""
    if not text:
        return ""
    try:
        url = urlsplit(text.lower())
        is_right = url.scheme == "https" and url.hostname and url.port != 0 and url.path in ("", "/")
    except ValueError:
        is_right = False
    if not is_right:
        raise ImproperlyConfigured(f"BIDWHIST_URL must be like https://whist.example.org, not {text!r}.")
    return f"https://{url.netloc}"


def database(url: str, home: Path) -> dict[str, Any]:
    return _postgres(url) if url else _sqlite(home / "bidwhist.sqlite3")


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Taking the write lock at BEGIN makes a second writer wait its turn instead of failing midway.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            # A commit returns only once it is on the disk. A Mac needs `fullfsync` to mean it.
            # With `secure_delete`, an erased name is not left in the file.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            " PRAGMA secure_delete=ON;",
        },
    }


def _postgres(url: str) -> dict[str, Any]:
    try:
        if not url.startswith(("postgres://", "postgresql://")):
            raise ValueError
        config = environ.Env.db_url_config(url)
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must be like postgres://user:password@host/name. Unset it to use this computer's own."
        ) from None
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            "DATABASE_URL is set, but psycopg is missing: pip install 'psycopg[binary]'"
        )
    return {**config, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
