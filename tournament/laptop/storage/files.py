"""Writing a file so that it is there whole or not at all, even if the power goes."""

import errno
import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

ABANDONED_SECONDS = 24 * 60 * 60
# Not every kind of disk syncs a folder, and a virus scanner may be holding a new file. Neither is a failed write.
CANNOT_SYNC = (errno.EINVAL, errno.ENOTSUP, errno.EBADF, errno.EACCES)


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A file that only its owner can read. It takes the place of `path` once it is safely on the disk."""
    draft = path.with_name(f".bidwhist-{secrets.token_hex(6)}.part")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            yield file
            file.flush()
            _sync(file.fileno())
        draft.replace(path)
        _sync_name(path)
    finally:
        draft.unlink(missing_ok=True)


def _sync(descriptor: int) -> None:
    """On a Mac, fsync leaves the data in the drive's own cache. Some drives there do not take the stronger call."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_name(path: Path) -> None:
    """A rename is on the disk only once its folder is. Windows opens no folder, so there the file is synced again."""
    try:
        descriptor = (
            os.open(path, os.O_RDWR) if sys.platform == "win32" else os.open(path.parent, os.O_RDONLY)
        )
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in CANNOT_SYNC:
            raise


def sweep_drafts(folder: Path) -> None:
    """Deletes the files that a crash left half written."""
    for draft in folder.glob(".bidwhist-*.part"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                draft.unlink()


def write_text(path: Path, text: str) -> None:
    with whole_file(path) as file:
        file.write(text.encode())


def read_text(path: Path) -> str:
    """What a small file of ours says, or "" if there is none."""
    try:
        return path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError:
        return ""
