"""Cutting a level short when the day runs late."""

from tournament.base.errors import Refused
from tournament.models import Level
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.drawn import Drawn
from tournament.subjects.draws.storing import drop_rounds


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
