"""Reading one cell of a sheet, as people write it. Any text gives a value or a clear error."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from scoring.text.problems import Fault
from scoring.text.sides import SIDES, Side, joined, say

_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
_WHOLE_NUMBER = re.compile(r"([+-]?) ?0*([0-9]{1,12})(?:\.0)?")


def plain(text: str) -> str:
    """Lower case, single spaces and ordinary dashes, so that spellings can be compared."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_DASHES).lower().split())


def quoted(text: str) -> str:
    """What was written, short and printable enough to go into a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text.strip()[:31])
    return f'"{shown[:30]}…"' if len(shown) > 30 else f'"{shown}"'


def one_of(words: Iterable[str]) -> str:
    *first, last = words
    return say("{} or {}", joined(first, ", "), last) if first else last


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def whole_number(text: str) -> int | None:
    """The whole number written, or None. `4.0` is a spreadsheet's 4, but `4.000` may be four thousand."""
    found = _WHOLE_NUMBER.fullmatch(plain(text))
    return int(found[1] + found[2]) if found else None


def read_number(
    field: str, label: str, text: str, lowest: int, highest: int, side: Side | None = None
) -> int:
    number = whole_number(text)
    if number is None or not lowest <= number <= highest:
        allowed = f"a whole number from {lowest:,} to {highest:,}"
        raise Fault(
            "not-a-number",
            field,
            say("{} must be {}, not {}.", label, allowed, quoted(text)),
            side=side,
            unfinished=lowest < 0 and plain(text) == "-",
        )
    return number


def read_side(field: str, label: str, text: str) -> Side:
    for side in SIDES:
        if plain(text).removeprefix("team ") == side.lower():
            return side
    raise Fault("not-a-side", field, f"{label} must be A or B, not {quoted(text)}.")


def squeezed(text: str) -> str:
    return re.sub(r"[ _.-]", "", plain(text))


def read_choice(
    field: str,
    label: str,
    text: str,
    choices: Iterable[str],
    spellings: Mapping[str, str] | None = None,
) -> str:
    """A choice, another spelling of it, or any beginning that fits only one choice."""
    values = list(choices)
    known = {squeezed(value): value for value in values} | dict(spellings or {})
    written = squeezed(text)
    if written in known:
        return known[written]
    begun = [value for value in values if written and squeezed(value).startswith(written)]
    if len(begun) == 1:
        return begun[0]
    message = f"{label} must be {one_of(begun or values)}, not {quoted(text)}."
    raise Fault("not-a-choice", field, message, unfinished=bool(begun))
