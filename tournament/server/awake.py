"""Keeping the laptop from sleeping while it serves. A page's wake lock needs HTTPS and a tab in view; this does not."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def kept_awake() -> Iterator[bool]:
    """Yields whether the system agreed. The screen stays on too, as the projector may be on it."""
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        yield bool(mode.active)
