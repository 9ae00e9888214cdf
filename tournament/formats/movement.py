"""How the room finds its next tables with no slip: by the card on each table, its sheet and the screens."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tournament.formats.draw import Draw
from tournament.formats.pairing.values import Table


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


class Movement:
    """The part of a `Format` that says where teams go next. After the last round there is no move."""

    #: Each table has a card that says where its teams go next.
    has_movement_cards = False
    #: A team goes on from the seat that it is in, so two that are swapped keep their new places afterward.
    seats_lead_on = False

    def movement(self, draw: Draw, number: int) -> str:
        """What the whole room does after this round, for the projector."""
        return ""

    def moves(self, draw: Draw, number: int, tables: Collection[int]) -> dict[int, Sequence[str]]:
        """Where the teams at each of these tables go after this round, for its sheet and its phones."""
        return {}

    def misplaced(self, draw: Draw, number: int) -> list[Table]:
        """This round's tables whose teams, by the result as it now stands, have each other's seats in the next."""
        return []

    def movement_cards(self, draw: Draw) -> list[MovementCard]:
        return []

    def tables_ahead(self, draw: Draw) -> range:
        """The tables at which the room plays on before the next round is drawn, on sheets with no names."""
        return range(0)
