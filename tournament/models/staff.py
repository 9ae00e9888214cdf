"""Who works at an event, and at what."""

from django.conf import settings
from django.db import models

from tournament.models.events import Event
from tournament.models.teams import CODE_LENGTH


class Role(models.TextChoices):
    DIRECTOR = "director", "Director"
    FLOOR = "floor", "Floor director"
    SCOREKEEPER = "scorekeeper", "Scorekeeper"
    DOOR = "door", "Door volunteer"


class Membership(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="staff")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=12, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "user"], name="one_job_an_event")]


class JoinCode(models.Model):
    """Signs one device in as a member of staff, once, and only for a few minutes."""

    member = models.OneToOneField(Membership, models.CASCADE, related_name="join_code")
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    expires = models.DateTimeField()
