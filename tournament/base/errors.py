"""The two ways a request can be turned down. Both carry words for the director, never a traceback."""


class Refused(Exception):
    """The rules or the data do not allow this. A page shows the reasons; a command exits 1."""

    def __init__(self, *reasons: str) -> None:
        super().__init__("\n".join(reasons))
        self.reasons = reasons


class Unreadable(Refused):
    """A file cannot be read at all, or a call makes no sense. A command exits 2."""
