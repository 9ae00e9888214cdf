"""Standings as they were posted."""

from django.db import models
from django.utils import timezone

from tournament.models.events import Level


class Posting(models.Model):
    """A kept snapshot. Posting again adds one, and players see the newest."""

    level = models.ForeignKey(Level, models.PROTECT, related_name="postings")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    standings = models.JSONField()
    sheets = models.JSONField()  # the ids of the sheet versions that were counted

    class Meta:
        ordering = ["id"]
