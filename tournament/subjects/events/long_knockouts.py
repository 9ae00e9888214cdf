"""A knockout that is given more rounds than it takes, and the best of 3 that the director may have meant."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scoring.text.cells import counted
from tournament.base import limits
from tournament.formats import FORMATS
from tournament.subjects.events.plans import LevelPlan

SERIES = 3


@dataclass(frozen=True)
class LongKnockout:
    level: LevelPlan
    words: str
    kept: LevelPlan  # still a knockout; a field that can grow keeps its rounds
    games: int  # in the final that is offered
    instead: tuple[LevelPlan, ...]  # the levels that would play that final; none if it cannot be offered

    @property
    def offer(self) -> str:
        return f"Make {'it' if len(self.instead) == 1 else 'its final'} best of {self.games}"

    @property
    def terms(self) -> str:
        return (
            f"The {'last ' * (len(self.instead) > 1)}two teams are drawn for {self.games} games, and most wins takes it. "
            "If it is won early, lower its rounds under Setup to skip the rest."
        )


def long_knockouts(levels: Sequence[LevelPlan], *, carry_over: bool, teams: int = 0) -> list[LongKnockout]:
    """`teams` is the size of the field, if that is known yet."""
    found = []
    for position, level in enumerate(levels, 1):
        size = level.size or teams
        played_as = FORMATS[level.format]
        takes = played_as.most_rounds(size)
        if takes is None or size < 2 or (level.round_count or 0) <= takes:
            continue
        assert level.round_count
        words = (
            f"{level.name}: a knockout of {size} teams is over after {counted(takes, 'round')}, "
            f"not {level.round_count}. One loss puts a team out."
        )
        games = level.round_count if size == 2 and level.round_count % 2 else SERIES
        series = replace(level, round_count=games, format=played_as.series_as)
        instead: tuple[LevelPlan, ...] = ()
        if carry_over and (position > 1 or size > 2):
            words += " A best of 3 needs the house rule Carry-over off, or earlier wins would count in it."
        elif size == 2:
            instead = (series,)
        elif position == len(levels) < limits.LEVELS:
            final = replace(series, name="Last two" if level.name == "Final" else "Final", size=2)
            instead = (replace(level, round_count=takes - 1), final)
        kept = replace(level, round_count=takes) if level.size else level
        found.append(LongKnockout(level, words, kept, games, instead))
    return found
