"""The director's clock page."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from .clock import instant


def server_time(request: HttpRequest) -> HttpResponse:
    """Every screen sets its countdown by this, whatever its own clock says."""
    now = instant(timezone.now())
    return HttpResponse(str(now), content_type="text/plain", headers={"Cache-Control": "no-store"})
