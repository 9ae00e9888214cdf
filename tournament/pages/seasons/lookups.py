"""The season that an address names, and the table that its query asks for."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from tournament.models import Season
from tournament.subjects.seasons.table import BY, PLAYERS, TEAMS, SeasonTable


def season_or_404(slug: str) -> Season:
    return get_object_or_404(Season.objects.select_related("playoff"), slug=slug)


def asked_table(request: HttpRequest, slug: str) -> SeasonTable:
    """Of players, unless teams are asked for, or no team of the season has named its players."""
    season, by = season_or_404(slug), request.GET.get("by")
    table = SeasonTable(season, by if by in BY else PLAYERS)
    if by not in BY and not table.size and (teams := SeasonTable(season, TEAMS)).size:
        return teams
    return table
