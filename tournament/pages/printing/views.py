"""The Print page, and each PDF. reportlab is loaded only when one of them is first opened."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from scoring.sheets.circles import hand_columns
from tournament.base.text import whole_number
from tournament.laptop.hall.address import hall_url
from tournament.models import Event, Level, Match
from tournament.pages.common.access import StaffRequest, level_or_404, staff_page
from tournament.pages.common.forms import refusals_as_messages
from tournament.printing.flyer_words import code_note
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.events.scan_sheets import choose_scan_sheets
from tournament.subjects.floor.days import days_of, in_words
from tournament.subjects.standings.public import so_far


@staff_page()
def paper(request: StaffRequest, event: Event) -> HttpResponse:
    from tournament.printing.letters import letter_warnings

    level = _asked_level(request, event) or event.reached_levels().last()
    assert level
    rounds = list(level.rounds.all())
    chosen = next((each for each in rounds if each.number == whole_number(request.GET.get("round"))), None)
    large = "&large=1" if request.GET.get("large") == "1" else ""
    of_level = f"?level={level.number}{large}"
    days = {f"&after={day[0] - 1}&until={day[-1]}": day for day in days_of(event.rules, len(rounds))}
    asked_day = f"&after={request.GET.get('after')}&until={request.GET.get('until')}"
    which = f"&round={chosen.number}" if chosen else asked_day if asked_day in days else ""
    changed = Match.objects.of_level(level).filter(reprint=True, sheet=None)
    draw = StoredDraw(level)
    context = {
        "event": event,
        "levels": event.reached_levels(),
        "drawn_levels": event.reached_levels().filter(rounds__isnull=False).distinct(),
        "public_so_far": [level for level in event.reached_levels() if so_far(level)],
        "level": level,
        "rounds": rounds,
        "chosen": chosen,
        "has_line": draw.format.has_line and not level.is_posted,
        "has_cards": draw.format.has_movement_cards,
        "plays_ahead": draw.format.tables_ahead(draw) and draw.format.next_round(draw),
        "may_scan": bool(hand_columns(event.rules)),
        "large": large,
        "of_size": "?large=1" if large else "",
        "of_level": of_level,
        "of_round": of_level + which,
        "which": which,
        "days": [(query, in_words(day)) for query, day in days.items() if len(day) > 1],
        "later": f"&after=1&until={next(iter(days.values()))[-1]}" if days else "&after=1",
        "has_changes": changed.exists(),
        "has_changed_sheets": changed.at_tables().exists(),
        "hall_url": hall_url(),
        "code_note": code_note(event),
        "warnings": letter_warnings(event),
    }
    return render(request, "printing/paper.html", context)


@staff_page()
@require_POST
def choose_sheets(request: StaffRequest, event: Event) -> HttpResponse:
    wanted = request.POST.get("sheets") == "scan"
    with refusals_as_messages(request):
        choose_scan_sheets(event, wanted, by=request.actor)
        if wanted:
            words = "Score sheets now print as scan sheets. Any already printed are still good: type those at the desk."
        else:
            words = "Score sheets now print as ordinary ones. Scan sheets already printed are still good."
        messages.success(request, words)
    return redirect("paper", event.slug)


@staff_page()
def pdf(request: StaffRequest, event: Event, what: str) -> HttpResponse:
    """What cannot be printed yet leads to the Print page, which says why."""
    from tournament.printing import documents

    if what not in documents.PRINTOUTS:
        raise Http404
    level, asked = _asked_level(request, event), request.GET
    number = whole_number(asked.get("round"))
    with refusals_as_messages(request):
        data = documents.render(
            event,
            what,
            level,
            round=number,
            after=whole_number(asked.get("after")),
            until=whole_number(asked.get("until")),
            large=asked.get("large") == "1",
            changed=asked.get("changed") == "1",
            since=whole_number(asked.get("since")),
            by=asked.get("by", ""),
            places=whole_number(asked.get("places")),
        )
        name = f"{event.slug}-{what}"
        name += f"-level-{level.number}" if level else ""
        name += f"-round-{number}" if number else ""
        disposition = content_disposition_header(as_attachment=False, filename=f"{name}.pdf") or ""
        return HttpResponse(
            data, content_type="application/pdf", headers={"Content-Disposition": disposition}
        )
    return redirect("paper", event.slug)


def _asked_level(request: StaffRequest, event: Event) -> Level | None:
    asked = request.GET.get("level")
    return level_or_404(event, whole_number(asked) or 0) if asked else None
