"""The director's live standings, and posting them."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_tables2 import RequestConfig

from scoring.standings.ranking import deciding_tie
from tournament.day.posting import post_level, posted_again_words, reopen_cut, settle_again, show_provisional
from tournament.day.previews import Way
from tournament.day.side_events import start_side_event
from tournament.formats import FORMATS
from tournament.models import Event, Level, Scan
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.common.previews import previewed, previews
from tournament.pages.common.recuts import recut_ways
from tournament.pages.standings.forms import TieForm
from tournament.pages.standings.tables import StandingsTable
from tournament.subjects.draws.actions import round_to_draw
from tournament.subjects.draws.rounds import has_begun
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.scans.judging import in_question
from tournament.subjects.sheets.board import count_out
from tournament.subjects.standings.public import so_far
from tournament.subjects.standings.ranking import left_out_by_the_cut, settled_tie, standings_and_cut
from tournament.subjects.standings.readiness import level_to_post
from tournament.subjects.standings.so_far import shows_each_round

_IF_PLAYED = "If one of these games was played, go back and enter its sheet first."


@staff_page()
def standings_now(request: StaffRequest, event: Event) -> HttpResponse:
    """The level that waits to be posted; but until that has a sheet, the one posted before it."""
    level = level_to_post(event) or event.reached_levels().last()
    assert level is not None
    if not has_begun(level):
        level = level.before() or level
    return redirect("standings", event.slug, level.number)


@staff_page()
@previews
def level_standings(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    rows, cut = standings_and_cut(level)
    missing, disputed = (0, 0) if level.is_posted else count_out(level)
    has_line = FORMATS[level.format].has_line and not level.is_posted
    unplayed = 0  # the games that posting would drop
    if has_line and (request.method == "POST" or "end" in request.GET or level.provisional):
        unplayed, missing = missing, 0
    to_draw = None if level.is_posted or missing else round_to_draw(level)
    questioned = in_question(event, level)
    ready = not questioned and (level.stale or not (level.is_posted or missing or disputed or to_draw))
    tied = deciding_tie(rows, cut.places) if ready else []
    for row in tied[:-1]:
        row.why = "tied, and the tie must be settled"
    settled = settled_tie(level, rows)
    how = level.settled_ties[-1]["how"] if settled else ""
    tie_form = TieForm(request.POST or None, tied or settled, level.words, how) if tied or settled else None

    if request.method == "POST":
        if tie_form is None or (settled and "again" not in request.POST):
            with refusals_as_messages(request):
                return _post(request, level)
            return redirect("standings", event.slug, level.number)
        if tie_form.is_valid():
            with refusals_on(tie_form):
                return (_settle_again if settled else _post)(request, level, tie_form)

    table = StandingsTable(rows, level)
    RequestConfig(request, paginate=False).configure(table)
    context = {"event": event, "level": level, "levels": event.reached_levels(), "table": table, "cut": cut}
    context |= {
        "missing": missing,
        "has_line": has_line,
        "unplayed": unplayed,
        "disputed": disputed,
        "questioned": questioned,
        "words": level.words,
        "to_draw": to_draw,
        "ready": ready,
        "tied": tied,
        "tie_form": tie_form if tied else None,
        "settled": settled,
        "settled_form": tie_form if settled else None,
    }
    draw = StoredDraw(level)
    context["title_warning"] = "" if cut.level else draw.format.title_warning(draw, rows)
    context["so_far"], context["each_round"] = so_far(level), shows_each_round(level)
    context["side_event"] = level.side_event() if level.is_posted else None
    context["pictures"] = Scan.objects.waiting().of_level(level).count()
    context["left_out"] = left_out_by_the_cut(level, rows)
    return render(request, "standings/standings.html", context)


@staff_page()
@require_POST
def provisional(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    with refusals_as_messages(request):
        show_provisional(level, by=request.actor, shown="hide" not in request.POST)
    return redirect("standings", event.slug, level.number)


@staff_page()
@require_POST
@previews
def reopen(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    with refusals_as_messages(request):
        reason, label = request.POST.get("reason", ""), "Reopen the cut"
        way = Way(lambda: reopen_cut(level, by=request.actor, reason=reason), label)
        previewed(request, f"{label} of the {level}", [way], always=True)
        messages.success(
            request, "The cut is reopened. The sheets played since are set aside, and listed at the desk."
        )
        return redirect("event_home", event.slug)
    return redirect("standings", event.slug, level.number)


@staff_page()
@require_POST
def side_event(request: StaffRequest, event: Event, level: Level) -> HttpResponse:
    with refusals_as_messages(request):
        side = start_side_event(level, by=request.actor)
        messages.success(request, f"The side event has its teams. You will find {event} under All events.")
        return redirect("event_home", side.slug)
    return redirect("standings", event.slug, level.number)


def _post(request: StaffRequest, level: Level, tie_form: TieForm | None = None) -> HttpResponse:
    post = partial(post_level, level, by=request.actor, **(tie_form.settlement() if tie_form else {}))
    if tie_form or level.stale:
        label = "Settle the tie and post" if tie_form else f"Post the {level}"
        ways = recut_ways(level.after(), lambda recut: post(recut=recut), label, may_stand=False)
        previewed(request, label, ways)
    elif FORMATS[level.format].has_line and count_out(level)[0]:
        label = f"End and post the {level}"
        previewed(request, label, [Way(post, label, note=_IF_PLAYED)])
    else:
        post()
    messages.success(request, f"The {level} is posted.")
    return redirect("event_home", request.event.slug)


def _settle_again(request: StaffRequest, level: Level, tie_form: TieForm) -> HttpResponse:
    settle = partial(settle_again, level, by=request.actor, **tie_form.settlement())
    ways = recut_ways(level.after(), lambda recut: settle(recut=recut), "Correct it and post again")
    previewed(request, "Correct how the tie was settled", ways)
    messages.success(request, posted_again_words(level))
    return redirect("standings", request.event.slug, level.number)
