"""What anyone may see of a season. Its figures come only from finished events, whose own pages show them all."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.base import limits
from tournament.files.exports.seasons import season_sheet
from tournament.files.grids.writing import CONTENT_TYPES, write_table
from tournament.pages.seasons.lookups import asked_table
from tournament.pages.seasons.tables import PAGE, EventsTable, OutingsTable, RankTable
from tournament.subjects.seasons.table import SIDE_BY_SIDE


@require_safe
@never_cache
def table_page(request: HttpRequest, season: str) -> HttpResponse:
    table = asked_table(request, season)
    find = request.GET.get("find", "").strip()[: limits.NAME_LENGTH]
    found = table.called(find)
    page = Paginator(found, PAGE).get_page(request.GET.get("page"))
    rows = table.part((page.number - 1) * PAGE, page.number * PAGE, found)
    beside = table.counted if len(table.counted) <= SIDE_BY_SIDE else []
    context = {
        "season": table.season,
        "table": table,
        "ranks": RankTable(table, rows, beside),
        "find": find,
        "page": page,
        "events": EventsTable(table.schedule, request.GET.get("events-page")),
        "has_dates": any(each.date for each in table.schedule),
        "signup": next((each for each in table.schedule if each.takes_signups), None),
    }
    return render(request, "seasons/public.html", context)


@require_safe
@never_cache
def row_page(request: HttpRequest, season: str) -> HttpResponse:
    """One player's or team's events. A link to one who has left the table, as by a merge, leads to the table."""
    table = asked_table(request, season)
    row = table.row(request.GET.get("of", ""))
    if row is None:
        return redirect("public_season", season)
    outings = OutingsTable(table.outings([row])[row.key])
    outings.show_page(request.GET.get("page"), PAGE)
    context = {"season": table.season, "table": table, "row": row, "outings": outings}
    return render(request, "seasons/row.html", context)


@require_safe
@never_cache
def pdf(request: HttpRequest, season: str) -> HttpResponse:
    from tournament.printing.season import season_pdf  # reportlab is loaded only when it is needed

    table = asked_table(request, season)
    return _file(season_pdf(table), "application/pdf", f"{season}-{table.by}.pdf", as_attachment=False)


@require_safe
@never_cache
def export(request: HttpRequest, season: str, format: str) -> HttpResponse:
    if format not in CONTENT_TYPES:
        raise Http404
    table = asked_table(request, season)
    data = write_table(season_sheet(table), format)
    return _file(data, CONTENT_TYPES[format], f"{season}-{table.by}.{format}", as_attachment=True)


def _file(data: bytes, kind: str, name: str, *, as_attachment: bool) -> HttpResponse:
    disposition = content_disposition_header(as_attachment, name) or ""
    return HttpResponse(data, content_type=kind, headers={"Content-Disposition": disposition})
