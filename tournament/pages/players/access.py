"""Whose pages a director may open. The owner opens all; another director, those of their own events' players."""

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from tournament.models import Player, TeamMember
from tournament.subjects.staff.roles import events_directed_by


def players_seen_by(user: User) -> QuerySet[Player]:
    if user.is_superuser:
        return Player.objects.all()
    members = TeamMember.objects.filter(team__event__in=events_directed_by(user))
    return Player.objects.filter(pk__in=members.values("player"))


def player_for(user: User, pk: int) -> Player:
    player = get_object_or_404(Player, pk=pk)
    if not players_seen_by(user).filter(pk=pk).exists():
        raise PermissionDenied("This player is in none of the events that you direct.")
    return player
