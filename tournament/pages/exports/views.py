"""The download of an export."""

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from tournament.base.text import whole_number
from tournament.files.exports.tables import EXPORTS, export_table
from tournament.files.grids.writing import CONTENT_TYPES, write_table
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, level_or_404, staff_page


@staff_page()
def export(request: StaffRequest, event: Event, what: str, format: str) -> HttpResponse:
    if what not in EXPORTS or format not in CONTENT_TYPES:
        raise Http404
    level = level_or_404(event, whole_number(request.GET["level"]) or 0) if "level" in request.GET else None
    name = f"{event.slug}-{what}{f'-level-{level.number}' if level else ''}.{format}"
    return HttpResponse(
        write_table(export_table(event, what, level), format),
        content_type=CONTENT_TYPES[format],
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
