"""People, who outlast events."""

from django.db import models
from django.utils import timezone

from tournament.base import limits


def name_key(name: str) -> str:
    """The same for two spellings of a name that differ only in case or spacing."""
    return " ".join(name.casefold().split())


class Player(models.Model):
    name = models.CharField(max_length=limits.NAME_LENGTH)
    key = models.TextField(db_index=True)  # the name's `name_key`, by which a sign-up finds them
    # Their own, as against their team's.
    phone = models.CharField(max_length=limits.PHONE_LENGTH, blank=True)
    email = models.CharField(max_length=limits.EMAIL_LENGTH, blank=True)
    erased = models.BooleanField(default=False)  # asked to be forgotten: only their results are left
    made_up = models.BooleanField(default=False)  # of a demo, and so never taken for a real person

    def __str__(self) -> str:
        return self.name


class OtherName(models.Model):
    """Another spelling by which a sign-up finds a player, with the contacts of the record that had it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="other_names")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    key = models.TextField(db_index=True)
    phone = models.CharField(max_length=limits.PHONE_LENGTH, blank=True)
    email = models.CharField(max_length=limits.EMAIL_LENGTH, blank=True)


class TwoPeople(models.Model):
    """Two records that look alike, and that a director has said are not one person's."""

    one = models.ForeignKey(Player, models.CASCADE, related_name="+")  # the older record
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["one", "other"], name="two_people_once")]


class PlayerChange(models.Model):
    """What it takes to undo a merge or a split."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="changes")  # the record that stayed
    split_off = models.ForeignKey(Player, models.CASCADE, related_name="+", null=True)  # empty: a merge
    at = models.DateTimeField(default=timezone.now)
    before = models.JSONField()

    class Meta:
        ordering = ["-id"]
