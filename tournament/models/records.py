"""What each player did in a finished event, kept so that a club's whole history can be summed in one query.

All of it is worked out from the event, and none is ever the only copy of anything.
"""

from django.db import models

from tournament.models.events import Event
from tournament.models.players import Player

FIGURES = ("place", "wins", "losses", "points", "bostons")


class Tally(models.Model):
    """An event's records as of one revision. Every change raises the event's, and they then count for nothing."""

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True, related_name="tally")
    revision = models.BigIntegerField()


class _Record(models.Model):
    tally = models.ForeignKey(Tally, models.CASCADE, related_name="+")
    team = models.BigIntegerField(null=True)
    place = models.IntegerField(null=True)
    wins = models.IntegerField()
    losses = models.IntegerField()
    points = models.BigIntegerField()
    bostons = models.IntegerField()

    class Meta:
        abstract = True


class PlayerRecord(_Record):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        # It holds all that a total needs, in the order in which that is summed.
        indexes = [models.Index(fields=["player", "tally", *FIGURES], name="player_totals")]


class PairRecord(_Record):
    """Of two players; or, with neither, of a team that is known only by its name."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", null=True, db_index=False)
    partner = models.ForeignKey(Player, models.CASCADE, related_name="+", null=True)
    key = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "partner", "key", "tally", "team", *FIGURES], name="pair_totals")
        ]


class Sums(models.Model):
    """A season's records, summed for each player or for each steady team."""

    digest = models.CharField(max_length=64, primary_key=True)  # of what was summed
    columns = models.TextField()  # as JSON
