"""Teams, their players, and their places in each level."""

from __future__ import annotations

import secrets
from typing import Any

from django.db import models
from django.utils.functional import cached_property

from scoring.standings.ranking import TeamCard
from tournament.base import limits
from tournament.base.wording import partnership_name
from tournament.models.events import Event, Level
from tournament.models.players import Player

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L to mistake for each other
CODE_LENGTH = 10
POSITIONS = (1, 2)  # of the two partners, as on the sign-up list


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Price(models.TextChoices):
    EARLY = "early", "Early price"
    DOOR = "door", "Door price"


class TeamQuerySet(models.QuerySet["Team"]):
    def with_players(self) -> TeamQuerySet:
        """The same teams with their players, fetched in one query and not team by team."""
        current = TeamMember.objects.filter(replaced=False)
        return self.prefetch_related(models.Prefetch("members", current, to_attr="lineup"))


class Team(models.Model):
    class Status(models.TextChoices):
        PLAYING = "playing"
        WITHDRAWN = "withdrawn"
        REMOVED = "removed"

    event = models.ForeignKey(Event, models.PROTECT, related_name="teams")
    number = models.PositiveIntegerField()
    # Never empty: a team that gave no name is called after its players.
    name = models.CharField(max_length=limits.TEAM_NAME_LENGTH)
    club = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    phone = models.CharField(max_length=limits.PHONE_LENGTH, blank=True)
    email = models.CharField(max_length=limits.EMAIL_LENGTH, blank=True)
    stays = models.BooleanField(default=False)
    # Signed up as paid while the event had no fee. It is no money: setting a fee asks whether to book it.
    paid = models.BooleanField(default=False)
    # The director's choice for this team. Empty: it goes by the day of its first payment.
    price = models.CharField(max_length=10, choices=Price, blank=True)
    # Its details when it was added, so that the same list imported again knows it after any edit.
    signed_up_as = models.JSONField(default=dict)
    checked_in = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    removed_for = models.CharField(max_length=limits.REASON_LENGTH, blank=True)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    # Counts the changes that concern this team's table alone, for its phones to poll.
    revision = models.BigIntegerField(default=0)

    objects = TeamQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_team_a_number")]

    def __str__(self) -> str:
        return f"#{self.number} {self.name}"

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        vars(self).pop("lineup", None)
        super().refresh_from_db(*args, **kwargs)

    @cached_property
    def lineup(self) -> list[TeamMember]:
        """Those who play for it now. Empty for a team that gave only its own name."""
        return list(self.members.filter(replaced=False))

    @property
    def player_names(self) -> tuple[str, str]:
        names = {member.position: member.name for member in self.lineup}
        return names.get(1, ""), names.get(2, "")

    @property
    def players(self) -> str:
        return partnership_name(self.player_names)

    @property
    def players_under(self) -> str:
        return TeamCard(self.pk, self.number, self.name, self.players).players_under

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING


class TeamMember(models.Model):
    """A player on a team, under the name that this event's list gives them.

    Its name never changes. A substitute or a new spelling is a new row, so that old sheets keep their old names.
    """

    team = models.ForeignKey(Team, models.CASCADE, related_name="members")
    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="memberships")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    replaced = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["team", "position"], condition=models.Q(replaced=False), name="one_player_a_position"
            )
        ]


class Entrant(models.Model):
    """A team in a level: seated by the first level's draw, or carried there by a cut."""

    level = models.ForeignKey(Level, models.CASCADE, related_name="entrants")
    team = models.ForeignKey(Team, models.CASCADE, related_name="entries")
    seed = models.PositiveSmallIntegerField(null=True)  # from 1; empty in the first level
    left = models.BooleanField(default=False)  # left before playing in a later level, so has no place here
    # Single players make up teams for a level of a team format. Each goes by the number of its first player.
    partner_of = models.ForeignKey(Team, models.CASCADE, related_name="+", null=True, db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["level", "team"], name="once_in_a_level")]
