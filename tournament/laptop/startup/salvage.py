"""Clearing the way for a restore when the database's own file is damaged."""

import gc
from pathlib import Path

from django.db import DatabaseError, connection
from django.utils import timezone

from tournament.laptop.storage import schema
from tournament.laptop.storage.trouble import DAMAGED, storage_trouble


def set_aside_if_damaged() -> Path | None:
    """A damaged file cannot be backed up, so it is kept as it is under another name."""
    if not is_damaged():
        return None
    live = Path(connection.settings_dict["NAME"])
    connection.close()
    gc.collect()  # Django drops a connection that failed to open without closing it, and Windows renames no open file
    aside = live.with_name(f"damaged-{timezone.now():%Y%m%dT%H%M%SZ}.sqlite3")
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{live}{ending}")).exists():
            part.rename(f"{aside}{ending}")
    return aside


def is_damaged() -> bool:
    if connection.vendor != "sqlite" or not Path(connection.settings_dict["NAME"]).is_file():
        return False
    try:
        return not schema.is_sound(connection)
    except DatabaseError as error:
        if storage_trouble(error) != DAMAGED:
            raise
        return True
