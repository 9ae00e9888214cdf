"""The page that makes next week's event from this one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournament.base import limits
from tournament.day.next_events import StandIn, already_made, event_like, stand_ins, teams_again
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.date_fields import DateField
from tournament.pages.common.forms import Form, refusals_on
from tournament.subjects.events.series import date_of, next_date, next_name


class NextEventForm(Form):
    name = forms.CharField(label="Name of the event", max_length=limits.NAME_LENGTH)
    date = DateField(label="Date")
    teams = forms.BooleanField(required=False, initial=True)
    staying = forms.TypedMultipleChoiceField(
        label="Regulars come back, unless you keep their substitutes",
        required=False,
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, last: Event, count: int, subs: list[StandIn], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["teams"].label = f"Bring the same {last.words.count(count)}"
        self.fields["teams"].help_text = "Nobody is marked as paid or checked in."
        self.fields["staying"].choices = [  # type: ignore[attr-defined]
            (sub.pk, f"Keep {sub.name} on #{sub.team.number}, in place of {regular}") for sub, regular in subs
        ]


@staff_page()
def next_event(request: StaffRequest, event: Event) -> HttpResponse:
    day = next_date(event)
    name = next_name(event.name, date_of(event), day)
    coming, subs = len(teams_again(event)), stand_ins(event)
    data = request.POST if request.method == "POST" else None
    form = NextEventForm(event, coming, subs, data, initial={"name": name, "date": day})
    if form.is_valid():
        chosen = form.cleaned_data
        with refusals_on(form):
            teams = teams_again(event, staying=chosen["staying"]) if chosen["teams"] else []
            made, is_new = event_like(
                event, chosen["name"], chosen["date"], teams, by=request.actor, director=request.user
            )
            if is_new:
                listed = f", with {event.words.count(len(teams))}" if teams else ""
                messages.success(request, f"{made} is made for {made.when}{listed}.")
            else:
                messages.info(request, f"{made} was already made for that date. Here it is.")
            return redirect("event_home", made.slug)
    context = {
        "event": event,
        "form": form,
        "coming": coming,
        "left_out": event.teams.count() - coming,
        "stand_ins": subs,
        "made": already_made(event, name, day, request.user),
    }
    return render(request, "events/next.html", context)
