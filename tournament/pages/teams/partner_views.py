"""Changing partners, all on one page."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.utils.http import urlencode

from tournament.base import limits
from tournament.base.wording import listed
from tournament.models import Event, Team, TeamMember
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import Form, refusals_on
from tournament.subjects.teams.partners import change_partners, is_seated, mark_of, numbers_of, paired


def _key(member: int) -> str:
    return f"p{member}"


class PartnersForm(Form):
    """A team number for each player."""

    def __init__(self, teams: list[Team], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.teams = teams
        for team in teams:
            for member in team.lineup:
                self.fields[_key(member.pk)] = forms.IntegerField(
                    label=member.name,
                    initial=team.number,
                    min_value=1,
                    max_value=limits.TEAM_NUMBER,
                    widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
                )

    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[_key(member.pk)] for member in sorted(team.lineup, key=_place)] for team in self.teams]


def _place(member: TeamMember) -> int:
    return member.position


@staff_page()
def partners(request: StaffRequest, event: Event) -> HttpResponse:
    """The query may fill in the form, which is how a change is put back."""
    teams = paired(event)
    before, data = numbers_of(teams), None
    if request.method == "POST":  # one who joined the list meanwhile has no box in it
        data = {_key(member): number for member, number in before.items()} | request.POST.dict()
    form = PartnersForm(teams, data, initial=request.GET.dict())
    if form.is_valid():
        with refusals_on(form):
            numbers = {member: form.cleaned_data[_key(member)] for member in before}
            expected = request.POST.get("expected", "")
            if changed := change_partners(event, numbers, by=request.actor, expected_mark=expected):
                back = urlencode({_key(each): was for each, was in before.items() if was != numbers[each]})
                now = listed([f"#{team.number} {team.players}" for team in changed], most=8)
                words = 'New partners: {}. A mistake? <a href="{}?{}">Put them back</a>.'
                messages.success(request, format_html(words, now, request.path, back))
            return redirect("teams", event.slug)
    context = {"event": event, "form": form, "expected": mark_of(before), "drawn": is_seated(event)}
    return render(request, "teams/partners.html", context)
