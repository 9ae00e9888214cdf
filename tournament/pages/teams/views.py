"""The list of teams with its check-in, and each team's own pages."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.day import arrivals
from tournament.day.previews import Way
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_moves
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.common.late_teams import seating_late
from tournament.pages.common.previews import previewed, previews
from tournament.pages.teams.forms import NewTeamForm
from tournament.pages.teams.tables import TeamsTable
from tournament.subjects.money.accounts import who_has_paid
from tournament.subjects.teams.actions import is_closed


def _roll(event: Event) -> dict[str, object]:
    teams = list(event.teams.with_players().defer("signed_up_as"))
    entered = set(event.teams.filter(entries__level__number=1).values_list("pk", flat=True))
    playing = [team for team in teams if team.is_playing]
    unseated = {team.pk for team in playing if entered and team.pk not in entered}
    paid = who_has_paid(event, teams)
    return {
        "event": event,
        "table": TeamsTable(event, teams, unseated, paid),
        "has_fee": bool(paid),
        "count": len(teams),
        "playing": len(playing),
        "here": sum(team.checked_in for team in playing),
        "drawn": bool(entered),
        "unseated": len(unseated),
    }


@staff_page()
@previews
def teams(request: StaffRequest, event: Event) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return render(request, "teams/roll.html", _roll(event))
    form = NewTeamForm(
        event, request.POST or None, initial={"checked_in": request.GET.get("added") == "here"}
    )
    if form.is_valid() and form.knows_who(request.user):
        with refusals_on(form):
            here = form.cleaned_data["checked_in"]
            signup = form.signup()
            added = seating_late(
                request,
                f"Add {signup.team_name}",
                lambda joins: arrivals.sign_up(event, signup, by=request.actor, checked_in=here, joins=joins),
            )
            messages.success(request, f"Added {added.teams[0]}.")
            tell_moves(request, added.moves)
            return redirect(f"{request.path}?added={'here' if here else 'yes'}")
    context = _roll(event) | {"form": form, "closed": is_closed(event)}
    typing = form.is_bound or "added" in request.GET or not context["count"]
    if typing:
        first = next((name for name in form.fields if name in form.errors), "player_1")
        form.fields[first].widget.attrs["autofocus"] = True
    return render(request, "teams/list.html", context | {"typing": typing})


@staff_page()
@require_POST
@previews
def check_in(request: StaffRequest, event: Event) -> HttpResponse:
    """Answers with the list alone, unless there is something to say."""
    with refusals_as_messages(request):
        if "all" in request.POST:
            everyone = partial(arrivals.check_in_all, event, by=request.actor)
            tell_moves(request, seating_late(request, "Check in all", lambda joins: everyone(joins=joins)))
        else:
            number = whole_number(request.POST.get("arrive") or request.POST.get("undo"))
            if not (team := event.teams.filter(number=number or 0).first()):
                raise Refused(event.words("That team is no longer on the list."))
            mark = partial(arrivals.check_in, team, by=request.actor, present="arrive" in request.POST)
            if team.entries.exists():
                moves = mark()
            else:
                moves = seating_late(request, f"Check in {team}", lambda joins: mark(joins=joins))
            tell_moves(request, moves)
            if request.headers.get("HX-Request") and not moves:
                event.refresh_from_db(fields=["revision"])
                return render(request, "teams/roll.html", _roll(event))
    url = reverse("teams", args=[event.slug])
    return HttpResponseClientRedirect(url) if request.headers.get("HX-Request") else redirect(url)


@staff_page()
@require_POST
@previews
def delete(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    with refusals_as_messages(request):
        if team := event.teams.filter(number=number).first():
            way = Way(lambda: arrivals.delete_team(team, by=request.actor), event.words("Delete the team"))
            moves = previewed(request, f"Delete {team}", [way], back=reverse("teams", args=[event.slug]))
            messages.success(request, f"Deleted {team}.")
            tell_moves(request, moves)
        return redirect("teams", event.slug)
    return redirect("team_withdraw", event.slug, number)
