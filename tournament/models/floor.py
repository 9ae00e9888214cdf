"""What happens on the floor while a round is played."""

from django.db import models
from django.utils import timezone

from scoring import Hand

from .draws import Match
from .teams import Team


class Ruling(models.Model):
    match = models.ForeignKey(Match, models.PROTECT, related_name="rulings")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    hand = models.PositiveSmallIntegerField()  # counting played hands from 1
    tech = models.CharField(max_length=40, blank=True)  # empty: "no tech"
    against = models.ForeignKey(Team, models.PROTECT, related_name="rulings", null=True)
    # The Hand that this ruling puts on the sheet. Empty when it puts none: a redeal, a removal, no tech.
    written = models.JSONField(default=dict)
    note = models.TextField(blank=True)
    overturned = models.TextField(blank=True)  # the reason, once it is

    class Meta:
        ordering = ["id"]

    @property
    def ruled_hand(self) -> Hand | None:
        return Hand.from_data(self.written) if self.written and not self.overturned else None
