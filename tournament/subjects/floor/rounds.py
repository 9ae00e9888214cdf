"""Which round the room is playing, and which it plays next."""

from dataclasses import dataclass

from django.db.models import Count, Q

from tournament.models import Clock, Event, Level, Match, Round
from tournament.subjects.floor.clock import room_clock


@dataclass(frozen=True)
class Floor:
    """The level in play, as its clock and its sheets show it."""

    level: Level | None
    clock: Clock | None
    rounds: list[Round]
    to_come: list[Round]  # after the clock's round, with sheets still out
    next_round: Round | None
    running: Clock | None  # the clock, until its round has ended

    @property
    def round_in_play(self) -> Round | None:
        """The round that the room is playing, or between rounds the one that it is sitting down to."""
        if self.running:
            return self.running.round
        return self.next_round or (self.rounds[-1] if self.rounds else None)


def read_floor(event: Event) -> Floor:
    level, clock = event.current_level(), room_clock(event)
    if level is None:
        return Floor(None, None, [], [], None, None)
    at_table = Q(matches__kind=Match.Kind.TABLE)
    rounds = list(
        level.rounds.annotate(
            # A forfeit can be in before its round starts, so it is no sign of play.
            tables=Count(
                "matches", filter=at_table & (Q(matches__sheet=None) | Q(matches__sheet__forfeit=""))
            ),
            out=Count("matches", filter=at_table & Q(matches__sheet=None)),
        ).order_by("number")
    )
    unfinished = [each for each in rounds if each.out]
    to_come = [each for each in unfinished if not clock or each.number > clock.round.number]
    # A round played without the clock may still lack a sheet or two. It is not the next.
    unplayed = [each for each in to_come if 2 * each.out > each.tables] or to_come[-1:]
    running = clock if clock and not clock.round.ended else None
    return Floor(level, clock, [*rounds], [*to_come], unplayed[0] if unplayed else None, running)
