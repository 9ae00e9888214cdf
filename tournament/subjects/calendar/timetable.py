"""The timetable of one day of play.

No time zone is known or needed. A plan counts on from the start time by the hall's own clock, so its times are naive.
Once play has begun, times count on from the clocks and the sheets, so they are instants, which a screen shows by its own
clock. The two are never compared.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise

from django.utils import timezone

from tournament.base.dates import time_words
from tournament.models import Event, Match, Round
from tournament.subjects.calendar.days import Step, days_of_play
from tournament.subjects.calendar.signs import NIGHT, Sign, Signs, measured_pace, planned_pace, read_signs
from tournament.subjects.floor.clock_ahead import clock_ahead
from tournament.subjects.floor.pace import Pace
from tournament.subjects.floor.rounds import round_reached
from tournament.subjects.standings.bracket import Stage

ANY_DAY = date(2000, 1, 1)  # a plan's times are of this day, or run on from it


@dataclass
class Line:
    title: str
    step: Step | None = None  # None for a break, and for the end
    minutes: int = 0  # of a break
    planned: datetime | None = None
    expected: datetime | None = None  # once play has begun, of a line still to come
    state: str = ""  # "over", "now", or empty while it is to come

    @property
    def planned_words(self) -> str:
        if self.planned is None:
            return ""
        days = (self.planned.date() - ANY_DAY).days
        later = "" if not days else ", next day" if days == 1 else f", {days} days on"
        return time_words(self.planned.time()) + later


@dataclass(frozen=True)
class Timetable:
    lines: list[Line]  # the last is the end of the day
    pace: Pace
    day: int  # from 1
    days: int
    is_live: bool = False

    @property
    def end(self) -> Line:
        return self.lines[-1]

    @property
    def is_undrawn(self) -> bool:
        """Whether nothing is drawn yet."""
        first = self.lines[0].step
        return first is not None and first.level.number == 1 and not first.level.rounds.exists()

    @property
    def rounds_to_start(self) -> int:
        return sum(line.step.rounds or 0 for line in self.lines if line.step and not line.state)


def planned_timetable(event: Event, day: int = 1) -> Timetable:
    """A day as planned, whatever has been played."""
    days = days_of_play(event)
    return Timetable(_planned(event, days[day - 1]), planned_pace(event), day, len(days))


def timetable(event: Event, stages: list[Stage] | None = None, *, from_now: bool = False) -> Timetable | None:
    """Today's play as it stands, or else the plan of the next day's. None once nothing is left to play.

    With `from_now`, a day that has not begun is taken to begin at once.
    """
    if (level := event.current_level()) is None:
        return None
    # In a level that has begun no round, or goes table by table, the number is 0.
    round_ = clock_ahead(level) or round_reached(event)
    reached = level.position, round_.number if round_ else 0
    now, days = timezone.now(), days_of_play(event, stages)
    steps = [step for day in days for step in day]
    signs = read_signs(event, steps, now)
    pace = measured_pace(planned_pace(event), steps, signs)
    last = next((step for step in reversed(steps) if step.key <= reached and step.key in signs), None)
    for number, day in enumerate(days, 1):
        if last and last in day and now - signs[last.key].moment < NIGHT:
            lines = _planned(event, _since_last_night(day, last, signs))
            is_over = last.key < reached or (isinstance(round_, Round) and round_.ended)
            _follow(lines, last, signs[last.key], is_over, pace, now)
            return Timetable(lines, pace, number, len(days), is_live=True)
        done = max((level.position, 0), last.key if last else (0, 0))
        if left := [step for step in day if step.key > done or step.key == (level.position, 0)]:
            lines = _planned(event, left)
            for line, at in _times(lines, now, pace) if from_now else ():
                line.expected = at
            return Timetable(lines, pace, number, len(days), is_live=from_now)
    return None


def _since_last_night(day: list[Step], last: Step, signs: Signs) -> list[Step]:
    """Play that stopped for the night has begun a new day, though the house rules foresaw none."""
    played = [step for step in day if step.key <= last.key and step.key in signs]
    mornings = (b for a, b in pairwise(played) if signs[b.key].moment - signs[a.key].moment > NIGHT)
    return day[max(map(day.index, mornings), default=0) :]


def _planned(event: Event, steps: list[Step]) -> list[Line]:
    lines = []
    for step in steps:
        lines.append(Line(step.title, step))
        if step.then:
            lines.append(Line(step.then.name, minutes=step.then.minutes))
    lines.append(Line("End of play"))
    if event.start_time is not None:
        for line, at in _times(lines, datetime.combine(ANY_DAY, event.start_time), planned_pace(event)):
            line.planned = at
    return lines


def _times(lines: list[Line], start: datetime, pace: Pace) -> Iterator[tuple[Line, datetime]]:
    """When each line begins, if the first does at `start`, as far as anyone can tell."""
    at, before = start, None
    for line in lines:
        if line.step and before:
            at += _between(before, pace, cut=line.step.level != before.level)
        yield line, at
        if line.step:
            if line.step.rounds is None:
                return
            at, before = at + pace.time_for(line.step.rounds), line.step


def _between(step: Step, pace: Pace, *, cut: bool) -> timedelta:
    """Tables are changed, and a cut is made, during a break."""
    return max(pace.changing + cut * pace.cutting, timedelta(minutes=step.then.minutes if step.then else 0))


def _follow(lines: list[Line], step: Step, sign: Sign, is_over: bool, pace: Pace, now: datetime) -> None:
    """Marks how far play has come, which is to this step, and times the lines after it."""
    place = next(place for place, line in enumerate(lines) if line.step == step)
    for line in lines[:place]:
        line.state = "over"
    lines[place].state = "over" if is_over else "now"
    if (ended := _ended(step, sign, is_over, pace, now)) is None:
        return
    rest = lines[place + 1 :]
    pause = rest.pop(0) if step.then else None
    if (following := rest[0].step) is None:
        rest[0].expected, rest[0].state = (ended, "over") if is_over else (max(ended, now), "")
        return
    is_reached = following.level.number is not None
    start = ended + _between(step, pace, cut=not is_reached)
    if sign.started and is_reached and not pause:
        start = max(ended, min(start, sign.started + pace.a_round))
    if pause and (now < ended or not (is_over or sign.time_called)):
        pause.expected = ended
    elif pause:
        lines[place].state, pause.state = "over", "now" if now < start else "over"
    # A room that uses the clock waits for it. One that does not shows no sign of a round until it is played.
    unseen = is_over and not sign.started and following.level == step.level
    for line, at in _times(rest, max(start, now - unseen * pace.playing), pace):
        line.expected = at


def _ended(step: Step, sign: Sign, is_over: bool, pace: Pace, now: datetime) -> datetime | None:
    """When the step's last hand was played, or should be."""
    if sign.time_called:
        is_all_in = is_over and sign.sheets and not sign.is_stopped
        return min(sign.time_called, sign.sheets[-1]) if is_all_in else sign.time_called
    if is_over:
        return sign.sheets[-1]
    if step.number:
        return now
    if step.rounds is None:
        return None
    out = Match.objects.of_level(step.level).not_in().order_by("round__number")
    playing = out.values_list("round__number", flat=True).first()
    left = max(1, step.rounds - playing + 1) if playing else 0
    return max(now, sign.sheets[-1] + left * pace.a_round)
