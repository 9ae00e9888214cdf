"""What a correction would do to the cuts and the title, found by making it and taking it back."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction

from scoring.standings.ranking import TeamCard, deciding_tie
from tournament.models import Event, Level, Match
from tournament.subjects.draws.rounds import has_begun
from tournament.subjects.standings.ranking import cut_of, standings


@dataclass(frozen=True)
class Consequence:
    """For one posted level. With no level to follow, the one team that is "in" is the champion."""

    level: Level
    following: Level | None
    cut_stands: bool
    sheets_since: int
    moves_in: list[TeamCard]
    moves_out: list[TeamCard]
    tied: list[TeamCard]
    needs_championship: bool

    @property
    def changes_the_cut(self) -> bool:
        return bool(self.moves_in or self.moves_out or self.tied)


def consequences(
    event: Event, change: Callable[[], object], *, only: Level | None = None
) -> list[Consequence]:
    """What `change` would do to each posted level. Nothing that it does is kept, and its refusal passes on."""
    with transaction.atomic():
        posted = [level for level in event.reached_levels() if level.is_posted and only in (None, level)]
        before = [(level, level.after(), has_begun(level.after()), _through(level)) for level in posted]
        later_sheets = Match.objects.of_event(event).exclude(sheet=None)
        since = {
            level: later_sheets.filter(round__level__position__gt=level.position).count() for level in posted
        }
        change()
        found = []
        for level, following, cut_stands, through in before:
            level = Level.objects.select_related("event").get(pk=level.pk)
            rows = standings(level)
            places = cut_of(level, rows).places
            tied = [row.team for row in deciding_tie(rows, places)]
            earned = [row.team for row in rows[:places] if row.place and row.team not in tied]
            moves_in = [team for team in earned if team not in through]
            moves_out = [team for team in through if team not in earned and team not in tied]
            found.append(
                Consequence(
                    level, following, cut_stands, since[level], moves_in, moves_out, tied, not level.is_posted
                )
            )
        transaction.set_rollback(True)
    return found


def _through(level: Level) -> list[TeamCard]:
    rows = standings(level)
    return [
        row.team for row in rows if row.advances or (row.place == 1 and not level.after() and not level.stale)
    ]
