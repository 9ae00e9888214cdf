"""Sign-ups sent from phones. Each is only a request until staff accept it."""

import secrets

from django.db import models
from django.utils import timezone

from tournament.base import limits
from tournament.base.wording import partnership_name
from tournament.models.events import Event
from tournament.models.teams import Team

TOKEN_LENGTH = 32


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


class SignupRequest(models.Model):
    class State(models.TextChoices):
        ASKED = "asked"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        CANCELED = "canceled"

    event = models.ForeignKey(Event, models.CASCADE, related_name="signups")
    token = models.CharField(max_length=TOKEN_LENGTH, default=new_token)  # in its sender's private link
    sender = models.CharField(max_length=TOKEN_LENGTH, blank=True)  # the same for all that one browser sent
    asked = models.DateTimeField(default=timezone.now)
    state = models.CharField(max_length=10, choices=State, default=State.ASKED)
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)  # the team's, if it gave one
    player_1 = models.CharField(max_length=limits.NAME_LENGTH)
    phone_1 = models.CharField(max_length=limits.PHONE_LENGTH, blank=True)
    email_1 = models.CharField(max_length=limits.EMAIL_LENGTH, blank=True)
    player_2 = models.CharField(max_length=limits.NAME_LENGTH, blank=True)  # empty for one who comes alone
    phone_2 = models.CharField(max_length=limits.PHONE_LENGTH, blank=True)
    email_2 = models.CharField(max_length=limits.EMAIL_LENGTH, blank=True)
    stays = models.BooleanField(default=False)
    waited = models.BooleanField(default=False)  # its sender was told that it was on the waiting list
    # The single with whom this one was last paired.
    partner = models.ForeignKey("self", models.SET_NULL, related_name="+", null=True, blank=True)

    class Meta:
        ordering = ["id"]  # the order of asking, even if the clock is set back
        constraints = [models.UniqueConstraint(fields=["event", "token"], name="one_request_a_link")]

    def __str__(self) -> str:
        return self.name or self.players

    @property
    def players(self) -> str:
        return partnership_name((self.player_1, self.player_2))


class Acceptance(models.Model):
    """The team that a request became. A row of its own, so that it goes and comes back with a deleted team."""

    request = models.OneToOneField(SignupRequest, models.CASCADE, related_name="acceptance")
    team = models.ForeignKey(Team, models.CASCADE, related_name="acceptances")
