"""The page that makes next week's event from this one."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournament.base import limits
from tournament.base.wording import Words
from tournament.day import next_events
from tournament.models import Event, MoneyPlan, Season
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.date_fields import DateField
from tournament.pages.common.forms import Form, refusals_on
from tournament.subjects.events.series import date_of, next_date, next_name


class NextEventForm(Form):
    name = forms.CharField(label="Name of the event", max_length=limits.NAME_LENGTH)
    date = DateField(label="Date")
    season = forms.ModelChoiceField(
        Season.objects.filter(closed=False).order_by("-created"),
        label="Season",
        empty_label="None, as for a practice night",
        required=False,
    )
    teams = forms.BooleanField(required=False, initial=True)
    staying = forms.TypedMultipleChoiceField(
        label="Regulars come back, unless you keep their substitutes",
        required=False,
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, coming: str, subs: list[next_events.StandIn], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not Season.objects.filter(closed=False).exists() and not self.data.get("season"):
            del self.fields["season"]
        self.fields["teams"].label = f"Bring the same {coming}"
        self.fields["teams"].help_text = "Nobody is marked as paid or checked in."
        self.fields["staying"].choices = [  # type: ignore[attr-defined]
            (sub.pk, f"Keep {sub.name} on #{sub.team.number}, in place of {regular}") for sub, regular in subs
        ]


@staff_page()
def next_event(request: StaffRequest, event: Event) -> HttpResponse:
    """With `?as=players` the teams' players enter alone. After a mixer, `?as=teams` goes back to the teams."""
    day = next_date(event)
    name = next_name(event.name, date_of(event), day)
    earlier = next_events.last_for_teams(event, request.user) if event.singles else None
    like = earlier if earlier and request.GET.get("as") == "teams" else event
    is_mixed = not event.singles and request.GET.get("as") == "players"
    words = Words(singles=is_mixed or like.singles)

    def lineups(staying: Collection[int] = ()) -> list[next_events.Lineup]:
        teams = next_events.teams_again(like, staying=staying)
        return next_events.each_alone(teams) if is_mixed else teams

    coming, subs = lineups(), next_events.stand_ins(like)
    data = request.POST if request.method == "POST" else None
    initial = {"name": name, "date": day, "season": event.season_id}
    form = NextEventForm(words.count(len(coming)), subs, data, initial=initial)
    if form.is_valid():
        chosen = form.cleaned_data
        with refusals_on(form):
            teams = lineups(chosen["staying"]) if chosen["teams"] else []
            made, is_new = next_events.event_like(
                like,
                chosen["name"],
                chosen["date"],
                teams,
                by=request.actor,
                director=request.user,
                levels=next_events.as_a_mixer(like) if is_mixed else None,
                season=chosen.get("season"),
            )
            if is_new:
                listed = f", with {words.count(len(teams))}" if teams else ""
                messages.success(request, f"{made} is made for {made.when}{listed}.")
            else:
                messages.info(request, f"{made} was already made for that date. Here it is.")
            return redirect("teams", made.slug)
    money = MoneyPlan.of(like)
    context = {
        "event": event,
        "like": like,
        "earlier": earlier,
        "is_mixed": is_mixed,
        "charges_teams": money.boston_fee or (money.entry_fee and money.fee_per != money.Per.PLAYER),
        "form": form,
        "coming": coming,
        "left_out": like.teams.count() - len(next_events.teams_again(like)),
        "stand_ins": subs,
        "made": next_events.already_made(event, name, day, request.user),
    }
    return render(request, "events/next.html", context)
