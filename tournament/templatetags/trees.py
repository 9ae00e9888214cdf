"""A tree as a table, with a column for each round. Its lines are drawn by static/tree.css."""

from collections import defaultdict
from typing import NamedTuple

from django import template

from tournament.formats.tree import FINALS, TreeMatch, TreeTeam
from tournament.formats.tree_layout import (
    Spot,
    Wing,
    awaited,
    games_in_words,
    has_teams,
    score_of,
    wings_of,
    winner_of,
)

register = template.Library()
register.filter(wings_of)
register.filter(has_teams)


class Seat(NamedTuple):
    team: TreeTeam | None
    words: str  # its score, or who is awaited
    is_out: bool = False


class Cell(NamedTuple):
    rows: int
    columns: int = 1
    lines: str = ""  # the classes that draw them
    match: TreeMatch | None = None
    seats: tuple[Seat, ...] = ()
    notes: tuple[str, ...] = ()


@register.filter
def rows_of(wing: Wing) -> list[list[Cell]]:
    """A cell is listed in the first row that it covers."""
    rows: dict[int, list[Cell]] = defaultdict(list)
    for spot in wing.spots.values():
        cells, tall, is_fed = rows[spot.rows.start], len(spot.rows), bool(wing.feeders(spot.key))
        if spot.column and not is_fed:
            cells.append(Cell(tall, spot.column))
        goal = wing.spots[spot.leads_to] if spot.leads_to else None
        passes = (goal.column if goal else len(wing.rounds)) - spot.column - 1
        bend = (
            ""
            if not goal
            else "on"
            if goal.rows == spot.rows
            else "down"
            if goal.rows[0] in spot.rows
            else "up"
        )
        lines = f"{'fed ' * is_fed}{'on' if goal and passes else bend}"
        cells.append(Cell(tall, 1, lines, spot.match, _seats(wing, spot.match), _notes(wing, spot)))
        if passes:
            cells.append(Cell(tall, passes, f"through {bend}" if goal else ""))
    return [rows[row] for row in range(wing.height)]


def _seats(wing: Wing, match: TreeMatch) -> tuple[Seat, ...]:
    is_over = winner_of(match) is not None
    return tuple(
        Seat(team, score_of(match, team), is_over and not team.won)
        if team
        else Seat(None, "Bye" if match.is_bye else awaited(wing, match, side))
        for side, team in enumerate(match.sides)
    )


def _notes(wing: Wing, spot: Spot) -> tuple[str, ...]:
    match, notes = spot.match, [spot.match.note, games_in_words(spot.match)]
    if not winner_of(match):
        # A final's winner may have no more to play.
        goes_on = spot.key in wing.onward and not spot.leads_to and wing.rounds[spot.column].side != FINALS
        onward = wing.onward[spot.key][1].number if goes_on else None
        notes += [
            f"Winner to {onward}" if onward else "",
            f"Loser to {match.loser_to}" if match.loser_to and all(match.sides) else "",
        ]
    return tuple(filter(None, notes))
