"""The pages that change an event's setup."""

from copy import copy
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.day.cuts import Recut
from tournament.day.deleting_events import delete_event, may_delete
from tournament.day.house_rules import (
    change_house_rules,
    change_levels_and_rules,
    rules_are_locked,
    rules_in_use,
)
from tournament.day.levels import settled_levels
from tournament.day.previews import Way
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.common.previews import previewed, previews
from tournament.pages.common.recuts import recut_ways
from tournament.pages.events.forms import DetailsForm, SaveSetupForm
from tournament.pages.events.level_forms import LevelRows
from tournament.pages.events.rule_forms import FormatRulesForm, HouseRulesForm
from tournament.subjects.events.actions import change_details, save_setup
from tournament.subjects.events.plans import Plan
from tournament.subjects.events.rules_in_play import house_rules_in_words


@staff_page()
@previews
def setup(request: StaffRequest, event: Event) -> HttpResponse:
    def sent(button: str) -> Any:
        return request.POST if button in request.POST else None

    plan = Plan.of(event)
    details = DetailsForm(sent("details"), instance=copy(event))  # a refused name must not head the page
    keep = SaveSetupForm(sent("keep"), prefix="keep", initial={"name": event.name})
    typed, reason = sent("levels") or sent("changed"), request.POST.get("reason", "")
    levels = LevelRows(typed, plan.levels, settled_levels(event))
    rules = FormatRulesForm(typed, event.game, event.house_rules, levels.so_far())
    if details.is_valid():
        with refusals_on(details):
            change_details(event, by=request.actor, **details.cleaned_data)
            return _saved(request, event, "Saved.")
    if keep.is_valid():
        with refusals_on(keep):
            kept = save_setup(event, keep.cleaned_data["name"], by=request.actor)
            return _saved(request, event, f"Saved. A new event can now start from “{kept.name}”.")
    if sent("levels") and all([rules.is_valid(), levels.is_valid()]):
        with refusals_on(rules):
            way = Way(
                lambda: change_levels_and_rules(
                    event, levels.levels(), rules.cleaned_data, by=request.actor, reason=reason
                ),
                "Change the levels",
            )
            previewed(request, way.label, [way])
            return _saved(request, event, "The levels are saved.")
    context = {
        "event": event,
        "details": details,
        "keep": keep,
        "levels": levels,
        "rules": rules,
        "reason": reason,
        "needs_reason": bool(rules_in_use(event)),
        "house_rules": house_rules_in_words(event),
    }
    return render(request, "events/setup.html", {**context, "may_delete": may_delete(event)})


@staff_page()
@previews
def house_rules(request: StaffRequest, event: Event) -> HttpResponse:
    form = HouseRulesForm(request.POST or None, event.game, event.house_rules, Plan.of(event).levels)
    reason, locked = request.POST.get("reason", ""), rules_are_locked(event)
    context: dict[str, Any] = {"event": event, "rules": form, "reason": reason, "locked": locked}

    def change(recut: Recut = Recut.AFRESH) -> bool:
        return change_house_rules(event, form.cleaned_data, by=request.actor, reason=reason, recut=recut)

    if form.is_valid() and "changed" not in request.POST:
        with refusals_on(form):
            ways = recut_ways(event.current_level(), change, "Change the rules", may_stand=False)
            made = previewed(request, "Change the house rules", ways) if locked else change()
            return _saved(request, event, "The house rules are saved." if made else "Nothing changed.")
    return render(request, "events/house_rules.html", context)


@staff_page()
@require_POST
def delete(request: StaffRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        delete_event(event)
        messages.success(request, f"{event} is deleted. A backup was taken first.")
        return redirect("events")
    return redirect("event_setup", event.slug)


def _saved(request: StaffRequest, event: Event, words: str) -> HttpResponse:
    messages.success(request, words)
    return redirect("event_setup", event.slug)
