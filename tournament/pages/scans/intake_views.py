"""Where pictures come in. The server gives these routes a lane of their own."""

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from django.contrib import messages
from django.http import HttpResponse, JsonResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.laptop.storage.trouble import storage_trouble
from tournament.models import Event, Role
from tournament.pages.common.access import StaffRequest, staff_page

if TYPE_CHECKING:
    from tournament.pages.scans.intake import Page

LINES = "application/x-ndjson"
MOST_NAMED = 20  # in the answer to a plain form


@staff_page(Role.SCOREKEEPER)
@require_POST
def warm(request: StaffRequest, event: Event) -> HttpResponse:
    """Loads the reader while the first sheet is still on its way."""
    from tournament.pages.scans import intake

    intake.warm(event)
    return JsonResponse({})


@staff_page(Role.SCOREKEEPER)
@require_POST
def frame(request: StaffRequest, event: Event) -> HttpResponse:
    from tournament.pages.scans.intake import take_frame

    if not (file := request.FILES.get("frame")):
        return JsonResponse({"refused": "The camera sent no picture. Turn it off and on again."})
    try:
        retake_of = whole_number(request.POST.get("retake_of"))
        sheets, hint = take_frame(event, file, retake_of=retake_of, by=request.actor)
    except Refused as refusal:
        return JsonResponse({"refused": str(refusal)})
    return JsonResponse({"sheets": [each._asdict() for each in sheets], "hint": hint})


@staff_page(Role.SCOREKEEPER)
@require_POST
def files(request: StaffRequest, event: Event) -> HttpResponseBase:
    """A script hears of each page as it is read. A plain form hears of them all at the end."""
    from tournament.pages.scans.intake import take_file

    sent = request.FILES.getlist("pictures")
    pages = (page for file in sent for page in take_file(event, file, file.name or "", by=request.actor))
    if request.headers.get("Accept") == LINES:
        return StreamingHttpResponse(_lines(pages), content_type=LINES, headers={"X-Accel-Buffering": "no"})
    if sent:
        _sum_up(request, pages)
    else:
        messages.error(request, "Choose a photo or a scanner's file first.")
    return redirect("camera_desk", event.slug)


def _lines(pages: Iterable["Page"]) -> Iterator[str]:
    try:
        for page in pages:
            yield json.dumps(page._asdict() | {"sheets": [each._asdict() for each in page.sheets]}) + "\n"
    except Exception as error:  # the answer has begun, so no error page can explain a full disk
        if not (trouble := storage_trouble(error)):
            raise
        yield json.dumps({"trouble": trouble}) + "\n"


def _sum_up(request: StaffRequest, pages: Iterable["Page"]) -> None:
    sheets = [(page.place, sheet) for page in pages for sheet in page.sheets]
    others = [(place, sheet) for place, sheet in sheets if sheet.outcome not in ("read", "question")]
    if count := len(sheets) - len(others):
        messages.success(request, f"Read {count} sheet{pluralize(count)}.")
    for place, sheet in others[:MOST_NAMED]:
        messages.warning(request, f"{place}: {sheet.message}" if place else sheet.message)
    if more := len(others[MOST_NAMED:]):
        messages.warning(request, f"And {more} more gave no new sheet.")
