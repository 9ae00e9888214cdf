"""A club's events that count toward one table."""

from django.db import models
from django.utils import timezone

from tournament.base import limits


class Season(models.Model):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    # Every rule of its table, defaults included, as an event keeps its house rules.
    house_rules = models.JSONField(default=dict)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
