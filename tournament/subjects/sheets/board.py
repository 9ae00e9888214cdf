"""Which tables of a level are in, missing or disputed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tournament.models import Level, Match, Scan


class Tile(NamedTuple):
    table: int
    number: int
    state: str  # "in", "missing", "disputed", or "marked": in, but accepted as written or unsigned
    has_picture: bool = False  # one that waits at the camera desk


@dataclass
class RoundBoard:
    number: int
    name: str
    begun: bool
    tiles: list[Tile] = field(default_factory=list)

    @property
    def count_in(self) -> int:
        return sum(tile.state in ("in", "marked") for tile in self.tiles)

    @property
    def count_disputed(self) -> int:
        return sum(tile.state == "disputed" for tile in self.tiles)

    @property
    def count_missing(self) -> int:
        return sum(tile.state == "missing" for tile in self.tiles)


def board(level: Level) -> list[RoundBoard]:
    rounds = {each.pk: RoundBoard(each.number, str(each), each.begun) for each in level.rounds.all()}
    tables = Match.objects.filter(round__in=list(rounds)).at_tables().order_by("table")
    pictured = set(Scan.objects.waiting().filter(event=level.event_id).values_list("number", flat=True))
    for round_id, table, number, dispute, as_written, signed, forfeit in tables.values_list(
        "round_id",
        "table",
        "number",
        "sheet__dispute",
        "sheet__as_written",
        "sheet__signed",
        "sheet__forfeit",
    ):
        marked = as_written or not (signed or forfeit)
        state = "missing" if dispute is None else "disputed" if dispute else "marked" if marked else "in"
        rounds[round_id].tiles.append(Tile(table or 0, number or 0, state, number in pictured))
    return list(rounds.values())


def count_out(level: Level) -> tuple[int, int]:
    """How many of the level's sheets are missing, and how many are disputed."""
    sheets = list(Match.objects.of_level(level).not_in().values_list("sheet", flat=True))
    missing = sum(sheet is None for sheet in sheets)
    return missing, len(sheets) - missing
