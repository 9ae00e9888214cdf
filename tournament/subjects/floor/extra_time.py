"""The tables that have extra time left."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from tournament.models import Clock, Event, ExtraTime, Match
from tournament.subjects.floor.clock import face, room_clock, state_of


class Extra(NamedTuple):
    match: Match
    face: str  # of the extra time alone, which starts to run once the room's time is called
    clock: dict[str, Any]  # the table's own, for static/clock.js


def tables_with_extra(event: Event) -> list[Extra]:
    clock = room_clock(event)
    if clock is None or clock.ended:
        return []
    given = ExtraTime.objects.filter(match__in=Match.objects.filter(round=clock.round).not_in())
    return [
        Extra(extra.match, face(left), state_of(clock, event, extra.length))
        for extra in given.select_related("match").order_by("match__table")
        if (left := extra_left(extra, clock))
    ]


def extra_left(extra: ExtraTime, clock: Clock) -> timedelta:
    return max(extra.length + min(clock.left(timezone.now()), timedelta()), timedelta())
