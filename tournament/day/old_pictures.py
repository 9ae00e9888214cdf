"""Removing the pictures of finished events' sheets, which are nearly all of a backup's weight."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, Sum
from django.db.models.functions import Length

from scoring.text.cells import counted
from tournament.base.errors import Refused
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Event, Level, Scan
from tournament.subjects.changes import Actor, changing_many, log


class Album(NamedTuple):
    """One event's pictures."""

    event: Event
    pictures: int
    size: int  # in bytes

    @property
    def stamp(self) -> str:
        """What the owner saw, for a removal to name."""
        return f"{self.event.pk}:{self.pictures}"


def albums() -> list[Album]:
    """Of the finished events that have pictures, oldest first."""
    scans = Scan.objects.exclude(event__in=Level.objects.filter(state=Level.State.PLAYING).values("event"))
    sums = scans.order_by().values_list("event").annotate(Count("pk"), size=Sum(Length("picture")))
    figures = {event: (pictures, size) for event, pictures, size in sums}
    return [
        Album(each, *figures[each.pk]) for each in Event.objects.filter(pk__in=figures).order_by("created")
    ]


def remove_pictures(expected_stamps: Collection[str], *, by: Actor) -> int:
    """Returns how many went. The backup that it takes first still has them."""
    if not expected_stamps:
        raise Refused("Check the events whose pictures are to go.")
    with changing_many([each.event.pk for each in _as_seen(expected_stamps)], tell_the_room=False):
        chosen = _as_seen(expected_stamps)
        back_up_before("removing pictures")
        for album in chosen:
            album.event.scans.all().delete()
            log(album.event, by, f"Removed {counted(album.pictures, 'picture')} of its sheets.")
    return sum(album.pictures for album in chosen)


def _as_seen(stamps: Collection[str]) -> list[Album]:
    chosen = [album for album in albums() if album.stamp in stamps]
    if len(chosen) != len(set(stamps)):
        raise Refused(
            "Those pictures are gone already, or have changed since you looked. This is the list now."
        )
    return chosen
