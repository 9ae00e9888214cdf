"""The camera desk: a page that stays put, so that its camera stays on."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from tournament.models import Event, Role
from tournament.pages.common.access import StaffRequest, staff_page


@staff_page(Role.SCOREKEEPER)
@require_safe
@ensure_csrf_cookie
def camera_desk(request: StaffRequest, event: Event) -> HttpResponse:
    return render(request, "scans/desk.html", {"event": event})
