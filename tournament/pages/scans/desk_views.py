"""The camera desk: a page that stays put, so that its camera stays on, and the answers that its script asks of it."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.day.scans import accept_scan, answer_doubt, bring_scan_back, set_scan_aside, take_back_answer
from tournament.models import Event, Role, Scan
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.scans.piles import neighbor, piles
from tournament.pages.scans.showing import showing
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.floor.room import newest_game, seated_since
from tournament.subjects.floor.watch import watch
from tournament.subjects.scans.judging import table_of
from tournament.subjects.sheets.readings import boston_words
from tournament.subjects.sheets.versions import result_words

Answer = dict[str, Any]


@staff_page(Role.SCOREKEEPER)
@require_safe
@ensure_csrf_cookie
def camera_desk(request: StaffRequest, event: Event) -> HttpResponse:
    scan = _scan(event, request.GET.get("scan")) or neighbor(event, 0)
    return render(request, "scans/desk.html", _context(event, scan))


@staff_page(Role.SCOREKEEPER)
@require_safe
def look(request: StaffRequest, event: Event) -> HttpResponse:
    """The scan asked for, whatever has become of it. With `go`, the waiting one before or after it."""
    asked, go = request.GET.get("scan"), request.GET.get("go")
    if number := whole_number(request.GET.get("sheet")):
        scan = event.scans.filter(version__match__number=number).order_by("version", "pk").last()
    elif go or not (scan := _scan(event, asked)):
        scan = neighbor(event, whole_number(asked) or 0, back=go == "back")
    return JsonResponse(_parts(request, scan, request.GET.get("change", "")))


@staff_page(Role.SCOREKEEPER)
@require_POST
def step(request: StaffRequest, event: Event) -> HttpResponse:
    """Does to one scan what `do` says, and answers with what to show next."""
    scan, do = _scan(event, request.POST.get("scan")), request.POST.get("do")
    if scan is None:
        gone = "That picture is no longer here. Show the sheet again."
        return JsonResponse({"refused": gone, **_parts(request, neighbor(event, 0))})
    answer: Answer = {}
    try:
        if do == "accept":
            answer = _accept(request, scan)
        elif do == "aside":
            set_scan_aside(scan, by=request.actor)
            answer = {"done": f"Set aside the picture of sheet {scan.number}.", "aside": scan.pk}
        elif do == "restore":
            bring_scan_back(scan, by=request.actor)
        elif do == "forget":
            take_back_answer(scan)
        else:
            answer_doubt(scan, request.POST.get("question", ""), request.POST.get("value", ""))
    except Refused as refusal:
        answer = {"refused": str(refusal)}
    shown = neighbor(event, scan.pk) if "done" in answer else _scan(event, str(scan.pk))
    return JsonResponse(answer | _parts(request, shown))


@staff_page(Role.SCOREKEEPER, Role.FLOOR)
@require_safe
def picture(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    scan = get_object_or_404(event.scans, pk=number)
    return HttpResponse(bytes(scan.picture), content_type="image/webp")


def _accept(request: StaffRequest, scan: Scan) -> Answer:
    match = table_of(request.event, scan.number)
    level = match.round.level
    mark = newest_game(level) if by_table(level) else None
    sheet = accept_scan(scan, by=request.actor, expected_stamp=request.POST.get("stamp", ""))
    done = "Already in" if sheet.version <= match.version else "Saved"
    return {
        "done": f"{done}. {match.round}, table {match.table}: {result_words(match, sheet)}{boston_words(sheet)}.",
        "sheet": match.number,
        "next": [] if mark is None else seated_since(level, mark),
    }


def _scan(event: Event, pk: str | None) -> Scan | None:
    return event.scans.filter(pk=whole_number(pk) or 0).first()


def _context(event: Event, scan: Scan | None, changing: str = "") -> dict[str, Any]:
    shown = showing(event, scan, changing) if scan else {}
    return {"event": event, "watch": watch(event), **piles(event), **shown}


def _parts(request: StaffRequest, scan: Scan | None, changing: str = "") -> Answer:
    context = _context(request.event, scan, changing) | {"request": request}
    return {part: render_to_string(f"scans/{part}.html", context) for part in ("shown", "piles")}
