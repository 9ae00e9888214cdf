from django.http import HttpResponse
from django.shortcuts import render

from tournament.access import StaffRequest, staff_page
from tournament.models import Event, Role


@staff_page(Role.FLOOR, Role.SCOREKEEPER)
def home(request: StaffRequest, event: Event) -> HttpResponse:
    return render(request, "events/home.html", {"event": event})
