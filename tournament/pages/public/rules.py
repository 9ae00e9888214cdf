"""The rules sheet as a page, for players' phones."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.models import Event
from tournament.printing.rule_words import event_sections
from tournament.subjects.events.rules_in_play import house_rules_in_words


@require_safe
@never_cache
def rules_page(request: HttpRequest, slug: str) -> HttpResponse:
    event = get_object_or_404(Event, slug=slug)
    context = {"event": event, "own": event_sections(event), "house_rules": house_rules_in_words(event)}
    return render(request, "public/rules.html", context)
