"""Correcting a sheet, with all that hangs on it, as one change that can be undone."""

from collections.abc import Callable

from tournament.models import Level, Match, SheetVersion
from tournament.subjects.changes import Actor
from tournament.subjects.draws.actions import pair_again
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.draws.swapping import swap_teams


def correct_sheet(
    match: Match, save: Callable[[], SheetVersion], *, by: Actor, pairing_again: bool = False
) -> SheetVersion:
    """Runs `save`, and with `pairing_again` pairs afresh the round that was paired from the old result."""
    level = match.round.level
    with undoable(level.event, by, f"the correction of sheet {match.number} ({match})"):
        sheet = save()
        if pairing_again and sheet.version != match.version:
            _follow(level, match, by)
        return sheet


def _follow(level: Level, match: Match, by: Actor) -> None:
    """Where the room moves by the results, only this table's two teams can be out of place."""
    draw, number = StoredDraw(level), match.round.number
    if not draw.format.seats_lead_on:
        pair_again(level, by=by)
    for table in draw.format.misplaced(draw, number):
        if table.number == match.table:
            swap_teams(level, number + 1, *table.pair, by=by, onward=True)


def paired_since(level: Level, number: int) -> str:
    """Says so if a later round was paired from this round's results, which a correction does not undo by itself."""
    draw = StoredDraw(level)
    if level.is_posted or not draw.format.pairs_by_standings or draw.rounds_drawn <= number:
        return ""
    if draw.format.seats_lead_on:
        return f"Round {number + 1} was seated before this correction. Its tables stay as they are."
    last = draw.rounds[-1]
    stands = "It has begun, so its tables stand." if last.begun else "Its tables stay as they are."
    return f"{last} was paired before this correction. {stands}"
