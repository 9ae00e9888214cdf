"""Changing a season. Whatever would move someone in its table is shown first, and can be put back."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from scoring.standings.season_rules import SeasonRules
from tournament.base.digests import digest
from tournament.base.text import whole_number
from tournament.base.wording import listed
from tournament.models import Event, Season
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.seasons.forms import SeasonForm
from tournament.pages.seasons.lookups import season_or_404, season_to_change
from tournament.pages.seasons.tables import PAGE, MovesTable
from tournament.pages.seasons.views import DELETED
from tournament.subjects.seasons import actions
from tournament.subjects.seasons.schedule import in_order
from tournament.subjects.seasons.table import BY, SeasonTable, moves
from tournament.subjects.staff.roles import actor_for, events_directed_by

_BUTTONS = ("csrfmiddlewaretoken", "seen", "go_back")


def _preview(
    request: StaffRequest, season: Season, title: str, lead: str, **changed: Any
) -> HttpResponse | None:
    """The page that shows who would move. None if nobody would, or the director has seen just these moves."""
    found = {by: moves(SeasonTable(season, by), SeasonTable(season, by, **changed)) for by in BY}
    mark = digest(found)
    if not any(found.values()) or request.POST.get("seen") == mark:
        return None
    context = {
        "season": season,
        "title": title,
        "lead": lead,
        "seen": mark,
        "stale": "seen" in request.POST,
        "kept": [
            (key, each) for key, values in request.POST.lists() if key not in _BUTTONS for each in values
        ],
        "moves": [
            (by, len(rows), MovesTable(rows[:PAGE]), max(0, len(rows) - PAGE))
            for by, rows in found.items()
            if rows
        ],
    }
    return render(request, "seasons/preview.html", context)


def _done(
    request: StaffRequest, season: Season, words: str, route: str, undo: dict[str, Any]
) -> HttpResponse:
    address = f"{reverse(route, args=[season.slug])}?{urlencode(undo, doseq=True)}"
    messages.success(request, format_html('{} A mistake? <a href="{}">Put it back</a>.', words, address))
    return redirect("season", season.slug)


@director_page
def rules(request: StaffRequest, season: str) -> HttpResponse:
    """The query may fill in the form, which is how a change is put back."""
    found = season_to_change(request.user, season)
    before = {"name": found.name, **found.house_rules}
    shown = {key: request.GET.get(key, value) for key, value in before.items()}
    shown["place_points"] = shown.get("place_points", "").replace(",", ", ")
    form = SeasonForm(request.POST if request.method == "POST" else None, initial=shown)
    if form.is_valid() and "go_back" not in request.POST:
        with refusals_on(form):
            new, expected = SeasonRules.of(form.settings), request.POST.get("expected", "")
            may_pass = expected == actions.mark_of(found) and not found.closed
            if may_pass and (page := _preview(request, found, "Change the rules", new.in_words, rules=new)):
                return page
            actions.change_season(found, form.cleaned_data["name"], form.settings, expected_mark=expected)
            return _done(request, found, "Saved.", "season_rules", before)
    context = {"season": found, "form": form, "expected": actions.mark_of(found)}
    return render(request, "seasons/rules.html", context)


def _ids(query: QueryDict, key: str) -> set[int]:
    return {number for text in query.getlist(key) for part in text.split() if (number := whole_number(part))}


@director_page
def events(request: StaffRequest, season: str) -> HttpResponse:
    """Only what the director changed on the form is changed, so a stale page undoes nobody else's work."""
    found = season_or_404(season)
    mine = events_directed_by(request.user)
    offered = list(in_order(mine.filter(Q(season=found) | Q(season=None))).reverse())
    now_in = {event.pk for event in offered if event.season_id}
    checked = (now_in | _ids(request.GET, "add")) - _ids(request.GET, "remove")
    if request.method == "POST":
        checked, was = _ids(request.POST, "in"), _ids(request.POST, "was")
        adding, removing = (list(in_order(mine.filter(pk__in=ids))) for ids in (checked - was, was - checked))
        if "go_back" not in request.POST:
            with refusals_as_messages(request):
                actions.require_open(found)
                return _change_events(request, found, adding, removing)
    context = {"season": found, "offered": offered, "checked": checked, "was": " ".join(map(str, now_in))}
    return render(request, "seasons/events.html", context)


def _change_events(
    request: StaffRequest, season: Season, adding: list[Event], removing: list[Event]
) -> HttpResponse:
    if not adding and not removing:
        return redirect("season", season.slug)
    added, removed = ([event.pk for event in some] for some in (adding, removing))
    words = " ".join(
        f"{what}: {listed([event.name for event in some], most=8)}."
        for what, some in (("Into the season", adding), ("Out of the season", removing))
        if some
    )
    then = Event.objects.filter(Q(season=season) | Q(pk__in=added)).exclude(pk__in=removed)
    if page := _preview(request, season, "Change the season's events", words, events=then):
        return page
    actions.change_events(season, adding=adding, removing=removing, by=actor_for(request.user))
    return _done(request, season, words, "season_events", {"add": removed, "remove": added})


@director_page
@require_POST
def close(request: StaffRequest, season: str) -> HttpResponse:
    found, closed = season_to_change(request.user, season), "reopen" not in request.POST
    with refusals_as_messages(request):
        actions.close_season(found, closed=closed)
        messages.success(request, f"{found} is {'closed' if closed else 'open again'}.")
    return redirect("season", season)


@director_page
def delete(request: StaffRequest, season: str) -> HttpResponse:
    if request.method == "POST" and not Season.objects.filter(slug=season).exists():
        return redirect("seasons")  # a second click
    found = season_to_change(request.user, season)
    if request.method == "POST":
        with refusals_as_messages(request):
            request.session[DELETED] = actions.delete_season(found, by=actor_for(request.user))
        return redirect("seasons")
    return render(request, "seasons/delete.html", {"season": found, "count": found.events.count()})
