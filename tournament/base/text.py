"""Typed text, made fit to store."""

import re
import unicodedata

from tournament.base import limits
from tournament.base.errors import Refused


def tidy_text(text: str, what: str, *, most: int = limits.REASON_LENGTH, needed: bool = True) -> str:
    """A typed reason or name on one line, or a refusal that says what is wrong with it."""
    text = " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in text).split())
    if needed and not text:
        raise Refused(f"Give {what}.")
    if len(text) > most:
        raise Refused(f"Shorten {what} to {most} letters or fewer; it has {len(text)}.")
    return text


_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def one_line(text: str) -> str:
    """Text as it is stored: composed accents, single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def whole_number(text: str | None) -> int | None:
    """A number from an address or a hidden field, or None for anything else."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) <= 9 else None


# Letters with a stroke have no accent to take off.
_STROKES = str.maketrans({"đ": "d", "ł": "l", "ø": "o", "ħ": "h", "æ": "ae", "œ": "oe"})


def alphabetical(name: str) -> str:
    """Where a reader would look: whatever the case, accents and opening punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_STROKES)
    return "".join(letter for letter in letters if letter.isalnum() or letter == " ").strip()
