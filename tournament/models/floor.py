"""What happens on the floor while a round is played. Only a ruling keeps a draw from dropping its table."""

from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from scoring import Hand
from tournament.base import limits
from tournament.models.draws import Match, Round
from tournament.models.events import Event, Level
from tournament.models.teams import Team


class Clock(models.Model):
    """Instants and lengths, never a count of seconds, so that it runs on while the server does not."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="clock")
    started = models.DateTimeField()
    length = models.DurationField()  # added time included
    halfway = models.DurationField()
    used = models.DurationField(default=timedelta)  # before `running_since`
    running_since = models.DateTimeField(
        null=True
    )  # empty while it is paused, and once a director has ended it

    @property
    def ended(self) -> bool:
        """Stopped, in a round that has ended. The last sheet alone does not stop it: a disputed table may play on."""
        return self.running_since is None and self.round.ended

    def elapsed(self, now: datetime) -> timedelta:
        return self.used + max(now - (self.running_since or now), timedelta())

    def left(self, now: datetime) -> timedelta:
        """The time left, which is below zero once time is called."""
        return self.length - self.elapsed(now)


class ClockAhead(models.Model):
    """The clock of a round that the room is playing before the desk has drawn it."""

    level = models.OneToOneField(Level, models.CASCADE, related_name="+")
    number = models.PositiveSmallIntegerField()  # of the round
    started = models.DateTimeField()
    length = models.DurationField()


class ExtraTime(models.Model):
    """How long after the room's time is called one table's is. Given late, it includes the time that had passed."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="extra_time")
    length = models.DurationField()


class GameClock(models.Model):
    """One game's own clock, where the room is in no one round."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="game_clocks")
    number = models.PositiveIntegerField(
        unique=True
    )  # of the sheet, so other teams at the table start afresh
    ends = models.DateTimeField()
    halfway = models.DurationField()  # what is left when halfway is called


class Announcement(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="announcements")
    text = models.CharField(max_length=limits.ANNOUNCEMENT_LENGTH)

    class Meta:
        ordering = ["id"]


class Call(models.Model):
    """A table, or a team that is at no table, asks for a director. `floor.calls.open_calls` says which still wait."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="calls")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+", null=True)  # whose phone called
    away = models.BooleanField(default=False)  # the team has left the table of `match`
    rounds_later = models.PositiveSmallIntegerField(
        default=0
    )  # it lapses with the round so many after its match's
    at = models.DateTimeField()
    by = models.CharField(max_length=300)
    note = models.TextField(blank=True)
    taken_by = models.CharField(max_length=300, blank=True)  # the director who is on the way
    closed = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]

    @property
    def table(self) -> int | None:
        return None if self.away else self.match.table

    @property
    def caller(self) -> str:
        """Whom a director looks for: "Table 4", or "#3 Aces"."""
        return f"Table {self.table}" if self.table else str(self.team or self.match.team_a)


class Ruling(models.Model):
    match = models.ForeignKey(Match, models.PROTECT, related_name="rulings")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    hand = models.PositiveSmallIntegerField()  # counting played hands from 1; 0 is the tie-break hand
    tech = models.CharField(max_length=40, blank=True)  # empty: "no tech"
    against = models.ForeignKey(Team, models.PROTECT, related_name="rulings", null=True)
    bidder = models.CharField(max_length=1, blank=True)  # the standing bid: its side, and the bid
    bid = models.CharField(max_length=40, blank=True)
    # The Hand that this ruling puts on the sheet. Empty when it puts none: a redeal, a removal, no tech.
    written = models.JSONField(default=dict)
    removal = models.BooleanField(default=False)
    note = models.TextField(blank=True)
    overturned = models.TextField(blank=True)  # the reason, once it is
    overturned_by = models.CharField(max_length=300, blank=True)

    class Meta:
        ordering = ["id"]

    @property
    def number(self) -> int:
        """Its place among the event's rulings, which is the same on any computer that the event moves to."""
        event = self.match.round.level.event_id
        return Ruling.objects.filter(match__round__level__event=event, pk__lte=self.pk).count()

    @property
    def hand_name(self) -> str:
        return f"hand {self.hand}" if self.hand else "the tie-break hand"

    @property
    def ruled_hand(self) -> Hand | None:
        return Hand.from_data(self.written) if self.written and not self.overturned else None
