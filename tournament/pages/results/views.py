"""The results page, and the two files that are not PDFs."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header

from tournament.files.exports.workbook import workbook
from tournament.files.grids.writing import CONTENT_TYPES
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.results.html import results_context, web_page
from tournament.subjects.results.posted import Results


@staff_page()
def results(request: StaffRequest, event: Event) -> HttpResponse:
    return render(request, "results/results.html", results_context(Results(event)))


@staff_page()
def download_workbook(request: StaffRequest, event: Event) -> HttpResponse:
    return _download(workbook(Results(event)), CONTENT_TYPES["xlsx"], f"{event.slug}.xlsx")


@staff_page()
def download_web_page(request: StaffRequest, event: Event) -> HttpResponse:
    posted = Results(event)
    if not posted.levels:
        return redirect("results", event.slug)
    return _download(web_page(posted).encode(), "text/html; charset=utf-8", f"{event.slug}-results.html")


def _download(data: bytes, content_type: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(data, content_type=content_type, headers=headers)
