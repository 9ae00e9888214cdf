"""What anyone who can reach the server may see."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from tournament.models import Event


def pulse(request: HttpRequest, slug: str) -> HttpResponse:
    revision = Event.objects.filter(slug=slug).values_list("revision", flat=True).first()
    if revision is None:
        raise Http404
    return HttpResponse(str(revision), content_type="text/plain", headers={"Cache-Control": "no-store"})


def event_page(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "layout/public.html", {"event": get_object_or_404(Event, slug=slug)})
