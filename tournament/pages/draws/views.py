from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.base.text import whole_number
from tournament.day.previews import Way
from tournament.files.imports.draws import import_draw
from tournament.files.play.draws import read_draw
from tournament.models import Event, Level
from tournament.pages.common.access import StaffRequest, level_or_404, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on, tell
from tournament.pages.common.previews import previewed, previews
from tournament.pages.common.uploads import carrying
from tournament.pages.draws.draw_page import DrawPage
from tournament.pages.draws.forms import DrawForm, ImportForm, SwapForm
from tournament.pages.draws.tables import RoundTable
from tournament.subjects.draws import actions, swapping
from tournament.subjects.draws.stored import StoredDraw

_NOT_IF_STARTED = "If the room has started one of these rounds on paper, go back and start its clock first."


@staff_page()
def current_draw(request: StaffRequest, event: Event) -> HttpResponse:
    level = event.current_level() or event.reached_levels().last() or level_or_404(event, 1)
    return _draw_page(request, level, DrawForm())


@staff_page()
@previews
def draw_level(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    form = DrawForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        asked = set() if request.POST.get("seat_all") else set(request.POST.get("asked", "").split())
        unchecked = asked.difference(request.POST.getlist("seat"))
        leave_out = (
            [t.number for t in DrawPage(level).in_doubt if str(t.number) in unchecked] if asked else []
        )
        with refusals_on(form):
            seed, expected = form.cleaned_data["seed"], request.POST.get("expected")
            top_seeds = form.cleaned_data["top_seeds"] if "top_seeds" in request.POST else None
            draw = partial(
                actions.draw_level,
                level,
                by=request.actor,
                leave_out=leave_out,
                top_seeds=top_seeds,
                expected_draw=expected,
            )
            if (offer := DrawPage(level).offer) and offer.again:
                lot = actions.fresh_seed() if seed is None else seed  # the one previewed is the one drawn
                way = Way(partial(draw, seed=lot), "Draw again", note=_NOT_IF_STARTED)
                back = reverse("draw_level", args=[event.slug, level.number])
                previewed(request, f"Draw {offer.rounds} again", [way], fields={"seed": lot}, back=back)
            else:
                draw(seed=seed)
            messages.success(request, "The draw is made.")
            return redirect("draw_level", event.slug, level.number)
    return _draw_page(request, level, form)


def _draw_page(request: StaffRequest, level: Level, form: DrawForm) -> HttpResponse:
    page = DrawPage(level)
    form.reword(level.words)
    form.initial["top_seeds"] = ", ".join(map(str, page.top_seeds))
    shown = page.draw.round(whole_number(request.GET.get("round")) or 0) or page.now
    checked = request.POST.getlist("seat") if form.is_bound else [str(team) for team in page.seated]
    context = {
        "event": request.event,
        "level": level,
        "levels": request.event.reached_levels(),
        "page": page,
        "form": form,
        "expected": actions.draw_mark(level),
        "doubts": [(team, str(team.number) in checked) for team in page.in_doubt],
        "shown": shown,
        "table": RoundTable(page.draw, shown).worded(level.words) if shown else None,
        "words": level.words,
        "tree": page.tree,
    }
    return render(request, "draws/draw.html", context)


@require_POST
@staff_page()
def printed(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    with refusals_as_messages(request):
        actions.mark_printed(level, by=request.actor, expected_draw=request.POST.get("expected"))
    return redirect("draw_level", event.slug, level.number)


@staff_page()
@previews
def swap(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    """Choosing the teams is a GET that shows what would follow; only the POST changes anything."""
    draw, preview = StoredDraw(level), None
    chosen = request.POST if request.method == "POST" else request.GET if "one" in request.GET else None
    form = SwapForm(draw, chosen, initial={"round": request.GET.get("round")})
    if form.is_valid():
        number, one, other = (form.cleaned_data[name] for name in ("round", "one", "other"))
        onward = form.cleaned_data.get("onward", False)
        with refusals_on(form):
            if request.method == "POST":
                expected = request.POST.get("expected")
                done, warnings = swapping.swap_teams(
                    level, number, one, other, by=request.actor, onward=onward, expected_draw=expected
                )
                messages.success(request, " ".join(done))
                tell(request, warnings, messages.WARNING)
                return redirect(f"{reverse('draw_level', args=[event.slug, level.number])}?round={number}")
            preview = swapping.preview_swap(draw, number, one, other, onward=onward)
    context = {"event": event, "level": level, "form": form, "preview": preview, "drawn": bool(draw.rounds)}
    return render(
        request, "draws/swap.html", context | {"expected": actions.draw_mark(level), "words": level.words}
    )


@staff_page()
@previews
def import_file(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        with refusals_on(form):
            content = form.content()
            filed = read_draw(content, singles=event.singles)
            way = Way(lambda: import_draw(level, filed, by=request.actor), "Take it", note=_NOT_IF_STARTED)
            if level.rounds.exists():
                outcome, notes = previewed(
                    request, "Take the draw from a file", [way], fields=carrying(content)
                )
            else:
                outcome, notes = way.change()
            messages.success(request, outcome)
            tell(request, notes)
            return redirect("draw_level", event.slug, level.number)
    context = {"event": event, "level": level, "form": form, "words": level.words}
    return render(request, "draws/import.html", context)
