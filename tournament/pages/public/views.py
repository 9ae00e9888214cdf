"""What anyone who can reach the server may see. Scores come only through `standings.shown`."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_tables2 import RequestConfig

from scoring.standings.ranking import Standing, TeamCard
from tournament.base.text import whole_number
from tournament.models import SIDES_OF_A_MATCH, Event, Level, Match
from tournament.pages.public.tables import seating_table
from tournament.pages.standings.tables import StandingsTable
from tournament.subjects.calendar.timetable import timetable
from tournament.subjects.draws.seats import players_at
from tournament.subjects.floor.room import read_room
from tournament.subjects.sheets.readings import read_out
from tournament.subjects.signups.opening import takes_signups
from tournament.subjects.standings.bracket import bracket
from tournament.subjects.standings.public import (
    champion,
    is_finished,
    is_shown,
    shown_sheets,
    shown_standings,
    shown_tree,
    so_far,
)
from tournament.subjects.standings.ranking import why_left_out
from tournament.subjects.standings.so_far import shows_each_round


def pulse(request: HttpRequest, slug: str) -> HttpResponse:
    """The number that a page polls: of every change, or with `?room` of those that concern the whole room."""
    counter = "room_revision" if "room" in request.GET else "revision"
    revision = Event.objects.filter(slug=slug).values_list(counter, flat=True).first()
    if revision is None:
        raise Http404
    return HttpResponse(str(revision), content_type="text/plain", headers={"Cache-Control": "no-store"})


@require_safe
@never_cache
def event_page(request: HttpRequest, slug: str) -> HttpResponse:
    event = get_object_or_404(Event, slug=slug)
    levels = list(event.reached_levels())
    shown = [level for level in levels if is_shown(level)]
    # Once the level in play is drawn, where to sit in it comes before the standings of the last.
    newest = levels[-1] if levels[-1].rounds.exists() else (shown or levels)[-1]
    asked = whole_number(request.GET.get("level"))
    level = next((each for each in levels if each.number == asked), newest)
    context: dict[str, Any] = {"event": event, "levels": levels, "level": level, "bracket": bracket(event)}
    context["tree"], context["words"] = shown_tree(level), level.words
    context["so_far"], context["each_round"] = so_far(level), shows_each_round(level)
    context["takes_signups"] = takes_signups(event)
    if event.start_time is not None or event.breaks:
        today = timetable(event, context["bracket"].stages)
        context["timetable"] = today if today and (today.is_live or today.lines[0].planned) else None
    if (rows := shown_standings(level)) is not None:
        teams = reverse("public_team", args=[slug, 0]).removesuffix("0/")
        context["table"] = StandingsTable(rows, level, link=lambda number: f"{teams}{number}/")
        RequestConfig(request, paginate=False).configure(context["table"])
        context["has_disputes"] = any(row.disputed for row in rows)
    if not is_shown(level) and level.rounds.exists():
        context["room"] = room = read_room(level)
        context["seating"] = None if room else seating_table(level)
        context["last_shown"] = shown[-1] if shown else None
    return render(request, "public/event.html", context)


@require_safe
@never_cache
def team_page(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    event = get_object_or_404(Event, slug=slug)
    team = get_object_or_404(event.teams, number=number)
    levels = []
    for level in event.reached_levels().reverse():
        shown = shown_standings(level) or []
        rows = [row for row in shown if any(each.id == team.pk for each in row.team.entrants)]
        if rows:
            sheets = shown_sheets(level).filter(match__in=Match.objects.of_team(team))
            readings = {
                sheet.match.round.number: (
                    read_out(sheet.match, sheet.entry, event.rules, sheet),
                    players_at(sheet.match),
                )
                for sheet in sheets.select_related(
                    "match__round", *(f"match__{each}" for each in SIDES_OF_A_MATCH)
                )
            }
            scores = {score.round: score for score in rows[0].rounds}
            rounds = [
                (n, scores.get(n), *readings.get(n, (None, None))) for n in sorted({*scores, *readings})
            ]
            place = shown.index(rows[0])
            above = shown[place - 1] if place and rows[0].place else None
            levels.append(
                (
                    level,
                    rows[0],
                    rounds,
                    why_left_out(level, shown).get(rows[0].team.number),
                    above,
                    so_far(level),
                )
            )
    card = TeamCard(team.pk, team.number, team.name, team.players)
    return render(request, "public/team.html", {"event": event, "team": card, "levels": levels})


@require_safe
@never_cache
def standings_json(request: HttpRequest, slug: str) -> HttpResponse:
    event = get_object_or_404(Event, slug=slug)
    winner = champion(event)
    return JsonResponse(
        {
            "event": event.name,
            "finished": is_finished(event),
            "champion": {"number": winner.number, "team": winner.name} if winner else None,
            "levels": [_level_data(level) for level in event.reached_levels()],
        },
        json_dumps_params={"ensure_ascii": False},
    )


def _level_data(level: Level) -> dict[str, Any]:
    is_provisional = level.provisional or shows_each_round(level)
    state = "posted" if level.is_posted else "provisional" if is_provisional else "playing"
    rows = [_row_data(row) for row in shown_standings(level) or []]
    data = {"level": level.number, "name": level.name, "state": state, "standings": rows}
    return data | ({"after_round": draw.last} if (draw := so_far(level)) else {})


def _row_data(row: Standing) -> dict[str, Any]:
    figures = {key: getattr(row, key) for key in ("wins", "losses", "points", "bostons", "advances", "why")}
    return {"place": row.place, "number": row.team.number, "team": row.team.name, **figures}
