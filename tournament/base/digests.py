"""How a form or a note says what it saw, in a few letters."""

from hashlib import sha256


def digest(value: object) -> str:
    """The same for two values that print alike."""
    return sha256(repr(value).encode()).hexdigest()[:16]
