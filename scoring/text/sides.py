"""The two sides of a sheet, and sentences that know where they name one."""

from collections.abc import Iterable, Mapping
from typing import Literal

Side = Literal["A", "B"]
SIDES: tuple[Side, Side] = ("A", "B")


def other(side: Side) -> Side:
    return "B" if side == "A" else "A"


class Words(str):
    """Text that calls the sides A and B, and keeps its parts so that a screen can call them something else."""

    template: str
    values: tuple[object, ...]


def say(template: str, *values: object) -> Words:
    """Builds a sentence. `{A}` and `{B}` stand for the sides, and each `{}` for a value, as a user's text must be."""
    words = Words(template.format(*values, A="A", B="B"))
    words.template, words.values = template, values
    return words


WHO: Mapping[Side, Words] = {"A": say("{A}"), "B": say("{B}")}


def joined(parts: Iterable[str], between: str) -> Words:
    """Like `between.join(parts)`, but the sides in them can still be named."""
    values = tuple(parts)
    return say(between.join("{}" for _ in values), *values)


def naming(text: object, names: Mapping[Side, str]) -> str:
    """The same sentence with these names for the sides. Any other text is returned as it is."""
    if not isinstance(text, Words):
        return str(text)
    return text.template.format(*(naming(value, names) for value in text.values), A=names["A"], B=names["B"])
