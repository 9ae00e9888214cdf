"""The director's page of when and where, and the calendar files."""

from collections.abc import Iterable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.models import Event, Season
from tournament.pages.calendar.forms import BreaksForm, WhenForm
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_on
from tournament.printing.flyer_words import code_note
from tournament.subjects.calendar.breaks import day_in_words, set_the_day
from tournament.subjects.calendar.timetable import timetable


@staff_page()
def timetable_page(request: StaffRequest, event: Event) -> HttpResponse:
    data = request.POST or None
    when, breaks = WhenForm(event, data), BreaksForm(event, data)
    if all([when.is_valid(), breaks.is_valid()]):
        with refusals_on(when):
            set_the_day(
                event,
                when.cleaned_data,
                breaks.cleaned_data["breaks"],
                change_minutes=breaks.cleaned_data["change_minutes"],
                by=request.actor,
                expected_words=request.POST.get("seen", day_in_words(event)),
            )
            messages.success(request, "Saved.")
            return redirect("timetable", event.slug)
    # A page that was refused for a wrong field has not been told yet of any change made elsewhere.
    seen = request.POST.get("seen") if data and not when.non_field_errors() else day_in_words(event)
    context = {"event": event, "when": when, "breaks": breaks, "timetable": timetable(event)}
    return render(request, "calendar/page.html", context | {"code_note": code_note(event), "seen": seen})


@require_safe
@never_cache
def event_calendar(request: HttpRequest, slug: str) -> HttpResponse:
    return _calendar(slug, Event.objects.filter(slug=slug))


@require_safe
@never_cache
def season_calendar(request: HttpRequest, season: str) -> HttpResponse:
    return _calendar(season, get_object_or_404(Season, slug=season).events.order_by("date", "start_time"))


def _calendar(name: str, events: Iterable[Event]) -> HttpResponse:
    from tournament.subjects.calendar.ics import calendar_file  # its library is slow to load

    if not (dated := [event for event in events if event.date]):
        raise Http404
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.ics") or ""
    return HttpResponse(
        calendar_file(dated),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
