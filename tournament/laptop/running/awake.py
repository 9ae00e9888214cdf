"""Keeping the laptop from sleeping while it is in use. A page's wake lock needs HTTPS and a tab in view; this does not."""

import time
from collections.abc import Callable
from contextlib import ExitStack

# Longer than any round. A program with no window is easily left running, and must not keep the screen on all week.
IDLE_SECONDS = 4 * 60 * 60


class Wakefulness:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.was_refused = False  # by the system, when it was last asked
        self._clock = clock
        self._used = clock()
        self._hold: ExitStack | None = None

    def note_use(self) -> None:
        self._used = self._clock()

    def keep_watch(self) -> None:
        """Asks or lets go, as is due, always on one thread. The screen stays on too, as the projector may be on it."""
        from wakepy import keep

        if self._clock() - self._used > IDLE_SECONDS:
            self.let_go()
        elif self._hold is None:
            self._hold = ExitStack()
            self.was_refused = not self._hold.enter_context(keep.presenting(on_fail="pass")).active

    def let_go(self) -> None:
        if self._hold:
            self._hold.close()
        self._hold = None


wakefulness = Wakefulness()
