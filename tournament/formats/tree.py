"""A bracket of matches as plain values, for the draw page, the public page and the bracket PDF."""

from dataclasses import dataclass

from tournament.formats.draw import Draw, Line
from tournament.formats.pairing.values import BYE

ROUND_NAMES = {1: "Final", 2: "Semifinals", 4: "Quarterfinals"}


@dataclass(frozen=True)
class TreeTeam:
    number: int
    name: str
    seed: int | None
    points: int | None = None  # only with results, and never for a forfeit
    won: bool = False


@dataclass(frozen=True)
class TreeMatch:
    """Both teams are None until it is drawn; a bye has no team B."""

    slot: int
    table: int | None = None
    a: TreeTeam | None = None
    b: TreeTeam | None = None
    forfeit: bool = False

    @property
    def is_bye(self) -> bool:
        return self.a is not None and self.b is None

    @property
    def sides(self) -> tuple[TreeTeam | None, TreeTeam | None]:
        return self.a, self.b


@dataclass(frozen=True)
class TreeRound:
    """Matches 2n and 2n + 1 feed match n of the next round."""

    number: int
    name: str
    matches: list[TreeMatch]


def tree_round(draw: Draw, number: int, width: int, with_results: bool) -> TreeRound:
    """One round of at least `width` slots, of which those not drawn yet are empty."""
    drawn = draw.round(number)
    lines = {line.slot: line for line in drawn.lines} if drawn else {}
    matches = [
        _match(draw, lines[slot], with_results) if slot in lines else TreeMatch(slot)
        for slot in range(max(width, max(lines, default=0) + 1))
    ]
    return TreeRound(number, ROUND_NAMES.get(len(matches), f"Round {number}"), matches)


def _match(draw: Draw, line: Line, with_results: bool) -> TreeMatch:
    result = line.result
    shown = with_results and result.is_in
    points = (result.points_a, result.points_b) if shown and not result.forfeit else (None, None)
    a, b = (
        TreeTeam(
            team, draw.teams[team].name, draw.seeds.get(team), scored, with_results and team == line.winner
        )
        if team != BYE
        else None
        for team, scored in zip(line.table.pair, points, strict=True)
    )
    return TreeMatch(line.slot, line.table.number, a, b, forfeit=shown and bool(result.forfeit))
