"""People, who outlast events."""

from django.db import models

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
