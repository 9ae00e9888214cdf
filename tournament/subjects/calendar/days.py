"""An event's rounds in the order of play, day by day, with the director's breaks among them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tournament.formats import FORMATS, format_of
from tournament.models import Event, Level, Round
from tournament.subjects.draws.stored import planned_draw
from tournament.subjects.floor.days import days_of
from tournament.subjects.standings.bracket import Stage, bracket


class Break(NamedTuple):
    name: str
    after: int  # a round, counted from the day's first
    minutes: int


def breaks_of(event: Event) -> list[Break]:
    return [Break(**each) for each in event.breaks]


@dataclass(frozen=True)
class Step:
    """A round, or the whole of a level in which each table goes at its own pace."""

    level: Level
    number: int | None  # None for a whole level
    title: str
    rounds: int | None = 1  # one after another; None where nobody can tell yet
    then: Break | None = None

    @property
    def key(self) -> tuple[int, int]:
        """Its place in the order of play."""
        return self.level.position, self.number or 0


def days_of_play(event: Event, stages: list[Stage] | None = None) -> list[list[Step]]:
    """A level that `rounds_a_day` divides shares no day with another. Every day has the same breaks."""
    if event.signup_open and not Round.objects.filter(level__event=event).exists():
        # The few who have signed up so far say nothing of the day.
        stages = bracket(event, expecting=event.cap or 0).stages
    stages = stages or bracket(event).stages
    days: list[list[Step]] = [[]]
    for stage in stages:
        steps = _steps(stage, is_last=stage is stages[-1], is_only=len(stages) == 1)
        if divided := days_of(event.rules, len(steps)):
            days += [*(steps[day[0] - 1 : day[-1]] for day in divided), []]
        else:
            days[-1] += steps
    after = {each.after: each for each in breaks_of(event)}
    return [
        [*(replace(step, then=after.get(place)) for place, step in enumerate(day[:-1], 1)), day[-1]]
        for day in days
        if day
    ]


def _steps(stage: Stage, *, is_last: bool, is_only: bool) -> list[Step]:
    level, kind = stage.level, FORMATS[stage.level.format]
    size = stage.size if stage.size >= kind.fewest else level.size or 0
    planned = planned_draw(level, max(size, kind.fewest), is_last=is_last)
    played_as = format_of(planned)
    drawn = level.rounds.count() if level.number else 0
    rounds = drawn if level.is_posted else max(played_as.rounds_expected(planned), drawn)
    if not level.round_count and (kind.has_line or not size):
        return [Step(level, None, level.name, None)]
    if played_as.table_by_table:
        return [Step(level, None, level.name, played_as.rounds_expected(planned))]
    if rounds == 1 and not is_only:
        return [Step(level, 1, level.name)]
    called = "Round" if is_only else f"{level}, round"
    return [Step(level, number, f"{called} {number}") for number in range(1, rounds + 1)]
