"""The director's breaks: setting them, and telling the room of the next."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import Event
from tournament.subjects.calendar.days import Break, breaks_of
from tournament.subjects.calendar.timetable import timetable
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.events.when import set_when_and_where


def set_breaks(event: Event, breaks: Sequence[Break], *, change_minutes: int, by: Actor) -> None:
    """Sets every break, and the time allowed to change tables. They move no clock."""
    if len(breaks) > limits.BREAKS:
        raise Refused(f"A day has at most {limits.BREAKS} breaks.")
    if twice := [after for after, count in Counter(each.after for each in breaks).items() if count > 1]:
        raise Refused(f"Two breaks follow round {twice[0]} of the day. Make them one, or move one.")
    named = [
        each._replace(name=tidy_text(each.name, "the break's name", most=limits.BREAK_NAME_LENGTH))
        for each in sorted(breaks, key=lambda each: each.after)
    ]
    wanted = {"breaks": [each._asdict() for each in named], "change_minutes": change_minutes}
    with changing(event):
        changed = Event.objects.filter(pk=event.pk).values(*wanted).get() != wanted
        Event.objects.filter(pk=event.pk).update(**wanted)
        event.refresh_from_db(fields=list(wanted))
        if changed:
            log(event, by, f"Set the breaks: {_breaks_in_words(event)}")


def _breaks_in_words(event: Event) -> str:
    words = "; ".join(
        f"{name} after round {after}, {minutes} min" for name, after, minutes in breaks_of(event)
    )
    return f"{words or 'none'}. Changing tables takes {event.change_minutes} min."


def day_in_words(event: Event) -> str:
    """All that `set_the_day` sets."""
    return f"{event.when_and_where or 'No date or place'}. Breaks: {_breaks_in_words(event)}"


def set_the_day(
    event: Event,
    when: Mapping[str, Any],
    breaks: Sequence[Break],
    *,
    change_minutes: int,
    by: Actor,
    expected_words: str,
) -> None:
    """Sets when and where, and the breaks. `expected_words` are the `day_in_words` that the caller saw."""
    with changing(event):
        stored = Event.objects.get(pk=event.pk)
        before = day_in_words(stored)
        set_when_and_where(stored, by=by, **when)
        set_breaks(stored, breaks, change_minutes=change_minutes, by=by)
        if before not in (expected_words, day_in_words(stored)):
            raise Refused(
                f"Not saved: this was changed on another page, to “{before}” Save again to replace that with what is below."
            )


class NextBreak(NamedTuple):
    name: str
    minutes: int
    until: datetime | None  # once it has begun


def next_break(event: Event) -> NextBreak | None:
    """The break that the room is taking, or that follows the round in play."""
    if not event.breaks:
        return None
    return _next_break(event, event.created, event.revision, timezone.now().replace(second=0, microsecond=0))


@lru_cache(maxsize=8)
def _next_break(event: Event, created: datetime, revision: int, minute: datetime) -> NextBreak | None:
    """Every phone asks at once when a round ends, so it is worked out once for each change and minute."""
    today = timetable(event)
    for line, following in pairwise(today.lines if today else []):
        if line.state == "now" and line.minutes:
            return NextBreak(line.title, line.minutes, following.expected)
        if line.state == "now" and following.minutes:
            return NextBreak(following.title, following.minutes, None)
    return None
