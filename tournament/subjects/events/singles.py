"""Which levels may follow which, when single players enter."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol

from tournament.base.errors import Refused
from tournament.formats import FORMATS


class Planned(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def size(self) -> int | None: ...
    @property
    def format(self) -> str: ...


def places_each(level: Planned, later: Planned) -> int:
    """The places in this level that one entrant of a later level takes: 2 where single players become teams."""
    return 2 if FORMATS[level.format].singles and not FORMATS[later.format].singles else 1


def check_singles(levels: Sequence[Planned]) -> None:
    for before, level in pairwise(levels):
        played_as = FORMATS[level.format]
        if played_as.singles and not FORMATS[before.format].singles:
            raise Refused(
                f"The {level.name} is a mixer, which is for people who enter alone, but the {before.name} "
                "before it is played by teams. Make that a mixer too, or give this one another format."
            )
        if played_as.singles and level.size is not None and level.size < played_as.fewest:
            raise Refused(f"Give the {level.name} {played_as.fewest} or more players, to fill a table.")
        if before.size and level.size and level.size <= before.size < level.size * places_each(before, level):
            raise Refused(
                f"The {level.name} has {level.size} teams, which take {2 * level.size} players, but the "
                f"{before.name} has only {before.size}. Give it {before.size // 2} teams or fewer."
            )
