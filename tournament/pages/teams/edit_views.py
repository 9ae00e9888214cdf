"""A team's own page: changing its details, and replacing a player."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from tournament.base.errors import Refused
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_moves
from tournament.pages.teams.forms import EditTeamForm, ReplacePlayerForm
from tournament.subjects.teams.actions import TeamChanged, edit_team, replace_player
from tournament.subjects.teams.entry_fees import entry_fee


@staff_page()
def edit(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    team = get_object_or_404(event.teams, number=number)
    replacing, has_fee = "replace" in request.POST, bool(entry_fee(event))
    form = EditTeamForm(team, None if replacing else request.POST or None, has_fee=has_fee)
    replacement = ReplacePlayerForm(team, request.POST if replacing else None)
    posted = replacement if replacing else form
    if posted.is_valid() and posted.knows_who(request.user, None if replacing else team):
        printed = (team.name, team.players)
        try:
            if replacing:
                leaving, joining = (replacement.cleaned_data[key] for key in ("leaving", "joining"))
                replace_player(team, leaving, joining, by=request.actor, known=replacement.chosen("joining"))
            else:
                edit_team(team, form.signup(), by=request.actor, expected=form.seen())
        except Refused as refusal:
            if isinstance(refusal, TeamChanged):
                posted = form = EditTeamForm.holding(team, refusal.merged, has_fee=has_fee)
            for reason in refusal.reasons:
                posted.add_error(None, reason)
        else:
            messages.success(request, f"Saved {team}.")
            if printed != (team.name, team.players) and team.seats.exists():
                tell_moves(request, ["Sheets that are already in keep the old names."])
            return redirect("teams", event.slug)
    context = {"event": event, "team": team, "form": form, "replacement": replacement, "has_fee": has_fee}
    return render(request, "teams/edit.html", context)
