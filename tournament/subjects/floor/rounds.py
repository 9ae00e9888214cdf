"""Which round the room is playing, and which it plays next."""

from dataclasses import dataclass
from functools import cache

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from tournament.models import Clock, Event, Level, Match, Round
from tournament.models.draws import MatchQuerySet
from tournament.subjects.draws.rounds import by_table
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
    playing: Round | None  # with or without the clock; none between rounds
    by_table: bool = False  # each table goes at its own pace, so no round is next or in play

    @property
    def round_in_play(self) -> Round | None:
        """The round that the room is playing, or between rounds the one that it is sitting down to."""
        if self.by_table:
            return None
        return self.playing or self.next_round or (self.rounds[-1] if self.rounds else None)

    def tables_in_play(self) -> MatchQuerySet:
        """Those of the round in play, or where tables go at their own pace, those whose sheets are not in."""
        if self.by_table and self.level:
            return Match.objects.of_level(self.level).not_in()
        return Match.objects.filter(round=self.round_in_play).at_tables()


def read_floor(event: Event) -> Floor:
    level, clock = event.current_level(), room_clock(event)
    if level is None:
        return Floor(None, None, [], [], None, None, None)
    if by_table(level):
        return Floor(level, None, list(level.rounds.all()), [], None, None, None, by_table=True)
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
    reached = round_reached(event)
    unfinished = [each for each in rounds if each.out and not (reached and each.number < reached.number)]
    to_come = [each for each in unfinished if not clock or each.number > clock.round.number]
    # A round played without the clock may still lack a sheet or two. It is not the next.
    unplayed = [each for each in to_come if 2 * each.out > each.tables] or to_come[-1:]
    running = clock if clock and not clock.round.ended else None
    playing = reached if reached and not reached.ended else None
    return Floor(level, clock, [*rounds], [*to_come], unplayed[0] if unplayed else None, running, playing)


def round_reached(event: Event) -> Round | None:
    """The round that the room has come to. It is the round in play until it ends.

    A room that is seated table by table is in no one round.
    """
    started = list(_started().filter(level__event=event, level__state=Level.State.PLAYING))
    if started:
        started[0].level.event = event
        if by_table(started[0].level):
            return None
    timed = [each for each in started if hasattr(each, "clock")]
    if timed and not (latest := max(timed, key=lambda each: each.clock.pk)).ended:
        return latest
    return started[-1] if started else None


def why_phones_wait(round_: Round) -> str:
    """Why no phone may hand in a sheet of this round yet, if none may. A sheet that is handed in begins its round.

    A room that plays without the clock has no Start to press, so there a round opens when the one before it ends.
    """
    if round_.number == 1 or by_table(round_.level):
        return ""
    if _started().filter(level=round_.level_id, number__gte=round_.number).exists():
        return ""
    before = Round.objects.filter(level=round_.level_id, number=round_.number - 1)
    if before.filter(clock__isnull=False).exists():
        return f"The director has not started {str(round_).lower()}."
    if (
        Match.objects.filter(round__in=before.exclude(state=Round.State.ENDED), sheet=None)
        .at_tables()
        .exists()
    ):
        return f"{round_} has not begun: round {round_.number - 1} still has sheets out."
    return ""


@cache  # every phone asks, and building this costs as much as running it
def _started() -> QuerySet[Round]:
    """Rounds that have begun, less those with nothing to show for it but forfeits entered ahead."""
    sheets = Match.objects.filter(round=OuterRef("pk"), sheet__isnull=False)
    shows_play = Exists(sheets.filter(sheet__forfeit="")) | ~Exists(sheets)
    return (
        Round.objects.filter(Q(clock__isnull=False) | (~Q(state=Round.State.DRAWN) & shows_play))
        .select_related("level", "clock")
        .order_by("number")
    )
