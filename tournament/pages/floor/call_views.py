"""The queue of calls, made for a director's phone."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from tournament.models import Event, Match, Role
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
    now = timezone.now()
    context = {
        "event": event,
        "form": form,
        "floor": floor,
        "clock": state_of(floor.running, event),
        "queue": [(call, instant(call.at), face(now - call.at)) for call in open_calls(event)],
    }
    return render(request, "floor/calls.html", context)


@staff_page(Role.FLOOR)
@require_POST
def answer(request: StaffRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        match = find_table(event, request.POST.get("sheet"))
        if "close" in request.POST:
            close_call(match, by=request.actor)
        else:
            take_call(match, by=request.actor, instead_of=request.POST.get("instead_of", ""))
            return redirect(_ruling_form(event, match))
    return redirect("calls", event.slug)


def _ruling_form(event: Event, match: Match) -> str:
    return f"{reverse('ruling_new', args=[event.slug])}?sheet={match.number}"
