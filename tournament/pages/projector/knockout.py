"""A knockout's tree, cut into parts that can each be read from the back of the hall."""

from dataclasses import replace
from typing import NamedTuple

from tournament.formats.tree import TreeMatch, TreeRound, TreeTeam
from tournament.formats.tree_layout import Wing, has_teams, wings_of
from tournament.pages.projector.seats import Place

ONE_SIDED = 4  # so many matches stand in one column; a part with more closes in from both sides
IN_A_PART = 2 * ONE_SIDED
ROWS, COLUMNS = 5, 4  # of a branch
MOST_BRANCHES = 12  # with more, a team would wait minutes for its own


class Side(NamedTuple):
    team: TreeTeam
    fate: str  # "through", "out", or nothing yet
    instead: str  # of a table, in the round being seated


class Tie(NamedTuple):
    table: int | None
    sides: list[Side]  # none until it is drawn


class Column(NamedTuple):
    name: str
    ties: list[Tie]
    wing: str  # "left" and "right" lead toward the "middle"

    @property
    def is_drawn(self) -> bool:
        return any(tie.sides for tie in self.ties)


def parts_of(tree: list[TreeRound], seated: int | None, places: list[Place]) -> list[list[Column]]:
    """The tree from its latest round, with the rounds before it that have few enough matches.

    `places` are those of round number `seated`, which alone shows its tables, and keeps just one round before it.
    """
    teams = {
        each.number: {side.number for match in each.matches for side in match.sides if side} for each in tree
    }
    place_of = {place.number: place for place in places}

    def tie(match: TreeMatch, number: int) -> Tie:
        drawn = [team for team in match.sides if team]
        if number == seated:
            here = [(team, place_of[team.number]) for team in drawn if team.number in place_of]
            sides = [Side(team, "", place.instead) for team, place in here]
            return Tie(here[0][1].table if here else None, sides)
        on = {team.number for team in drawn if team.won} or teams.get(number + 1)
        fates = [("through" if team.number in on else "out") if on else "" for team in drawn]
        return Tie(None, [Side(team, fate, "") for team, fate in zip(drawn, fates, strict=True)])

    latest = seated or max((number for number, drawn in teams.items() if drawn), default=1)
    earliest = seated - 1 if seated else 1
    rounds = [
        (each.name, [tie(match, each.number) for match in each.matches])
        for each in tree
        if each.number >= latest or (each.number >= earliest and len(each.matches) <= ONE_SIDED)
    ]
    width = len(rounds[0][1])
    if width <= ONE_SIDED:
        return [[Column(name, ties, "left") for name, ties in rounds]]
    return [_two_sided(rounds, part) for part in range(-(-width // IN_A_PART))]


def branches_of(tree: list[TreeRound]) -> list[Wing]:
    """For a tree whose rounds overlap: the branches in which some team is playing or waiting, or else the last."""
    shown = []
    for wing in wings_of(tree, byes=False):
        if not any(map(has_teams, wing.rounds)):
            continue
        live = [any(map(_is_live, each.matches)) for each in wing.rounds]
        start = live.index(True) if any(live) else len(live) - 1
        # A finished round is kept before them while all that follows still fits.
        while start and _fits(replace(wing, rounds=wing.rounds[start - 1 :])):
            start -= 1
        rest: Wing | None = replace(wing, rounds=wing.rounds[start:])
        branches: list[Wing] = []
        while rest:
            more, rest = rest.cut(COLUMNS, _fits)
            branches += more
        shown += [each for each in branches if any(map(_is_live, each.matches.values()))] or branches[:1]
    return shown if len(shown) <= MOST_BRANCHES else []


def _fits(wing: Wing) -> bool:
    return len(wing.rounds) <= COLUMNS and wing.height <= ROWS


def _is_live(match: TreeMatch) -> bool:
    return match.in_play or (not match.is_bye and sum(map(bool, match.sides)) == 1)


def _two_sided(rounds: list[tuple[str, list[Tie]]], part: int) -> list[Column]:
    left, middle, right = [], [], []
    for depth, (name, ties) in enumerate(rounds[: IN_A_PART.bit_length()]):
        size = IN_A_PART >> depth
        own = ties[part * size : (part + 1) * size]
        if size == 1:
            middle.append(Column(name, own, "middle"))
        else:
            left.append(Column(name, own[: size // 2], "left"))
            right.append(Column(name, own[size // 2 :], "right"))
    return [*left, *middle, *reversed(right)]
