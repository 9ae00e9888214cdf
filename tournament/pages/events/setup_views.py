"""The pages that change an event's setup."""

from collections.abc import Sequence
from copy import copy
from typing import Any, TypeVar

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from scoring import GAMES
from scoring.sheets.circles import hand_columns
from tournament.day.cuts import Recut
from tournament.day.deleting_events import delete_event, may_delete
from tournament.day.games import change_game, shared_settings, why_the_game_stays
from tournament.day.house_rules import (
    change_levels_and_rules,
    rules_are_locked,
    rules_in_use,
)
from tournament.day.levels import settled_levels
from tournament.day.previews import Way
from tournament.files.setups import write_setup
from tournament.models import Event, Match
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_new_rules
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.common.previews import previewed, previews
from tournament.pages.common.recuts import recut_ways
from tournament.pages.events.forms import ClubWordsForm, DetailsForm, GameForm, SaveSetupForm
from tournament.pages.events.level_forms import LevelRows
from tournament.pages.events.rule_forms import FormatRulesForm, HouseRulesForm
from tournament.subjects.events.actions import change_club_words, change_details, save_setup, setup_of
from tournament.subjects.events.plans import Plan
from tournament.subjects.events.rules_in_play import house_rules_in_words

T = TypeVar("T")


@staff_page()
@previews
def setup(request: StaffRequest, event: Event) -> HttpResponse:
    def sent(button: str) -> Any:
        return request.POST if button in request.POST else None

    details = DetailsForm(sent("details"), instance=copy(event))  # a refused name must not head the page
    details.reword(event.words)
    words = ClubWordsForm(sent("words"), initial={"club_words": event.club_words})
    keep = SaveSetupForm(sent("keep"), prefix="keep", initial={"name": event.name})
    typed, reason = sent("levels") or sent("changed"), request.POST.get("reason", "")
    levels = LevelRows(typed, Plan.of(event).levels, settled_levels(event))
    rules = FormatRulesForm(typed, event.game, event.house_rules, levels.so_far())

    def change() -> None:
        change_levels_and_rules(event, levels.levels(), rules.cleaned_data, by=request.actor, reason=reason)

    if details.is_valid():
        with refusals_on(details):
            change_details(event, by=request.actor, **details.cleaned_data)
            return _saved(request, event, "Saved.")
    if words.is_valid():
        with refusals_on(words):
            change_club_words(event, words.cleaned_data["club_words"], by=request.actor)
            return _saved(request, event, "The club's own words are saved.")
    if keep.is_valid():
        with refusals_on(keep):
            kept = save_setup(event, keep.cleaned_data["name"], by=request.actor)
            return _saved(request, event, f"Saved. A new event can now start from “{kept.name}”.")
    if sent("levels") and all([rules.is_valid(), levels.is_valid()]):
        with refusals_on(rules):
            _made(request, "Change the levels", [Way(change, "Change the levels")])
            return _saved(request, event, "The levels are saved.")
    context = {
        "event": event,
        "details": details,
        "club_words": words,
        "keep": keep,
        "levels": levels,
        "rules": rules,
        "reason": reason,
        "needs_reason": bool(rules_in_use(event)),
        "house_rules": house_rules_in_words(event),
        "game_is_locked": bool(why_the_game_stays(event)),
        "may_scan": bool(hand_columns(event.rules)),
        "may_delete": may_delete(event),
    }
    return render(request, "events/setup.html", context)


@staff_page()
def setup_file(request: StaffRequest, event: Event) -> HttpResponse:
    saved_as = content_disposition_header(True, f"{event.slug}-setup.json") or ""
    text = write_setup(event.name, setup_of(event))
    return HttpResponse(text, "application/json; charset=utf-8", headers={"Content-Disposition": saved_as})


@staff_page()
@previews
def house_rules(request: StaffRequest, event: Event) -> HttpResponse:
    game = request.POST["game"] if request.POST.get("game") in GAMES else event.game
    is_same = game == event.game
    settings = event.house_rules if is_same else shared_settings(event)
    form = HouseRulesForm(request.POST or None, str(game), settings, Plan.of(event).levels)
    reason, locked = request.POST.get("reason", ""), rules_are_locked(event)

    def change(recut: Recut = Recut.AFRESH) -> bool:
        return change_game(
            event, form.game.key, form.cleaned_data, by=request.actor, reason=reason, recut=recut
        )

    if form.is_valid() and "changed" not in request.POST:
        with refusals_on(form):
            what = "house rules" if is_same else "game"
            ways = recut_ways(
                event.current_level(), change, f"Change the {'rules' if is_same else what}", may_stand=False
            )
            before = event.rules
            made = _made(request, f"Change the {what}", ways)
            saved = "The house rules are saved." if is_same else f"The game is now {form.game.title}."
            response = _saved(request, event, saved if made else "Nothing changed.")
            if made:
                tell_new_rules(request, before)
            return response
    games = GameForm(initial={"game": game})
    games.fields["game"].help_text = form.game.summary
    context = {"event": event, "rules": form, "games": games, "reason": reason, "locked": locked}
    return render(request, "events/house_rules.html", context | {"game_stays": why_the_game_stays(event)})


@staff_page()
@require_POST
def delete(request: StaffRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        delete_event(event)
        messages.success(request, f"{event} is deleted. A backup was taken first.")
        return redirect("events")
    return redirect("event_setup", event.slug)


def _made(request: StaffRequest, title: str, ways: Sequence[Way[T]]) -> T:
    """Until something is drawn, there is nothing for a change to move, and so no preview."""
    if Match.objects.of_event(request.event).exists():
        return previewed(request, title, ways)
    return ways[0].change()


def _saved(request: StaffRequest, event: Event, words: str) -> HttpResponse:
    messages.success(request, words)
    return redirect("event_setup", event.slug)
