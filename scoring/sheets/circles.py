"""The circles of a sheet that a camera reads: which a game has, and what can be seen in one."""

from enum import StrEnum
from typing import NamedTuple

from scoring.rules.rule_book import Rules
from scoring.text.sides import SIDES


class Circle(NamedTuple):
    hand: int | None  # from 1, with the tie-break after the last; None for those of the whole sheet
    column: str
    value: str


class Ink(StrEnum):
    """Every one but the first two is unsure."""

    EMPTY = "empty"
    MADE = "made"
    FAINT = "faint"  # too light or too small to be sure of
    STRUCK = "struck"  # marked, and then crossed out
    COVERED = "covered"  # under a thumb, in a glare or out of the picture


Columns = dict[str, tuple[str, ...]]

SHEET_COLUMNS: Columns = {"time": ("yes",), "winner": SIDES, "signed": SIDES}
BID_COLUMNS = ("number", "kind")  # together they are a hand's bid; any other column is the cell of its name


def hand_columns(rules: Rules) -> Columns:
    """The values in each column of a hand. There are none unless the game is a Bid Whist: its bid has a number."""
    if not any(field.key == "bid" and (field.parts or field.kind == "number") for field in rules.fields):
        return {}
    columns: Columns = {}
    for field in rules.fields:
        if field.parts:
            halves = zip(*(parts for _, parts in field.parts), strict=True)
            columns.update(zip(BID_COLUMNS, (tuple(dict.fromkeys(each)) for each in halves), strict=True))
        elif not field.optional:
            columns["number" if field.key == "bid" else field.key] = tuple(dict(field.choices))
    return columns
