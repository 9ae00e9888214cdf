"""A knockout of single games that is given more rounds than it takes. The director may have meant a best of 3."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from scoring.text.cells import counted
from tournament.formats import FORMATS
from tournament.subjects.events.plans import LevelPlan


class LongKnockout(NamedTuple):
    level: LevelPlan
    words: str
    kept: LevelPlan  # with the rounds that it takes, unless its field can grow


def long_knockouts(levels: Sequence[LevelPlan], *, teams: int = 0) -> list[LongKnockout]:
    """`teams` is the size of the field, if that is known yet."""
    found = []
    for level in levels:
        size = level.size or teams
        takes = FORMATS[level.format].most_rounds(size)
        if takes is None or size < 2 or (level.round_count or 0) <= takes:
            continue
        words = (
            f"{level.name}: a knockout of {size} teams is over after {counted(takes, 'round')}, "
            f"not {level.round_count}. One loss puts a team out."
        )
        found.append(LongKnockout(level, words, replace(level, round_count=takes) if level.size else level))
    return found
