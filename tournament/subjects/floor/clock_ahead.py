"""Timing a round that the room has moved on to by itself, while the desk still lacks the sheets that draw it."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from tournament.base.errors import Refused
from tournament.formats import FORMATS
from tournament.models import Clock, ClockAhead, Event, Level, Round
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.rounds import Happened, move_round
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.floor.clock import running_until


def _moves_by_itself(level: Level) -> bool:
    played_as = FORMATS[level.format]
    return played_as.results_seat and not played_as.table_by_table


def clock_ahead(level: Level | None) -> ClockAhead | None:
    if level is None or not _moves_by_itself(level):
        return None
    return ClockAhead.objects.filter(level=level).select_related("level").first()


def state_ahead(clock: ClockAhead) -> dict[str, Any]:
    state = running_until(f"ahead {clock.pk}", clock.started + clock.length, clock.length / 2)
    return state | {"round": f"{clock.level}, round {clock.number}"}


def round_ahead(level: Level | None) -> int | None:
    """The round that may be timed next, if it is one that is not drawn."""
    if level is None or not _moves_by_itself(level):
        return None
    draw, clock = StoredDraw(level), clock_ahead(level)
    if not clock and not (draw.rounds and draw.rounds[-1].begun):
        return None
    number = max(draw.rounds_drawn, clock.number if clock else 0) + 1
    return number if number <= draw.format.rounds_for(draw) else None


def start_ahead(event: Event, number: int, *, by: Actor) -> None:
    """Starts round `number`, drawn meanwhile or not. A second press changes nothing."""
    with changing(event):
        level = event.current_level()
        clock = clock_ahead(level)
        if (clock and clock.number == number) or Clock.objects.filter(
            round__level=level, round__number=number
        ):
            return
        if level is None or (number != round_ahead(level) and not level.rounds.filter(number=number)):
            raise Refused("That round is not the next. Start the one that is offered now.")
        ClockAhead.objects.filter(level=level).delete()
        length = timedelta(minutes=event.rules.minutes)
        ClockAhead.objects.create(level=level, number=number, started=timezone.now(), length=length)
        catch_up(level)
        log(event, by, f"Started the clock for {level}, round {number}.")


def put_back_ahead(event: Event, number: int, *, by: Actor) -> None:
    with changing(event):
        clock = clock_ahead(event.current_level())
        if clock and clock.number == number:
            log(event, by, f"Put back the clock of {clock.level}, round {number}.")
            clock.delete()


def catch_up(level: Level) -> None:
    """Rounds that are drawn late have been played. Once its own is drawn, the clock is that round's."""
    clock = clock_ahead(level)
    if clock is None:
        return
    for round_ in Round.objects.filter(level=level, number__lte=clock.number):
        move_round(round_, Happened.PLAY_SEEN)
        if round_.number == clock.number:
            times = {"started": clock.started, "running_since": clock.started, "length": clock.length}
            Clock.objects.get_or_create(round=round_, defaults=times | {"halfway": clock.length / 2})
            ClockAhead.objects.filter(level=level).delete()
