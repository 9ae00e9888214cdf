"""Backups that take themselves. One that fails is reported, and never stops the day's work."""

import atexit
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from django.conf import settings
from django.db import connection, transaction

from tournament.laptop.backups import folders, keeping
from tournament.laptop.backups.archive import Snapshot

SOON = 1.0  # seconds from a change to its backup, on a quiet day
APART = 10.0  # the least seconds between backups of routine changes
REST = 20  # and so many times as long as the last one took, so that years of data never slow the desk

helper = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backup")  # Python waits for it on the way out
_is_off = ContextVar("no_backups", default=False)


@contextmanager
def no_backups() -> Iterator[None]:
    """Nothing that this thread does inside the block asks for a backup. It is for previews."""
    token = _is_off.set(True)
    try:
        yield
    finally:
        _is_off.reset(token)


def back_up_changes() -> None:
    """Keeps the change being made, within seconds of its commit. Changes that come close together share one."""
    if _is_on():
        transaction.on_commit(_owed.add, robust=True)


def back_up_soon(reason: str) -> None:
    """Keeps the change being made under a name of its own, as soon as it is committed, while the desk goes on."""
    if _is_on():
        transaction.on_commit(lambda: _owed.add_named(reason), robust=True)


def back_up_before(reason: str) -> None:
    """Keeps what is committed now. `reason` follows the word "before", as in "posting the First set".

    Inside a transaction, no other writer waits for it. The data as it was is copied once the change is
    committed, and not at all if it is not. A transaction gets one such backup, named by its first call.
    """
    if not _is_on():
        return
    if not connection.in_atomic_block:
        back_up(f"before {reason}")
    elif not any(isinstance(waiting[1], _Before) for waiting in connection.run_on_commit):
        with keeping.failure_noted():
            transaction.on_commit(_Before(f"before {reason}"), robust=True)


def back_up(reason: str) -> None:
    """Keeps what is committed now, and returns when that is done."""
    if _is_on():
        with keeping.failure_noted():
            keeping.keep(reason)


def finish() -> None:
    """Takes any backup that is still owed, and waits for those under way."""
    helper.submit(_owed.pay).result()


def _is_on() -> bool:
    return settings.AUTOMATIC_BACKUPS and not _is_off.get()


class _Before:
    def __init__(self, reason: str) -> None:
        self.reason, self.snapshot = reason, Snapshot()

    def __call__(self) -> None:
        helper.submit(self._keep)

    def _keep(self) -> None:
        with keeping.failure_noted(), self.snapshot:
            keeping.keep(self.reason, self.snapshot)
        _owed.add()  # the newest backup must be the one to continue from, and this one is already behind


class _Owed:
    """The one backup that is due for everything committed since the last."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._reason = ""
        self._timer: threading.Timer | None = None
        self._not_before = 0.0

    def add(self) -> None:
        with self._lock:
            if not self._reason:
                self._reason = folders.ROUTINE
                self._wait(SOON)

    def add_named(self, reason: str) -> None:
        with self._lock:
            self._reason = reason
        helper.submit(self.pay)

    def pay(self) -> None:
        with self._lock:
            reason, self._reason = self._reason, ""  # first, so that a change made meanwhile is owed another
            if self._timer:
                self._timer.cancel()
        if reason:
            began = time.monotonic()
            back_up(reason)
            ended = time.monotonic()
            self._not_before = ended + max(APART, REST * (ended - began))

    def _wait(self, seconds: float) -> None:
        self._timer = threading.Timer(seconds, self._ring)
        self._timer.daemon = True
        with suppress(RuntimeError):  # Python is on its way out, and pays below
            self._timer.start()

    def _ring(self) -> None:
        with suppress(RuntimeError):  # likewise
            helper.submit(self._pay_if_rested)

    def _pay_if_rested(self) -> None:
        with self._lock:
            if self._reason == folders.ROUTINE and (left := self._not_before - time.monotonic()) > 0:
                self._wait(left)
                return
        self.pay()


_owed = _Owed()
atexit.register(_owed.pay)  # a command, or a server that is stopped, does not wait for the timer
