"""What it takes to undo a change."""

from django.db import models
from django.utils import timezone

from tournament.models.events import Event


class Undoable(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="undoables")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    what = models.TextField()  # such as "the withdrawal of #3 Aces"
    # By model: {"added": [id], "changed": {id: {field: [before, after]}}, "dropped": {id: fields}}.
    # Under "newest", the last ids that sheets and rulings then had; under "elsewhere", its side events' notes.
    rows = models.JSONField()
    deleted = models.TextField(blank=True)  # a deleted team and its players, serialized
    shape = models.JSONField()  # digests of the event as the change left it

    class Meta:
        ordering = ["-id"]
