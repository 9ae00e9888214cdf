"""A knockout as plain values, for the draw page, the public page and the bracket PDF."""

from dataclasses import dataclass

from tournament.formats.pairing.values import BYE
from tournament.models import Level, Match
from tournament.subjects.draws.drawn import Drawn, DrawnRound, Line
from tournament.subjects.draws.formats import Format, planned_rounds

ROUND_NAMES = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}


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


def knockout_tree(level: Level, with_results: bool) -> list[TreeRound]:
    """Every round, drawn or still to come; none if the level is no knockout or has no draw.

    Without results it holds no points and marks no winner: just who is drawn against whom.
    """
    drawn = Drawn(level)
    if level.format != Format.KNOCKOUT or not drawn.rounds:
        return []
    sheets = Match.objects.of_level(level).exclude(sheet=None)
    rows = (
        sheets.values_list("id", "sheet__points_a", "sheet__points_b", "sheet__forfeit")
        if with_results
        else []
    )
    scores = {pk: None if forfeit else (a, b) for pk, a, b, forfeit in rows}
    width = 1 << max((line.slot for line in drawn.rounds[0].lines), default=0).bit_length()
    tree = []
    for number in range(1, max(planned_rounds(drawn), len(drawn.rounds)) + 1):
        lines = _by_slot(drawn.round(number))
        slots = range(max(width >> (number - 1), max(lines, default=0) + 1))
        matches = [
            _match(drawn, lines[n], scores, with_results) if n in lines else TreeMatch(n) for n in slots
        ]
        tree.append(TreeRound(number, ROUND_NAMES.get(len(matches), f"Round {number}"), matches))
    return tree


def _by_slot(drawn: DrawnRound | None) -> dict[int, Line]:
    return {line.slot: line for line in drawn.lines} if drawn else {}


def _match(
    drawn: Drawn, line: Line, scores: dict[int, tuple[int, int] | None], with_results: bool
) -> TreeMatch:
    points = scores.get(line.id) if line.is_in else None
    teams = [
        TreeTeam(
            team,
            drawn.teams[team].name,
            drawn.seeds.get(team),
            points[side] if points else None,
            won=with_results and team == line.winner,
        )
        if team != BYE
        else None
        for side, team in enumerate(line.table.pair)
    ]
    forfeit = line.is_in and line.id in scores and not points
    return TreeMatch(line.slot, line.table.number, teams[0], teams[1], forfeit)
