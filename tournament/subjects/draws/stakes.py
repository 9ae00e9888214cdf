"""What each game is played for, in a level where a round's number says little."""

from tournament.models import Level
from tournament.subjects.draws.stored import StoredDraw


def stakes_of(level: Level) -> dict[int, str]:
    """By each match's id. Empty unless the level is seated table by table."""
    draw = StoredDraw(level)
    return draw.format.stakes(draw) if draw.format.table_by_table else {}
