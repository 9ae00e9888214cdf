"""Teams, and their places in each level."""

import secrets

from django.db import models

from scoring.standings.ranking import TeamCard
from tournament.base import limits
from tournament.models.events import Event, Level

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L to mistake for each other
CODE_LENGTH = 10


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Team(models.Model):
    class Status(models.TextChoices):
        PLAYING = "playing"
        WITHDRAWN = "withdrawn"
        REMOVED = "removed"

    event = models.ForeignKey(Event, models.PROTECT, related_name="teams")
    number = models.PositiveIntegerField()
    # Never empty: a team that gave no name is called after its players.
    name = models.CharField(max_length=limits.TEAM_NAME_LENGTH)
    player_1 = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    player_2 = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    club = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    phone = models.CharField(max_length=limits.PHONE_LENGTH, blank=True)
    email = models.CharField(max_length=limits.EMAIL_LENGTH, blank=True)
    stays = models.BooleanField(default=False)
    paid = models.BooleanField(default=False)  # as the sign-up list had it: paid in full before the day
    # Its details when it was added, so that the same list imported again knows it after any edit.
    signed_up_as = models.JSONField(default=dict)
    checked_in = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    removed_for = models.CharField(max_length=limits.REASON_LENGTH, blank=True)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    # Counts the changes that concern this team's table alone, for its phones to poll.
    revision = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_team_a_number")]

    def __str__(self) -> str:
        return f"#{self.number} {self.name}"

    @property
    def players(self) -> str:
        return " & ".join(name for name in (self.player_1, self.player_2) if name)

    @property
    def players_under(self) -> str:
        return TeamCard(self.pk, self.number, self.name, self.players).players_under

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING


class Entrant(models.Model):
    """A team in a level: seated by the first level's draw, or carried there by a cut."""

    level = models.ForeignKey(Level, models.CASCADE, related_name="entrants")
    team = models.ForeignKey(Team, models.CASCADE, related_name="entries")
    seed = models.PositiveSmallIntegerField(null=True)  # from 1; empty in the first level
    left = models.BooleanField(default=False)  # left before playing in a later level, so has no place here

    class Meta:
        constraints = [models.UniqueConstraint(fields=["level", "team"], name="once_in_a_level")]
