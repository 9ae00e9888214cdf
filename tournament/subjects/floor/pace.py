"""When the day should end, going by how long its rounds and cuts have taken so far."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import median_low

from django.utils import timezone

from tournament.formats import format_of
from tournament.models import Clock, Event
from tournament.subjects.draws.stored import planned_draw
from tournament.subjects.floor.days import day_of
from tournament.subjects.floor.rounds import Floor
from tournament.subjects.standings.bracket import Stage, bracket

# Allowed for until the day shows better.
CHANGING_TABLES = timedelta(minutes=5)
MAKING_A_CUT = timedelta(minutes=15)
NIGHT = timedelta(hours=6)  # two starts further apart than this were on different days


@dataclass(frozen=True)
class Pace:
    ends: datetime
    rounds_to_start: int
    minutes_a_round: int  # from one start to the next
    measured: bool


def day_pace(event: Event, floor: Floor) -> Pace | None:
    """When the day should end, or None while there is no round left to play in it."""
    if floor.level is None or floor.by_table:
        return None
    now, length = timezone.now(), timedelta(minutes=event.rules.minutes)
    stages = [stage for stage in bracket(event).stages if stage.level.position >= floor.level.position]
    started = floor.next_round.number - 1 if floor.next_round else len(floor.rounds)
    here = max(_rounds_of(stages[0], last=len(stages) == 1), len(floor.rounds)) - started
    rounds = here + sum(_rounds_of(stage, last=stage is stages[-1]) for stage in stages[1:])
    running = floor.running if floor.running and now - floor.running.started < NIGHT else None
    if event.rules["rounds_a_day"]:
        # The day is that of the last round started, unless that was on another day. A level starts a new one.
        is_today = floor.clock is not None and now - floor.clock.started < NIGHT
        day = day_of(event.rules, started if is_today else started + 1, started + here)
        if day:
            stages, rounds = stages[:1], max(0, day[-1] - started)
    if not rounds and not running:
        return None

    within, across = _gaps(event)
    a_round = median_low(within) if within else length + CHANGING_TABLES
    a_cut = max(median_low(across) - a_round, timedelta()) if across else MAKING_A_CUT
    ends = now + max(running.left(now), timedelta()) if running else now
    if rounds:
        next_start = max(ends, running.started + a_round) if running else now
        ends = next_start + (rounds - 1) * a_round + (len(stages) - 1) * a_cut + min(length, a_round)
    return Pace(ends, rounds, round(a_round / timedelta(minutes=1)), bool(within))


def _rounds_of(stage: Stage, *, last: bool) -> int:
    planned = planned_draw(stage.level, max(stage.size, 2), is_last=last)
    return format_of(planned).rounds_expected(planned)


def _gaps(event: Event) -> tuple[list[timedelta], list[timedelta]]:
    """From each start to the next: within a level, and across a cut."""
    starts = Clock.objects.filter(round__level__event=event).order_by("started")
    within, across = [], []
    for (level, number, at), (next_level, next_number, next_at) in pairwise(
        starts.values_list("round__level", "round__number", "started")
    ):
        if next_at - at > NIGHT:
            continue
        if level != next_level:
            across.append(next_at - at)
        elif next_number > number:
            within.append((next_at - at) / (next_number - number))
    return within, across
