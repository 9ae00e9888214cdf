"""Tells a fault of the disk or the database from a fault of ours, and puts it in a director's words."""

import errno
import sqlite3

from django.db import OperationalError

from tournament.base.edition import IS_DOWNLOAD

FULL = "The disk is full, so nothing was saved. Free some space (empty the trash) and try again."
READ_ONLY = (
    "The program may not write to its folder, so nothing was saved. "
    "Make the folder writable (a memory card may have a lock switch) and try again."
)
FAILING = (
    "The disk did not take the change, so nothing was saved. "
    "It may be full or unplugged: free some space or plug it in, and try again."
)
BUSY = "Another program is holding the database, so nothing was saved. Close that program and try again."
DAMAGED = "The database is damaged. To go back to the newest backup, " + (
    "double-click Repair in the program's folder, or find it in the Start menu."
    if IS_DOWNLOAD
    else "stop the program and run its command `repair`."
)
UNREACHABLE = (
    "The database server is not answering or does not take the login, so nothing was saved. "
    "Check it and DATABASE_URL, and try again."
)

BY_ERRNO = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EFBIG: FULL,
    errno.EROFS: READ_ONLY,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EIO: FAILING,
}
BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_IOERR: FAILING,
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
BY_POSTGRES_STATE = {
    "53100": FULL,
    "25006": READ_ONLY,
    "58030": FAILING,
    "57P01": UNREACHABLE,
    "57P03": UNREACHABLE,
}


def storage_trouble(error: BaseException | None) -> str | None:
    """Plain words if the storage caused this error, at any depth; None if it is something else."""
    while error is not None:
        if words := _words(error):
            return words
        error = error.__cause__ or error.__context__
    return None


def _words(error: BaseException) -> str | None:
    if isinstance(error, OSError):
        return BY_ERRNO.get(error.errno or 0)
    if isinstance(error, sqlite3.Error):
        return BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    if isinstance(error, OperationalError) and getattr(error.__cause__, "sqlstate", "") is None:
        return UNREACHABLE  # psycopg gives no state when there was no server to give one
    return BY_POSTGRES_STATE.get(getattr(error, "sqlstate", ""))
