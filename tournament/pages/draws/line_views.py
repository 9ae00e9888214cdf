"""The draw page's buttons where games are seated table by table: the line, the tables and the new sheets."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.day.house_rules import change_house_rules
from tournament.day.previews import Way
from tournament.models import Event, Level, Team
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages
from tournament.pages.common.previews import previewed, previews
from tournament.subjects.draws.line import put_first, step_in, step_out
from tournament.subjects.draws.new_sheets import take_new_sheets
from tournament.subjects.floor.room import newest_game, read_room, seated_since

_IF_PLAYED = "If the team has played that game, go back and enter its sheet first."


@require_POST
@staff_page()
@previews
def line(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    by, mark, back = request.actor, newest_game(level), reverse("draw_level", args=[event.slug, level.number])
    with refusals_as_messages(request):
        room = read_room(level)
        if not (room and room.has_line):
            raise Refused(f"The {level} has no line now.")
        if "tables" in request.POST:
            said = [_change_tables(request, event, request.POST["tables"].strip())]
        elif "in" in request.POST:
            said = step_in(level, _team(request, "in"), by=by)
        elif "first" in request.POST:
            put_first(level, team := _team(request, "first"), by=by)
            said = [f"{team} is next in line."]
        else:
            team = _team(request, "out")
            way = Way(lambda: step_out(level, team, by=by), "Step out", note=_IF_PLAYED)
            previewed(request, f"{team} steps out", [way], back=back)
            said = [f"{team} has stepped out, and keeps its wins."]
        if said := said + seated_since(level, mark):
            messages.success(request, " ".join(said))
    return redirect(back)


def _team(request: StaffRequest, button: str) -> Team:
    return get_object_or_404(request.event.teams, number=whole_number(request.POST.get(button, "")))


def _change_tables(request: StaffRequest, event: Event, tables: str) -> str:
    reason = "The room has another number of tables"
    if not change_house_rules(event, {"tables": tables}, by=request.actor, reason=reason):
        return "That is the number of tables already."
    return "The tables are changed. A table that closes finishes its game first."


@require_POST
@staff_page()
def print_new(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    with refusals_as_messages(request):
        since = take_new_sheets(level)
        return redirect(f"{reverse('pdf', args=[event.slug, 'sheets'])}?level={level.number}&since={since}")
    return redirect("draw_level", event.slug, level.number)
