"""The season that an address names, and the table that its query asks for."""

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from tournament.models import Event, Season
from tournament.subjects.seasons.table import BY, PLAYERS, TEAMS, SeasonTable
from tournament.subjects.staff.roles import events_directed_by


def season_or_404(slug: str) -> Season:
    return get_object_or_404(Season.objects.select_related("playoff"), slug=slug)


def may_change(user: User, season: Season) -> bool:
    """Whether this director directs all of its events, and its play-off."""
    events = Event.objects.filter(Q(season=season) | Q(playoff_of=season))
    return not events.exclude(pk__in=events_directed_by(user)).exists()


def season_to_change(user: User, slug: str) -> Season:
    season = season_or_404(slug)
    if not may_change(user, season):
        raise PermissionDenied(
            "This season has events that you do not direct. Ask the director who made the first login."
        )
    return season


def asked_table(request: HttpRequest, slug: str) -> SeasonTable:
    """Of players, unless teams are asked for, or no team of the season has named its players."""
    season, by = season_or_404(slug), request.GET.get("by")
    table = SeasonTable(season, by if by in BY else PLAYERS)
    if by not in BY and not table.size and (teams := SeasonTable(season, TEAMS)).size:
        return teams
    return table
