"""A score sheet is a list of versions that never change."""

from copy import copy

from django.db import models
from django.db.models import Q
from django.utils import timezone

from scoring import Entry
from tournament.models.draws import Match


class Source(models.TextChoices):
    DESK = "desk", "Entered at the desk"
    PHONES = "phones", "From the table's phones"
    CAMERA = "camera", "Read by camera"
    FILE = "file", "From a file"
    FLOOR = "floor", "By a ruling"
    LEAVING = "leaving", "A team left"
    RULES = "rules", "The house rules changed"


class SheetVersion(models.Model):
    match = models.ForeignKey(Match, models.PROTECT, related_name="versions", db_index=False)
    version = models.PositiveSmallIntegerField()
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    source = models.CharField(max_length=10, choices=Source)
    reason = models.TextField(blank=True)  # why it was corrected, or taken without both signatures
    dispute = models.TextField(blank=True)  # why it is parked; a disputed sheet counts for nothing yet
    signed = models.BooleanField()
    written = models.JSONField()  # the Entry

    # What the rules make of it, kept so that standings need not score every hand again.
    points_a = models.IntegerField(default=0)
    points_b = models.IntegerField(default=0)
    bostons_a = models.PositiveSmallIntegerField(default=0)
    bostons_b = models.PositiveSmallIntegerField(default=0)
    winner = models.CharField(max_length=1, blank=True)
    forfeit = models.CharField(max_length=4, blank=True)
    as_written = models.BooleanField(default=False)

    class Meta:
        ordering = ["version"]
        constraints = [
            models.UniqueConstraint(fields=["match", "version"], name="one_sheet_a_version"),
            models.CheckConstraint(
                condition=Q(winner__in=["A", "B"]) | Q(forfeit="both") | Q(dispute__gt=""),
                name="a_sheet_that_counts_has_a_winner",
            ),
        ]

    @property
    def entry(self) -> Entry:
        return Entry.from_data(self.written)

    def repeated(self, by: str, reason: str) -> "SheetVersion":
        """Stores the same sheet as its table's newest version."""
        again = copy(self)
        again.pk, again._state.adding = None, True
        again.version = SheetVersion.objects.filter(match=self.match_id).count() + 1
        again.at, again.by, again.reason = timezone.now(), by, reason
        again.save()
        return again
