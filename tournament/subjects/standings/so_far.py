"""A level in play as far as its finished rounds, for a club that shows standings after each round."""

from typing import Any

from django.utils.functional import cached_property

from scoring.standings.records import Result
from tournament.models import Level
from tournament.subjects.draws.stored import StoredDraw


def shows_each_round(level: Level) -> bool:
    return level.state == Level.State.PLAYING and level.event.rules["standings_shown"] == "round"


def shows_each_sheet(level: Level) -> bool:
    """Tables that are seated one by one never finish a round together, so there each sheet shows as it comes in."""
    return shows_each_round(level) and StoredDraw(level).format.table_by_table


def is_news(level: Level, *, round_is_in: bool) -> bool:
    """Whether a sheet that was just saved or disputed changes what the room sees of a level in play."""
    return level.provisional or (round_is_in and shows_each_round(level)) or shows_each_sheet(level)


class SoFar(StoredDraw):
    """The draw, in which no sheet of a round after `last` has come in. Nothing worked out from it can tell of one."""

    @cached_property
    def last(self) -> int:
        """The round up to which every table has handed in a sheet, if only a disputed one. 0 if there is none."""
        results = [result for result, _ in self._every_match]
        if shows_each_sheet(self.level):
            return max(each.round for each in results) if any(each.is_in for each in results) else 0
        out = [each.round for each in results if each.b is not None and not (each.is_in or each.disputed)]
        return min(out) - 1 if out else max((each.round for each in results), default=0)

    @property
    def is_whole(self) -> bool:
        """Whether the level has nothing more to play."""
        return not any(each.tables_out for each in self.all_rounds) and not self.format.next_round(self)

    @property
    def words(self) -> str:
        """What follows "Standings"."""
        return "so far" if shows_each_sheet(self.level) else f"after round {self.last}"

    @cached_property
    def _every_match(self) -> list[tuple[Result, tuple[Any, ...]]]:
        return StoredDraw(self.level)._matches

    @cached_property
    def _matches(self) -> list[tuple[Result, tuple[Any, ...]]]:
        return [
            (result if result.round <= self.last else _unplayed(result), rest)
            for result, rest in self._every_match
            if result.round <= self.last or not result.missed
        ]


def _unplayed(result: Result) -> Result:
    figures = ("winner", "forfeit", "points_a", "points_b", "bostons_a", "bostons_b", "disputed")
    return result._replace(**{key: Result._field_defaults[key] for key in figures})
