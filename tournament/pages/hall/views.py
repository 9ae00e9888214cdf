import sys

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from tournament.base.errors import Refused
from tournament.laptop.hall.address import hall_url
from tournament.laptop.hall.network import is_at_the_laptop
from tournament.laptop.hall.switch import hall_switch
from tournament.laptop.running.awake import wakefulness
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.common.forms import refusals_as_messages
from tournament.pages.common.qr import qr_svg


@director_page
def hall(request: StaffRequest) -> HttpResponse:
    if request.method == "POST":
        with refusals_as_messages(request):
            _work_the_switch(request)
        return redirect("hall")
    url = hall_url()
    context = {
        "hall_switch": hall_switch,
        "url": url,
        "qr": url and qr_svg(f"{url}/"),
        "hosted": settings.PUBLIC_URL,
        "system": sys.platform,
        "may_sleep": wakefulness.was_refused,
    }
    return render(request, "hall/hall.html", context)


def _work_the_switch(request: HttpRequest) -> None:
    if not is_at_the_laptop(request):
        raise Refused(
            f"Do this on the laptop that runs the program, at http://127.0.0.1:{hall_switch.port}/hall/"
        )
    if "open" in request.POST:
        hall_switch.open()
    elif "shut" in request.POST:
        hall_switch.shut()
    elif "address" in request.POST:
        hall_switch.announce(request.POST["address"])
        messages.success(request, f"Slips and screens now give {hall_switch.url}")


@director_page
def arrivals(request: StaffRequest) -> HttpResponse:
    if hall_switch.is_open and not hall_switch.first_arrival:
        return HttpResponse(status=204)
    return render(request, "hall/arrivals.html")


@never_cache
def warnings(request: HttpRequest) -> HttpResponse:
    """Polled by staff pages, since the desk may stay open for hours without being loaded again."""
    if not request.user.is_authenticated:
        raise PermissionDenied("You are signed out. Sign in again in another tab, then continue.")
    return render(request, "hall/warnings.html")
