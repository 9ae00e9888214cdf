"""Reading the round clock."""

from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from tournament.models import Clock, Event, ExtraTime, Level, Match, Round


def room_clock(event: Event) -> Clock | None:
    """The clock that the room plays to: the last one started in the level in play."""
    clocks = Clock.objects.filter(round__level__event=event, round__level__state=Level.State.PLAYING)
    return clocks.select_related("round__level").order_by("id").last()


def clock_state(event: Event, match: Match | None = None) -> dict[str, Any]:
    """What static/clock.js counts down from: the room's clock, or one table's with its extra time.

    `state` is "waiting", "running", "paused" or "ended". Times are in milliseconds: `left` is what was left
    at the server's `now`, and `halfway` what is left when halfway is called.
    """
    if match is None:
        return state_of(room_clock(event), event)
    clock = Clock.objects.filter(round=match.round_id).select_related("round__level").first()
    extra = ExtraTime.objects.filter(match=match).first() if clock else None
    passed = clock is not None and clock != room_clock(event)
    return state_of(clock, event, extra.length if extra else timedelta(), over=passed)


def state_of(
    clock: Clock | None, event: Event, extra: timedelta = timedelta(), *, over: bool = False
) -> dict[str, Any]:
    """A clock as `clock_state` gives it. `over` shows it as ended, though nobody has pressed End."""
    now = timezone.now()
    if clock is None:
        state, left, halfway = "waiting", timedelta(minutes=event.rules.minutes), timedelta()
    else:
        state = "ended" if clock.ended or over else "running" if clock.running_since else "paused"
        left, halfway = clock.left(now) + extra, clock.length - clock.halfway + extra
    return {
        "key": f"{clock.pk}+{_milliseconds(extra)}" if clock else "",
        "round": round_name(clock.round) if clock else "",
        "state": state,
        "now": instant(now),
        "left": _milliseconds(left),
        "halfway": _milliseconds(halfway),
        "extra": _milliseconds(extra),
        "face": "0:00" if state == "ended" else face(left),
    }


def running_until(key: str, ends: datetime, halfway: timedelta) -> dict[str, Any]:
    """Likewise, for a clock that belongs to no round."""
    now = timezone.now()
    return {
        "key": key,
        "state": "running",
        "now": instant(now),
        "left": _milliseconds(ends - now),
        "halfway": _milliseconds(halfway),
        "face": face(ends - now),
    }


def round_name(round_: Round) -> str:
    return f"{round_.level}, {str(round_).lower()}"


def face(length: timedelta) -> str:
    """A length as a clock shows it, such as 14:05. It rounds up, so that 0:00 shows only once time is called."""
    minutes, seconds = divmod(max(0, -(-length // timedelta(seconds=1))), 60)
    return f"{minutes}:{seconds:02}"


def instant(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def _milliseconds(length: timedelta) -> int:
    return length // timedelta(milliseconds=1)
