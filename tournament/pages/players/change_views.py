"""Editing, merging, splitting and erasing players' records."""

from copy import copy

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import one_line, whole_number
from tournament.models import Player, TeamMember
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.players.access import player_for, players_seen_by
from tournament.pages.players.change_forms import EditForm, SplitForm, require_understood
from tournament.subjects.players import doubles, merging
from tournament.subjects.players.details import checked_person, edit_player
from tournament.subjects.players.erasing import erase_player, erasure_of
from tournament.subjects.players.histories import descriptions, mark_of, outings
from tournament.subjects.players.people import contacts_differ, fill_contacts
from tournament.subjects.players.suggestions import suggest
from tournament.subjects.staff.roles import actor_for, events_directed_by

_PAIRS_SHOWN = 25


def _in_care_of(user: User) -> QuerySet[Player]:
    """A record is changed only by somebody who directs every event in it."""
    players = players_seen_by(user).filter(erased=False)
    if user.is_superuser:
        return players
    elsewhere = TeamMember.objects.exclude(team__event__in=events_directed_by(user))
    return players.exclude(pk__in=elsewhere.values("player"))


def _to_change(request: StaffRequest, pk: int) -> Player:
    player = player_for(request.user, pk)
    if not player.erased and not _in_care_of(request.user).filter(pk=pk).exists():
        raise PermissionDenied(
            "This player is also in events that you do not direct. Ask the director who made the first login."
        )
    return player


def _seen(request: StaffRequest) -> str:
    return request.POST.get("expected", "")


def _page(request: StaffRequest, name: str, player: Player, **context: object) -> HttpResponse:
    if player.erased:
        return redirect("player", player.pk)
    return render(request, f"players/{name}.html", {"player": player, "expected": mark_of(player), **context})


@director_page
def edit(request: StaffRequest, player: int) -> HttpResponse:
    person = _to_change(request, player)
    form = EditForm(person, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            dropping = form.cleaned_data.get("dropping", ())
            edit_player(person, form.person(), expected=_seen(request), dropping=dropping)
            messages.success(request, "Saved.")
            return redirect("player", player)
    return _page(request, "edit", person, form=form)


@director_page
def merge(request: StaffRequest, player: int) -> HttpResponse:
    kept, mine = _to_change(request, player), _in_care_of(request.user)
    if "other" not in request.GET:
        wanted = one_line(request.GET.get("find", ""))[: limits.NAME_LENGTH]
        others = suggest(wanted, mine.filter(made_up=kept.made_up), {player}) if wanted else _like(kept, mine)
        about = descriptions([kept, *others], events_directed_by(request.user))
        found = [(each, about[each.pk]) for each in others]
        return _page(request, "merge_with", kept, wanted=wanted, found=found, about=about[player])
    gone = mine.filter(pk=whole_number(request.GET["other"]) or 0).first()
    if gone is None:
        messages.info(request, "The other record is no longer here. It may have been merged already.")
        return redirect("player", player)
    if request.method == "POST":
        with refusals_as_messages(request):
            merging.merge_players(kept, gone, by=actor_for(request.user), expected=_seen(request))
            messages.success(request, f"Merged {gone} into this record.")
            return redirect("player", player)
        return redirect(request.get_full_path())
    after, played = copy(kept), outings(player__in=(kept, gone))
    fill_contacts(after, gone)
    return _page(
        request,
        "merge",
        kept,
        other=gone,
        expected=mark_of(kept, gone),
        records=[(each, played[each.pk]) for each in (kept, gone)],
        after=after,
        events=len({each.event for listed in played.values() for each in listed}),
        differ=contacts_differ(kept, gone),
        refusal=merging.why_not_merge(kept, gone),
    )


def _like(player: Player, among: QuerySet[Player]) -> list[Player]:
    pairs = (each for each in doubles.likely_doubles(among) if player in (each.one, each.other))
    return [each.other if each.one == player else each.one for each in pairs]


@director_page
def split(request: StaffRequest, player: int) -> HttpResponse:
    person = _to_change(request, player)
    form = SplitForm(person, request.POST or None)
    if form.is_valid() and "back" not in request.POST:
        with refusals_on(form):
            new, events = checked_person(form.person()), form.cleaned_data["events"]
            if "expected" in request.POST:
                by = actor_for(request.user)
                other = merging.split_player(person, events, new, by=by, expected=_seen(request))
                messages.success(request, f"{other} now has a separate record.")
                return redirect("player", player)
            going = [each for each in form.outings if each.event.pk in events]
            records = [
                (merging.left_by(person, new), [each for each in form.outings if each not in going]),
                (new, going),
            ]
            return _page(request, "split", person, form=form, records=records)
    return _page(request, "split", person, form=form)


@director_page
def undo(request: StaffRequest, player: int) -> HttpResponse:
    person = _to_change(request, player)
    latest = merging.undoing(person)
    if other := latest and latest.change.split_off:
        _to_change(request, other.pk)
    if request.method == "POST":
        with refusals_as_messages(request):
            change = whole_number(request.POST.get("change")) or 0
            back = merging.undo_change(person, change, by=actor_for(request.user), expected=_seen(request))
            messages.success(request, "Undone." if other else f"Undone. {back} has a separate record again.")
            return redirect("player", back.pk)
        return redirect("player", player)
    if latest is None:
        return _page(request, "undo", person)
    own = outings(pk__in=person.memberships.exclude(pk__in=latest.members))[player]
    moving = [each for listed in outings(pk__in=latest.members).values() for each in listed]
    records = [({"name": person.name}, own), ({"name": latest.name}, moving)]
    return _page(request, "undo", person, latest=latest, records=records)


@director_page
def erase(request: StaffRequest, player: int) -> HttpResponse:
    person = _to_change(request, player)
    if request.method == "POST" and not person.erased:
        with refusals_as_messages(request):
            require_understood(request.POST)
            erase_player(person, by=actor_for(request.user), expected=_seen(request))
            messages.success(request, "The name and contacts are erased. The results are as they were.")
            return redirect("player", player)
        return redirect(request.path)
    if person.erased:
        return redirect("player", player)
    about = descriptions([person], events_directed_by(request.user))[player]
    alike = _like(person, _in_care_of(request.user).filter(made_up=person.made_up))
    return _page(request, "erase", person, erasure=erasure_of(person), about=about, alike=alike)


@director_page
def likely_doubles(request: StaffRequest) -> HttpResponse:
    mine = _in_care_of(request.user).filter(made_up=False)
    if request.method == "POST":
        with refusals_as_messages(request):
            pair = mine.filter(pk__in=[whole_number(request.POST.get(key)) or 0 for key in ("one", "other")])
            if len(pair) < 2:
                raise Refused(doubles.GONE)
            one, other = pair
            doubles.call_two_people(one.pk, other.pk, apart="again" not in request.POST)
            if "again" not in request.POST:
                messages.success(request, f"{one} and {other} will not be pointed out again.")
        return redirect("player_doubles")
    found = doubles.likely_doubles(mine)
    if request.headers.get("HX-Request"):
        return render(request, "players/doubles_note.html", {"count": len(found)})
    shown = found[:_PAIRS_SHOWN]
    about = descriptions([each for pair in shown for each in pair[:2]], events_directed_by(request.user))
    context = {
        "count": len(found),
        "pairs": [(pair, [(each, about[each.pk]) for each in pair[:2]]) for pair in shown],
        "apart": doubles.called_two_people(mine)[:_PAIRS_SHOWN],
    }
    return render(request, "players/doubles.html", context)
