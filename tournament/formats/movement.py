"""The card that lies on a table and says where its teams go next."""

from collections.abc import Sequence
from typing import NamedTuple


class Visit(NamedTuple):
    """Who sits at a table in one round, in words."""

    round: int
    a: str
    b: str


class MovementCard(NamedTuple):
    table: int
    moves: Sequence[str]  # short sentences for the largest type, such as "Losers stay."
    note: str = ""
    visits: Sequence[Visit] = ()
