"""Cutting a level short when the day runs late."""

from tournament.changes import Actor, changing, log
from tournament.errors import Refused
from tournament.models import Level

from .drawn import Drawn
from .storing import drop_rounds


def drop_rounds_after(level: Level, number: int, *, by: Actor) -> None:
    with changing(level.event):
        drawn = Drawn(level)
        beyond = [each for each in drawn.all_rounds if each.number > number]
        if begun := [each.number for each in beyond if each.begun]:
            raise Refused(
                f"Round {max(begun)} of the {level} has begun, so it needs at least that many rounds."
            )
        if beyond:
            drop_rounds(drawn, beyond)
            log(
                level.event,
                by,
                f"Dropped the rounds after round {number} of the {level}. Their sheets are void.",
            )
