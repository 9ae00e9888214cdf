"""How far the room has got. Paper can be rounds ahead of the desk, so what no clock shows, a director says."""

from django.utils import timezone

from tournament.models import Clock, Level
from tournament.subjects.draws.rounds import Happened, move_round
from tournament.subjects.draws.stored import StoredDraw


def begin_rounds(level: Level, last: int) -> None:
    """Takes the director's word that the room has started every round up to this one. Runs inside a change."""
    for round_ in level.rounds.filter(number__lte=last):
        move_round(round_, Happened.PLAY_SEEN)


def last_round_over(level: Level) -> int:
    """The latest round whose clock was ended or has run out; 0 if there is none."""
    clocks, now = Clock.objects.filter(round__level=level).select_related("round"), timezone.now()
    return max((c.round.number for c in clocks if c.ended or c.left(now).total_seconds() <= 0), default=0)


def rounds_to_join(level: Level) -> list[int]:
    """The rounds in which a late team could start. One past the last drawn means that it misses all of those."""
    draw, over = StoredDraw(level), last_round_over(level)
    if draw.format.has_line:  # it joins the line, and misses nothing
        return []
    free_seat = [
        each.number
        for each in draw.begun
        if not each.closed and each.number > over and draw.format.has_free_seat(draw, each)
    ]
    rounds = [*free_seat, *range(len(draw.begun) + 1, len(draw.rounds) + 2)] if draw.rounds else []
    if draw.format.table_by_table and rounds:  # the room is in no one round, so only the first can be joined
        return [1, 2] if 1 in rounds else [2]
    return rounds


def round_to_join(level: Level) -> int | None:
    """The round in which a late team starts, if the clock leaves no doubt of it."""
    rounds = rounds_to_join(level)
    timed = bool(rounds) and Clock.objects.filter(round__level=level, round__number=rounds[0] - 1).exists()
    if len(rounds) == 1 or (timed and len(StoredDraw(level).begun) < rounds[0]):
        return rounds[0]
    return None
