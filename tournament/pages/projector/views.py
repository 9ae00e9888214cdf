"""The projector's page. It is public, and asks the event's pulse whether to fetch itself again."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.models import Event
from tournament.pages.projector.screen import screen


@require_safe
@never_cache
def projector(request: HttpRequest, slug: str) -> HttpResponse:
    """Drawn without the request, so that a director's own session can never show on it."""
    event = get_object_or_404(Event, slug=slug)
    return HttpResponse(render_to_string("projector/projector.html", screen(event)))
