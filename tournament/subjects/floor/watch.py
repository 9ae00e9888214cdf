"""What the floor needs the desk and the director to know."""

from typing import NamedTuple

from django.db.models import F

from tournament.models import Call, Event, Level, Ruling
from tournament.subjects.floor.calls import open_calls
from tournament.subjects.floor.extra_time import Extra, tables_with_extra


class Watch(NamedTuple):
    calls: list[Call]
    extra: list[Extra]
    decided: list[Ruling]  # the newest on each sheet that was in dispute before it, and still is


def watch(event: Event) -> Watch:
    """Every desk asks after every sheet, and there is seldom anything, so nothing is joined in advance."""
    decided = Ruling.objects.filter(
        match__round__level__event=event,
        match__round__level__state=Level.State.PLAYING,
        match__sheet__dispute__gt="",
        at__gte=F("match__sheet__at"),
        overturned="",
    )
    newest = {ruling.match_id: ruling for ruling in decided.prefetch_related("match__round")}
    calls = open_calls(event).select_related(None).prefetch_related("match__team_a", "team")
    return Watch(list(calls), tables_with_extra(event), list(newest.values()))
