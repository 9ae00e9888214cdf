"""What the clocks and the sheets show of when each round was played, and of the day's pace."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import median_high, median_low

from tournament.models import Clock, Event, SheetVersion
from tournament.subjects.calendar.days import Step
from tournament.subjects.floor.clock_ahead import clock_ahead
from tournament.subjects.floor.pace import Pace

NIGHT = timedelta(hours=6)  # two rounds further apart than this were on different days
SOONEST = 1 / 3  # of a round: sheets that follow the last round's sooner came from a pile or a file


@dataclass(frozen=True)
class Sign:
    """Of one round, or of a whole level's."""

    started: datetime | None = None  # by its clock
    time_called: datetime | None = None  # likewise: past, or still to come
    sheets: tuple[datetime, ...] = ()  # when each first came in, in order
    is_stopped: bool = False  # a director ended its clock

    @property
    def moment(self) -> datetime:
        """When it was played, near enough to tell the day. A stray sheet may be entered on another."""
        return self.started or median_high(self.sheets)


Signs = dict[tuple[int, int], Sign]  # by a step's key


def read_signs(event: Event, steps: list[Step], now: datetime) -> Signs:
    levels = {step.level.pk: step.level for step in steps if step.level.number}
    whole = {step.level.pk for step in steps if step.number is None}
    times = defaultdict(list)
    # A forfeit can be in before its round starts, so it is no sign of play.
    sheets = SheetVersion.objects.filter(match__round__level__in=levels, version=1, forfeit="").order_by("at")
    for level, number, at in sheets.values_list("match__round__level", "match__round__number", "at"):
        times[levels[level].position, 0 if level in whole else number].append(at)
    signs = {key: Sign(sheets=tuple(each)) for key, each in times.items()}
    for clock in Clock.objects.filter(round__level__in=levels).select_related("round"):
        key = levels[clock.round.level_id].position, clock.round.number
        called = (
            clock.started + clock.used
            if clock.ended
            else (clock.running_since or now) + clock.length - clock.used
        )
        signs[key] = Sign(clock.started, called, tuple(times[key]), clock.ended)
    if ahead := clock_ahead(event.current_level()):
        signs[ahead.level.position, ahead.number] = Sign(ahead.started, ahead.started + ahead.length)
    return signs


def planned_pace(event: Event) -> Pace:
    return Pace(timedelta(minutes=event.rules.minutes), timedelta(minutes=event.change_minutes))


def measured_pace(planned: Pace, steps: list[Step], signs: Signs) -> Pace:
    """By the middle one of the gaps between rounds so far. A gap that holds a break or a night is left out."""
    within: list[timedelta] = []
    across: list[timedelta] = []
    for step, following in pairwise(steps):
        if step.then or step.rounds != 1 or following.rounds != 1:
            continue
        if gap := _gap(signs.get(step.key), signs.get(following.key), planned):
            (within if step.level == following.level else across).append(gap)
    pace = planned
    if within:
        playing = min(planned.playing, a_round := median_low(within))
        pace = Pace(playing, a_round - playing, measured=True)
    return replace(pace, cutting=max(median_low(across) - pace.a_round, timedelta())) if across else pace


def _gap(first: Sign | None, second: Sign | None, planned: Pace) -> timedelta | None:
    """From start to start, or without clocks from one round's middle sheet to the next's."""
    if first and second and first.started and second.started:
        gap = second.started - first.started
    elif first and second and first.sheets and 2 * len(second.sheets) >= len(first.sheets):
        gap = median_low(second.sheets) - median_low(first.sheets)
    else:
        return None
    return gap if planned.playing * SOONEST <= gap < NIGHT else None
