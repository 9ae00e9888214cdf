"""A club's events that count toward one table."""

from django.db import models
from django.utils import timezone

from scoring.standings.season_rules import SeasonRules
from tournament.base import limits


class Season(models.Model):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    # Every rule of its table, defaults included, as an event keeps its house rules.
    house_rules = models.JSONField(default=dict)
    created = models.DateTimeField(default=timezone.now)
    closed = models.BooleanField(default=False)  # it takes no more events, and its leader is champion
    # The event that its table seeded. That gives season points only if it is among the season's events too.
    playoff = models.OneToOneField("tournament.Event", models.SET_NULL, related_name="playoff_of", null=True)

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> SeasonRules:
        return SeasonRules.of(self.house_rules)
