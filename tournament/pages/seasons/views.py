"""The list of seasons, and the director's page of one."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournament.laptop.hall.address import hall_url
from tournament.models import Season
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.seasons.forms import SeasonForm
from tournament.pages.seasons.lookups import asked_table, may_change
from tournament.pages.seasons.tables import EventsTable, RankTable
from tournament.subjects.seasons.actions import create_season, restore_season
from tournament.subjects.seasons.schedule import State
from tournament.subjects.staff.roles import actor_for, events_directed_by

DELETED = "deleted_season"  # in the director's session, until they sign out or delete another
TOP = 10


@director_page
def seasons(request: StaffRequest) -> HttpResponse:
    if "bring_back" in request.POST:
        with refusals_as_messages(request):
            if kept := request.session.get(DELETED):
                season = restore_season(kept, by=actor_for(request.user))
                del request.session[DELETED]
                messages.success(request, f"{season} is back, with its events.")
        return redirect("seasons")
    form = SeasonForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            return redirect("season", create_season(form.cleaned_data["name"], form.settings).slug)
    context = {
        "seasons": Season.objects.annotate(count=Count("events")).order_by("closed", "-created"),
        "form": form,
        "deleted": request.session.get(DELETED),
    }
    return render(request, "seasons/list.html", context)


@director_page
def season_page(request: StaffRequest, season: str) -> HttpResponse:
    table = asked_table(request, season)
    playoff = table.season.playoff
    mine = events_directed_by(request.user)
    directed = set(mine.filter(season=table.season).values_list("pk", flat=True))
    regular = [
        each
        for each in table.schedule
        if each.id in directed and each.id != table.season.playoff_id and each.state is not State.PRACTICE
    ]
    context = {
        "season": table.season,
        "table": table,
        "ranks": RankTable(table, table.part(0, TOP)),
        "more": table.size > TOP,
        "events": EventsTable(table.schedule, request.GET.get("events-page"), directed),
        "last": regular[-1] if regular else None,
        "directs_playoff": playoff and mine.filter(pk=playoff.pk).exists(),
        "may_change": may_change(request.user, table.season),
        "site": hall_url(),
    }
    return render(request, "seasons/season.html", context)
