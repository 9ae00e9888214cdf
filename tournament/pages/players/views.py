"""The list of players, and each player's page."""

from django.http import HttpResponse
from django.shortcuts import render

from tournament.base import limits
from tournament.models import OtherName
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.players.access import player_for, players_seen_by
from tournament.pages.players.tables import EventsTable, PartnersTable, PlayersTable, SeasonsTable
from tournament.subjects.records.careers import Career
from tournament.subjects.staff.roles import events_directed_by
from tournament.subjects.teams.search import matching


@director_page
def players(request: StaffRequest) -> HttpResponse:
    wanted = request.GET.get("find", "").replace("\0", "").strip()[: limits.NAME_LENGTH]
    demo = "demo" in request.GET
    seen = players_seen_by(request.user).filter(erased=False)
    listed = list(seen.filter(made_up=demo).order_by("key", "pk").values_list("pk", "name"))
    found = listed
    if wanted:
        ids = matching(wanted, [*listed, *OtherName.objects.values_list("player", "name")])
        found = [each for each in listed if each[0] in ids]
    context = {
        "table": PlayersTable(found, request.GET.get("page"), events_directed_by(request.user)),
        "count": len(listed),
        "found": len(found),
        "wanted": wanted,
        "demo": demo,
        "has_demo": seen.filter(made_up=True).exists(),
    }
    return render(request, "players/list.html", context)


@director_page
def player(request: StaffRequest, player: int) -> HttpResponse:
    person = player_for(request.user, player)
    career = Career(person, events_directed_by(request.user))
    context = {
        "player": person,
        "total": career.total,
        "events": EventsTable(career, request.GET.get("page")),
        "partners": PartnersTable(career, request.GET.get("partners")),
        "seasons": SeasonsTable(career.seasons, orderable=False),
    }
    return render(request, "players/player.html", context)
