"""The pages that start an event: a new one, or the demo."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from scoring import GAMES
from scoring.sheets.circles import hand_columns
from tournament.base import limits
from tournament.base.wording import Words
from tournament.day.demo import SLUG, make_demo
from tournament.day.new_events import start_event_once
from tournament.files.setups import read_setup, write_setup
from tournament.formats import FORMATS
from tournament.models import Event, Season
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.events.forms import NewEventForm, SetupFileForm
from tournament.pages.events.level_forms import LevelRows
from tournament.pages.events.rule_forms import HouseRulesForm
from tournament.pages.events.starts import BROUGHT, changed_from, plan_asked, starts
from tournament.subjects.events.plans import MARATHON, Plan
from tournament.subjects.events.ready_made import READY_MADE
from tournament.subjects.events.rules_in_play import rules_of_formats
from tournament.subjects.staff.roles import actor_for

_FOLDED = {
    "fold-place": {"start_time", "venue", "host", "season", "signup_open", "cap"},
    "fold-rules": {"game", "club_words"},
    "fold-hall": {"paper", "phone_sheets"},
}


@director_page
def new_event(request: StaffRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    if not data and any(key in request.GET for key in ("rules", "level", "set")):
        with refusals_as_messages(request):
            return _brought(request, "", plan_asked(request.GET))
    game = data["game"] if data and data.get("game") in GAMES else Plan.game
    if data and (changed := _changed(data)):
        return _redrawn(request, str(game), changed)
    form = NewEventForm(starts(request.POST.get(BROUGHT, "")), data, initial=_at_first(request))
    levels = LevelRows(data, MARATHON)
    rules = HouseRulesForm(data, str(game), {}, levels.so_far())
    if data and all([form.is_valid(), rules.is_valid(), levels.is_valid()]):
        chosen = form.cleaned_data
        plan = Plan(
            chosen["game"],
            rules.cleaned_data,
            levels.levels(),
            chosen["paper"],
            chosen["phone_sheets"],
            form.start.plan.money,
            chosen["club_words"],
            chosen["scan_sheets"],
        )
        with refusals_on(form):
            event, new = start_event_once(
                chosen["name"], plan, form.occasion(), by=actor_for(request.user), director=request.user
            )
            if not new:
                messages.info(request, f"{event} is made. The form came twice, and made one event.")
            return redirect("event_home", event.slug)
    return _page(request, form, rules, levels)


@director_page
def open_setup(request: StaffRequest) -> HttpResponse:
    form = SetupFileForm(request.POST, request.FILES) if request.method == "POST" else SetupFileForm()
    if form.is_valid():
        with refusals_on(form):
            file = form.cleaned_data["file"]
            name, plan = read_setup(file.read(limits.SETUP_BYTES + 1))
            messages.info(request, "The setup is filled in below. Look it over, name the event, and make it.")
            return _brought(request, name or "a file", plan)
    return render(request, "events/open_setup.html", {"form": form})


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


def _at_first(request: StaffRequest) -> dict[str, Any]:
    season = Season.objects.filter(slug=request.GET.get("season", "").replace("\0", ""), closed=False)
    return {"date": timezone.localdate(), "season": season.values_list("pk", flat=True).first()}


def _brought(request: StaffRequest, name: str, plan: Plan) -> HttpResponse:
    initial = _at_first(request) | {"start_from": BROUGHT, BROUGHT: write_setup(name, plan)}
    return _filled_in(request, initial, plan)


def _filled_in(request: StaffRequest, initial: dict[str, Any], plan: Plan) -> HttpResponse:
    initial["game"] = plan.game
    if initial["start_from"] not in READY_MADE:  # which knows nothing of this club's hall
        initial |= {key: getattr(plan, key) for key in ("paper", "phone_sheets", "scan_sheets", "club_words")}
    form = NewEventForm(starts(initial[BROUGHT]), initial=initial)
    rules = HouseRulesForm(None, plan.game, plan.house_rules, plan.levels)
    return _page(request, form, rules, LevelRows(None, plan.levels))


def _changed(typed: QueryDict) -> str:
    """What was just chosen. Without scripts the form comes with a new kind or game, and the old one's rules."""
    unseen = (
        name for name in ("start_from", "game") if typed.get(f"shown_{name}") not in (None, typed.get(name))
    )
    return next(unseen, typed.get("changed", ""))


def _redrawn(request: StaffRequest, game: str, changed: str) -> HttpResponse:
    """A kind of event brings its game, house rules and levels. Those that were typed become a kind of their own."""
    typed = request.POST.copy()
    typed["changed"] = changed
    initial = {name: typed.get(name, "") for name in (*NewEventForm.base_fields, "start_from")}
    form = NewEventForm(starts(initial[BROUGHT]), initial=initial | {"game": game})
    levels = LevelRows(typed, MARATHON)
    rules = HouseRulesForm(typed, game, {}, levels.so_far())
    if changed != "start_from":
        return _page(request, form, rules, levels)
    if form.start_key != BROUGHT and (left := form.starts.get(typed.get("shown_start_from", ""))):
        hall: dict[str, Any] = {key: initial[key] for key in ("paper", "club_words")}
        hall |= {key: key in typed for key in ("phone_sheets", "scan_sheets")}
        plan = Plan(game, rules.reading.rules.settings, rules.levels, **hall)
        initial[BROUGHT] = changed_from(left, plan) or initial[BROUGHT]
    return _filled_in(request, initial, form.start.plan)


def _page(
    request: StaffRequest, form: NewEventForm, rules: HouseRulesForm, levels: LevelRows
) -> HttpResponse:
    words = Words(any(FORMATS[level.format].singles for level in rules.levels[:1]))
    for field in form:
        field.label, field.help_text = words(str(field.label)), words(str(field.help_text))
    levels.reword(words)
    form["game"].help_text = rules.game.summary
    form["start_from"].help_text = form.start.words
    is_first_sight = "name" not in request.POST
    form.fields["name"].widget.attrs["autofocus"] = is_first_sight or "name" in form.errors
    form.fields["date"].widget.attrs["data-today"] = is_first_sight
    context = {
        "form": form,
        "rules": rules,
        "levels": levels,
        "words": words,
        "game": rules.game,
        "may_scan": bool(hand_columns(rules.reading.rules)),
        "set_aside": form["start_from"].value() != BROUGHT and form.starts.get(BROUGHT),
        "sent_unseen": not form.is_bound and "name" in request.POST and "changed" not in request.POST,
        "opened": {*request.POST.get("opened", "").split(), *_folds_at_fault(form, rules, levels)},
    }
    return render(request, "events/new.html", context)


def _folds_at_fault(form: NewEventForm, rules: HouseRulesForm, levels: LevelRows) -> set[str]:
    folds = {fold for fold, names in _FOLDED.items() if names & form.errors.keys()}
    folds |= {"fold-levels" if key in rules_of_formats() else "fold-rules" for key in rules.problems}
    return folds | ({"fold-levels"} if levels.need_a_look() else set())
