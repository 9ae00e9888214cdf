"""The queue of calls, made for a director's phone."""

from collections import defaultdict

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.models import Call, Event, Match, Role, Seat, Team
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.floor.forms import CallForm
from tournament.pages.floor.lookups import find_table
from tournament.subjects.floor.calls import call_director, close_call, open_calls, take_call
from tournament.subjects.floor.clock import face, instant, state_of
from tournament.subjects.floor.rounds import read_floor


@staff_page(Role.FLOOR)
def calls_page(request: StaffRequest, event: Event) -> HttpResponse:
    floor = read_floor(event)
    form = CallForm(request.POST or None, floor=floor)
    if form.is_valid():
        with refusals_on(form):
            call_director(form.match(), by=request.actor, note=form.cleaned_data["note"])
            return redirect("calls", event.slug)
    now, calls = timezone.now(), list(open_calls(event))
    nearby = _tables_nearby(calls)
    context = {
        "event": event,
        "form": form,
        "floor": floor,
        "clock": state_of(floor.running, event),
        "queue": [(call, instant(call.at), face(now - call.at), nearby[call.pk]) for call in calls],
    }
    return render(request, "floor/calls.html", context)


@staff_page(Role.FLOOR)
@require_POST
def answer(request: StaffRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        match, away = _caller(request, event)
        if "close" in request.POST:
            close_call(match, by=request.actor, away=away)
        else:
            take_call(match, by=request.actor, instead_of=request.POST.get("instead_of", ""), away=away)
            if not away:
                return redirect(_ruling_form(event, match))
    return redirect("calls", event.slug)


def _caller(request: StaffRequest, event: Event) -> tuple[Match, Team | None]:
    if "team" not in request.POST:
        return find_table(event, request.POST.get("sheet")), None
    call = open_calls(event).filter(team__number=whole_number(request.POST["team"]) or 0).first()
    if call is None:
        raise Refused("That call has been dealt with.")
    return call.match, call.team


def _tables_nearby(calls: list[Call]) -> dict[int, list[Match]]:
    """For each call from a team that is at no table, its last table and its next."""
    away = {call.team_id: call for call in calls if not call.table}
    seats = Seat.objects.filter(
        team__in=away, position=1, round__level__in={call.match.round.level_id for call in away.values()}
    )
    nearby = defaultdict(list)
    for seat in seats.exclude(match__table=None).select_related("match__round").order_by("round__number"):
        call = away[seat.team_id]
        if seat.match.round.number - call.match.round.number in (0, 1):
            nearby[call.pk].append(seat.match)
    return nearby


def _ruling_form(event: Event, match: Match) -> str:
    return f"{reverse('ruling_new', args=[event.slug])}?sheet={match.number}"
