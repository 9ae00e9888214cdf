"""Where each match of a tree goes, in rows and columns. Paper, pages and the projector all draw from this."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tournament.formats.tree import FINALS, LOSERS, SIDE_NAMES, WINNERS, TreeMatch, TreeRound, TreeTeam

Key = tuple[int, int]  # a match's round in the tree, and its slot


class Spot(NamedTuple):
    """A match, in the middle of the rows that it shares with all those that lead to it."""

    key: Key
    match: TreeMatch
    column: int
    rows: range
    leads_to: Key | None  # where a line takes its winner, if that is on the same wing


@dataclass(frozen=True)
class Wing:
    """The winners' side with its finals, or the losers' side; or some branches of either."""

    name: str  # none in a single knockout
    rounds: list[TreeRound]
    onward: Mapping[Key, tuple[Key, TreeMatch]]  # where each winner of the whole tree plays next

    @cached_property
    def matches(self) -> dict[Key, TreeMatch]:
        return {(each.number, match.slot): match for each in self.rounds for match in each.matches}

    @cached_property
    def spots(self) -> dict[Key, Spot]:
        """Round by round. Only a match that no other leads to takes a row of its own."""
        columns = {each.number: column for column, each in enumerate(self.rounds)}
        spots: dict[Key, Spot] = {}

        def place(key: Key, first: int, leads_to: Key | None) -> int:
            end = first
            for earlier in self.feeders(key):
                end = place(earlier, end, key)
            spots[key] = Spot(
                key, self.matches[key], columns[key[0]], range(first, max(end, first + 1)), leads_to
            )
            return spots[key].rows.stop

        row = 0
        for root in self.roots:
            row = place(root, row, None)
        return {key: spots[key] for key in self.matches}

    @cached_property
    def roots(self) -> list[Key]:
        """The matches from which no line leads on, in the order of the matches that they lead to elsewhere."""

        def way(key: Key) -> tuple[int, ...]:
            return (*way(self.onward[key][0]), key[1]) if key in self.onward else (key[1],)

        fed = {earlier for key in self.matches for earlier in self.feeders(key)}
        return sorted(self.matches.keys() - fed, key=lambda key: (way(key), key))

    @property
    def height(self) -> int:
        """In rows."""
        return self.spots[self.roots[-1]].rows.stop

    def feeders(self, key: Key) -> list[Key]:
        return [each for each in won_in(self.matches[key]) if each in self.matches]

    def cut(self, deepest: int, fits: Callable[["Wing"], bool]) -> tuple[list["Wing"], "Wing | None"]:
        """Whole branches, of as many rounds as fit up to `deepest`, and then of as many matches; and any rest."""
        for depth in range(min(deepest, len(self.rounds)), 0, -1):
            early, count = replace(self, rounds=self.rounds[:depth]), 1
            while True:
                size = -(-len(early.roots) // count)
                starts = range(0, len(early.roots), size)
                if depth == size == 1 or all(fits(early._from(start, size)) for start in starts):
                    rest = replace(self, rounds=self.rounds[depth:]) if self.rounds[depth:] else None
                    return [early._from(start, size) for start in starts], rest
                if size == 1:
                    break
                count *= 2
        raise AssertionError("A single match is always taken.")

    def _from(self, start: int, count: int) -> "Wing":
        """The branches that end in so many of the roots."""

        def branch(key: Key) -> Iterator[Key]:
            yield key
            for earlier in self.feeders(key):
                yield from branch(earlier)

        keys = sorted(key for root in self.roots[start : start + count] for key in branch(root))
        rounds = (
            replace(each, matches=[self.matches[key] for key in keys if key[0] == each.number])
            for each in self.rounds
        )
        return replace(self, rounds=[each for each in rounds if each.matches])


def wings_of(tree: Sequence[TreeRound], *, byes: bool = True) -> list[Wing]:
    """Without `byes`, as always where matches are numbered, a team starts in the first match that it plays.

    A second final that is not needed is left out.
    """
    matches = {(each.number, match.slot): match for each in tree for match in each.matches}
    is_numbered = any(match.number for match in matches.values())

    def is_drawn(match: TreeMatch, side: str) -> bool:
        if side == FINALS and len(before := won_in(match)) == 1 and winner_of(matches[before[0]]):
            return any(match.sides)
        if match.is_bye and not any(match.feeds) and not byes:
            return False
        return not match.unused and bool(match.number or not is_numbered)

    kept = [replace(each, matches=[m for m in each.matches if is_drawn(m, each.side)]) for each in tree]
    onward = {
        earlier: ((each.number, match.slot), match)
        for each in kept
        for match in each.matches
        for earlier in won_in(match)
    }
    upper = [each for each in kept if each.matches and each.side != LOSERS]
    lower = [each for each in kept if each.matches and each.side == LOSERS]
    wings = [
        Wing(SIDE_NAMES[WINNERS] if lower else "", upper, onward),
        Wing(SIDE_NAMES[LOSERS], lower, onward),
    ]
    return [wing for wing in wings if wing.rounds]


def has_teams(column: TreeRound) -> bool:
    return any(team for match in column.matches for team in match.sides)


def won_in(match: TreeMatch) -> list[Key]:
    """The matches whose winners meet in this one."""
    return [(feed.round, feed.slot) for feed in match.feeds if feed and not feed.loser]


def winner_of(match: TreeMatch) -> TreeTeam | None:
    return next((team for team in match.sides if team and team.won), None)


def score_of(match: TreeMatch, team: TreeTeam) -> str:
    """Its points, or in a series its games."""
    if match.forfeit and not team.won:
        return "forfeit"
    return next((str(figure) for figure in (team.games_won, team.points) if figure is not None), "")


def games_in_words(match: TreeMatch) -> str:
    """The points of each game of a series that may be seen, the upper team's first."""
    return ", ".join(
        "{} to {}".format(*game.points) if min(game.points) < 0 else "{}–{}".format(*game.points)
        for game in match.games
        if game.points
    )


def awaited(wing: Wing, match: TreeMatch, side: int) -> str:
    """Who will take an empty seat, where no line shows it."""
    feed = match.feeds[side]
    if feed is None or (feed[:2] in won_in(match) and feed[:2] in wing.matches):
        return ""
    return feed.label
