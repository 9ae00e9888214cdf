"""Working the round clock. Pressing a button twice does what pressing it once does."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.models import Clock, Event, ExtraTime, Match, Round
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.rounds import Happened, by_table, move_round
from tournament.subjects.floor.calls import open_calls
from tournament.subjects.floor.clock import face, room_clock, round_name
from tournament.subjects.floor.extra_time import extra_left, tables_with_extra
from tournament.subjects.sheets.versions import fresh

NOTHING = timedelta()


class CutsShort(Refused):
    """Going on would stop a table's extra time or close its call. Send `keys` as `told` to go on all the same."""

    def __init__(self, cuts: dict[str, str]) -> None:
        self.keys = list(cuts)
        super().__init__(*cuts.values())


def start_clock(round_: Round, *, by: Actor, told: Collection[str] | None = None) -> None:
    """Starts the round's clock, and so puts the round in play. `told` is what the caller knows that it cuts short."""
    event = round_.level.event
    with changing(event):
        playing = Round.objects.filter(pk=round_.pk, level=event.current_level()).first()
        if playing is None:
            raise Refused("That round is no longer in play. Start the one that is offered now.")
        if Clock.objects.filter(round=playing).exists():
            return
        if by_table(playing.level):
            raise Refused(
                f"Each table of the {playing.level} starts when it can, so its rounds have no clock."
            )
        before = playing.level.before()
        if before and before.stale:
            raise Refused(f"The {before} has a tie to settle, so these teams may change. Post it first.")
        now, length = timezone.now(), timedelta(minutes=event.rules.minutes)
        with _cutting_only(told, event):
            Clock.objects.create(
                round=playing, started=now, running_since=now, length=length, halfway=length / 2
            )
            move_round(playing, Happened.PLAY_SEEN)
        log(event, by, f"Started the clock for {round_name(playing)}.")


def pause_clock(round_: Round, *, by: Actor) -> None:
    """Stops the clock until it is resumed."""
    with _working(round_) as clock:
        if clock.running_since:
            _stop(clock)
            _log(clock, by, "Paused")


def resume_clock(round_: Round, *, by: Actor) -> None:
    """Runs a paused clock on, or takes back an End pressed by mistake."""
    with _working(round_) as clock:
        if not clock.running_since:
            clock.running_since = timezone.now()
            move_round(clock.round, Happened.CLOCK_RESUMED)
            _log(clock, by, "Resumed")


def end_clock(round_: Round, *, by: Actor, told: Collection[str] | None = None) -> None:
    """Stops the clock and ends the round. `told` is as for `start_clock`."""
    with _working(round_) as clock:
        if not clock.ended:
            with _cutting_only(told, round_.level.event):
                _stop(clock)
                clock.save()
                move_round(clock.round, Happened.CLOCK_ENDED)
            _log(clock, by, "Ended")


def add_time(round_: Round, minutes: int, *, by: Actor, expected_seconds: int | None = None) -> None:
    """Adds minutes for the room, from now if time is called. Refused if the length is not `expected_seconds`."""
    added = added_minutes(minutes)
    with _working(round_) as clock:
        if expected_seconds not in (None, clock.length.seconds):
            raise Refused("Time was added a moment ago. Look at the clock, and add more if it needs it.")
        if clock.ended:
            raise Refused("This round's clock is ended. Resume it first.")
        elapsed = clock.elapsed(timezone.now())
        if elapsed > clock.length:  # what the tables have used of their extra time is not given again
            extra = ExtraTime.objects.filter(match__round=clock.round)
            extra.filter(length__lte=elapsed - clock.length).delete()
            extra.update(length=F("length") - (elapsed - clock.length))
        clock.length = max(clock.length, elapsed) + added
        if elapsed < clock.halfway:
            clock.halfway = clock.length / 2
        _log(clock, by, f"Added {face(added)} to")


def put_clock_back(round_: Round, *, by: Actor) -> None:
    """Takes back a start. Unless something else shows play, the round may be drawn again."""
    with changing(round_.level.event):
        clock = Clock.objects.filter(round=round_).first()
        if clock is None:
            return
        ExtraTime.objects.filter(match__round=round_).delete()
        _log(clock, by, "Put back")
        clock.delete()
        move_round(clock.round, Happened.START_TAKEN_BACK)


def give_extra_time(match: Match, minutes: int, *, by: Actor, expected_seconds: int | None = None) -> None:
    """Adds minutes for one table, from now if its time is up. Refused if its extra is not `expected_seconds`."""
    added, event = added_minutes(minutes), match.round.level.event
    with changing(event, only_for=match.entrant_ids):
        match = fresh(match)
        clock = Clock.objects.filter(round=match.round).first()
        if clock is None or clock.ended or clock != room_clock(event):
            raise Refused(f"No clock is running for {round_name(match.round)}, so there is no time to give.")
        extra, _ = ExtraTime.objects.get_or_create(match=match, defaults={"length": NOTHING})
        if expected_seconds not in (None, extra.length.seconds):
            raise Refused(
                f"Table {match.table} has already been given {face(extra_left(extra, clock))} extra."
            )
        extra.length = max(extra.length, -clock.left(timezone.now())) + added
        extra.save()
        log(event, by, f"Gave {match} {face(added)} extra.")


def take_extra_time_back(match: Match, *, by: Actor) -> None:
    """Puts the table back on the room's clock."""
    event = match.round.level.event
    with changing(event, only_for=match.entrant_ids):
        if ExtraTime.objects.filter(match=match).delete()[0]:
            log(event, by, f"Took back the extra time of {match}.")


@contextmanager
def _working(round_: Round) -> Iterator[Clock]:
    """The room's clock, saved afterward. A page left open from an earlier round cannot work it."""
    event: Event = round_.level.event
    with changing(event):
        clock = room_clock(event)
        if clock is None or clock.round_id != round_.pk:
            raise Refused(f"The room's clock is no longer that of {round_name(round_)}. Nothing was changed.")
        yield clock
        clock.save()


@contextmanager
def _cutting_only(told: Collection[str] | None, event: Event) -> Iterator[None]:
    """Refuses the change made inside it if that cuts short anything of which the caller was not told."""
    before = _unfinished(event) if told is not None else {}
    yield
    after = _unfinished(event) if before else {}
    cuts = {key: words for key, words in before.items() if key not in after}
    if cuts.keys() - set(told or ()):
        raise CutsShort(cuts)


def _unfinished(event: Event) -> dict[str, str]:
    extra = {
        f"time {each.match.pk}": f"Table {each.match.table} has {each.face} of extra time left."
        for each in tables_with_extra(event)
    }
    return extra | {f"call {call.pk}": f"{call.caller} is calling a director." for call in open_calls(event)}


def _stop(clock: Clock) -> None:
    clock.used, clock.running_since = clock.elapsed(timezone.now()), None


def added_minutes(minutes: int) -> timedelta:
    if not 1 <= minutes <= limits.ADDED_MINUTES:
        raise Refused(f"Give from 1 to {limits.ADDED_MINUTES} minutes.")
    return timedelta(minutes=minutes)


def _log(clock: Clock, by: Actor, did: str) -> None:
    left = face(clock.left(timezone.now()))
    log(clock.round.level.event, by, f"{did} the clock of {round_name(clock.round)}, at {left}.")
