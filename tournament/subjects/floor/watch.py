"""What the floor needs the desk and the director to know."""

from typing import NamedTuple

from django.db.models import F

from tournament.models import Call, Event, Level, Ruling
from tournament.subjects.floor.calls import open_calls
from tournament.subjects.floor.extra_time import Extra, tables_with_extra
from tournament.subjects.floor.rulings import rulings_of


class Watch(NamedTuple):
    calls: list[Call]
    extra: list[Extra]
    decided: list[Ruling]  # the newest on each sheet that was in dispute before it, and still is


def watch(event: Event) -> Watch:
    decided = rulings_of(event).filter(
        match__round__level__state=Level.State.PLAYING,
        match__sheet__dispute__gt="",
        at__gte=F("match__sheet__at"),
        overturned="",
    )
    newest = {ruling.match_id: ruling for ruling in decided}
    return Watch(list(open_calls(event)), tables_with_extra(event), list(newest.values()))
