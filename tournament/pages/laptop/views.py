from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournament import RELEASE
from tournament.base.errors import Refused
from tournament.laptop.hall.network import is_at_the_laptop
from tournament.laptop.hall.switch import hall_switch
from tournament.laptop.running import desktop
from tournament.pages.common.access import StaffRequest, owner_page
from tournament.pages.common.forms import refusals_as_messages


@never_cache
def quit_page(request: HttpRequest) -> HttpResponse:
    """It needs no login and no database, since a forgotten password or a damaged file is a reason to quit."""
    _require_the_laptop(request)
    context: dict[str, object] = {"is_hall_open": hall_switch.is_open, "release": RELEASE}
    if request.method == "POST":
        try:
            desktop.quit_soon()
            return render(request, "laptop/stopped.html")
        except Refused as refusal:
            context["refusal"] = refusal
    return render(request, "laptop/quit.html", context)


@owner_page
@require_POST
def data_folder(request: StaffRequest) -> HttpResponse:
    _require_the_laptop(request)
    with refusals_as_messages(request):
        desktop.show_folder(settings.HOME)
        messages.success(request, "The data folder is open in a window of its own, perhaps behind this one.")
    return redirect("backups")


def _require_the_laptop(request: HttpRequest) -> None:
    if not is_at_the_laptop(request):
        raise PermissionDenied("Do this on the laptop that runs the program.")
