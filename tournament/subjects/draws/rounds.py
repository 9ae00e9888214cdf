"""A round's state, and the one function that changes it."""

from tournament.models import Level


def has_begun(level: Level | None) -> bool:
    return level is not None and (level.is_posted or level.rounds.filter(begun=True).exists())
