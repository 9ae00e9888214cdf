"""What a format answers when it seats rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tournament.formats.draw import Draw
from tournament.formats.pairing.seating import give_tables
from tournament.formats.pairing.values import Pair, Table


class Seating(NamedTuple):
    """All that one round is to hold. Only a format with links gives its pairs `slots`."""

    round: int
    tables: Sequence[Table]
    slots: Mapping[int, Pair] = {}
    championship: bool = False


@dataclass(frozen=True)
class Redraw:
    """Rounds to store, each in the place of any round of that number."""

    seatings: list[Seating] = field(default_factory=list)
    drop_after: int | None = None  # the rounds after this one no longer stand
    words: str = ""  # for the log, when the format made the change unasked


def seating_of(draw: Draw, number: int, slots: Mapping[int, Pair], *, championship: bool = False) -> Seating:
    """Tables for a round's pairs, by slot. A pair that is already in that round keeps its table."""
    before = draw.round(number)
    tables = give_tables(list(slots.values()), draw.homes(draw.all_rounds), before.tables if before else ())
    return Seating(number, tables, slots, championship)
