"""A bracket of matches as plain values, from which paper, pages and the projector draw it."""

from dataclasses import dataclass
from typing import NamedTuple

from tournament.base.wording import after_number
from tournament.formats.draw import Draw, Line
from tournament.formats.pairing.values import BYE

ROUND_NAMES = {1: "Final", 2: "Semifinals", 4: "Quarterfinals"}
WINNERS, LOSERS, FINALS = "winners", "losers", "finals"  # a single knockout is all winners' side
SIDE_NAMES = {WINNERS: "Winners' side", LOSERS: "Losers' side", FINALS: "Final"}


@dataclass(frozen=True)
class TreeTeam:
    number: int
    name: str  # of two single players, with the second one's number
    seed: int | None
    points: int | None = None  # only with results, and never for a forfeit or a series
    won: bool = False
    games_won: int | None = None  # only in a series of which a game is in


class Feed(NamedTuple):
    """The match from which a seat is filled, by its TreeRound's number and its slot."""

    round: int
    slot: int
    loser: bool = False
    label: str = ""  # such as "Loser of match 5", where the matches are numbered


class TreeGame(NamedTuple):
    """One game of a series."""

    round: int  # as on its sheet
    winner: int | None = None  # a team's number
    points: tuple[int, int] | None = None  # team A's and team B's: only with results, and never for a forfeit
    forfeit: bool = False


@dataclass(frozen=True)
class TreeMatch:
    """A team is None until it is known, and one may be known before the other."""

    slot: int  # its row in its round, from 0
    table: int | None = None  # of its latest game
    a: TreeTeam | None = None
    b: TreeTeam | None = None
    forfeit: bool = False
    is_bye: bool = False  # team A goes on alone
    unused: bool = (
        False  # byes leave it unplayed whatever happens. It only holds its row, and no feed names it
    )
    number: int | None = None  # the "5" of "match 5"; only where losers go on
    feeds: tuple[Feed | None, Feed | None] = (None, None)
    loser_to: int | None = None  # the number of the match to which its loser drops
    games: tuple[TreeGame, ...] = ()  # only in a series
    in_play: bool = False  # its table has a sheet out
    note: str = ""  # such as "Game 2 of 3" or "If needed"

    @property
    def sides(self) -> tuple[TreeTeam | None, TreeTeam | None]:
        return self.a, self.b


@dataclass(frozen=True)
class TreeRound:
    """One column. A tree lists the winners' side, then any losers' side, then its finals.

    A column with half the rows of the one before it takes rows 2n and 2n + 1 into row n. One with as many takes row n.
    """

    number: int  # its place in the tree, from 1
    name: str
    matches: list[TreeMatch]
    side: str = WINNERS
    best_of: int = 1


def tree_round(draw: Draw, number: int, width: int, with_results: bool) -> TreeRound:
    """A round of single games, of at least `width` slots, of which those not drawn yet are empty."""
    drawn = draw.round(number)
    lines = {line.slot: line for line in drawn.lines} if drawn else {}
    matches = [
        _match(draw, lines[slot], with_results)
        if slot in lines
        else TreeMatch(slot, feeds=_feeds(number, slot))
        for slot in range(max(width, max(lines, default=0) + 1))
    ]
    return TreeRound(number, ROUND_NAMES.get(len(matches), f"Round {number}"), matches)


def points_of(line: Line, with_results: bool) -> dict[int, int]:
    """By team. Empty while they are hidden, and for a game that was not played."""
    result = line.result
    if not with_results or not result.is_in or result.forfeit:
        return {}
    return {line.table.a: result.points_a, line.table.b: result.points_b}


def _feeds(number: int, slot: int) -> tuple[Feed | None, Feed | None]:
    return (Feed(number - 1, 2 * slot), Feed(number - 1, 2 * slot + 1)) if number > 1 else (None, None)


def _match(draw: Draw, line: Line, with_results: bool) -> TreeMatch:
    points = points_of(line, with_results)
    a, b = (
        TreeTeam(
            team,
            after_number(draw.teams[team]),
            draw.seeds.get(team),
            points.get(team),
            with_results and team == line.winner,
        )
        if team != BYE
        else None
        for team in line.table.pair
    )
    return TreeMatch(
        line.slot,
        line.table.number,
        a,
        b,
        forfeit=with_results and bool(line.result.forfeit),
        is_bye=b is None,
        feeds=_feeds(line.result.round, line.slot),
        in_play=not line.is_in,
    )
