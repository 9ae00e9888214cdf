"""The pages that start an event: a new one, or the demo."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scoring import GAMES
from tournament.day.demo import SLUG, make_demo
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.events.forms import NewEventForm, plan_named
from tournament.pages.events.level_forms import LevelRows
from tournament.pages.events.rule_forms import HouseRulesForm
from tournament.subjects.events.actions import create_event_once
from tournament.subjects.events.plans import READY_MADE, Plan
from tournament.subjects.money.setups import money_words
from tournament.subjects.staff.roles import actor_for


@director_page
def new_event(request: StaffRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    game = data.get("game", "") if data else ""
    plan = Plan(game=game) if game in GAMES else Plan()
    if data and "changed" in data:
        return _redrawn(request, plan)
    form = NewEventForm(data)
    levels = LevelRows(data, plan.levels)
    rules = HouseRulesForm(data, plan.game, {}, levels.so_far())
    if data and all([form.is_valid(), rules.is_valid(), levels.is_valid()]):
        chosen = form.cleaned_data
        plan = Plan(
            plan.game,
            rules.cleaned_data,
            levels.levels(),
            chosen["paper"],
            chosen["phone_sheets"],
            _money(form),
        )
        with refusals_on(form):
            event, new = create_event_once(
                chosen["name"], plan, by=actor_for(request.user), director=request.user
            )
            if not new:
                messages.info(request, f"{event} is made. The form came twice, and made one event.")
            return redirect("event_home", event.slug)
    return _page(request, form, rules, levels, plan)


@director_page
@require_POST
def demo(request: StaffRequest) -> HttpResponse:
    with refusals_as_messages(request):
        if not Event.objects.filter(slug=SLUG).exists():
            make_demo(director=request.user)
            messages.info(
                request, "Every team and score here is made up. Try anything: you can delete it under Setup."
            )
        return redirect("event_home", SLUG)
    return redirect("events")


def _redrawn(request: StaffRequest, plan: Plan) -> HttpResponse:
    """Another game brings its own house rules, and another kind of event its levels. The rest stays as typed."""
    typed, key = request.POST, request.POST.get("start_from", "")
    initial = {name: typed.get(name, "") for name in ("name", "start_from", "paper", "phone_sheets")}
    start = plan_named(key) if typed["changed"] == "start_from" else None
    levels = LevelRows(None, start.levels) if start else LevelRows(typed, plan.levels)
    rules = HouseRulesForm(typed, plan.game, {}, levels.so_far())
    if typed["changed"] == "game":
        rules = HouseRulesForm(None, plan.game, rules.shared_values(), levels.so_far())
    elif start and key not in READY_MADE:
        plan = start
        initial |= {"paper": plan.paper, "phone_sheets": "on" * plan.phone_sheets}
        rules = HouseRulesForm(None, plan.game, plan.house_rules, plan.levels)
    return _page(request, NewEventForm(initial={**initial, "game": plan.game}), rules, levels, plan)


def _money(form: NewEventForm) -> dict[str, Any]:
    """The fees and prizes of the saved setup that is chosen."""
    start = plan_named(form["start_from"].value() or "")
    return start.money if start else {}


def _page(
    request: StaffRequest, form: NewEventForm, rules: HouseRulesForm, levels: LevelRows, plan: Plan
) -> HttpResponse:
    form.fields["game"].help_text = GAMES[plan.game].summary
    if levels.answer_awaited:
        form.fields["name"].widget.attrs["autofocus"] = False
    if words := money_words(_money(form)):
        form["start_from"].help_text = f"With its fees and prizes: {words}. Change them under Money."
    return render(request, "events/new.html", {"form": form, "rules": rules, "levels": levels})
