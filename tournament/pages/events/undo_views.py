"""The changes that can be undone, and undoing one."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.base.errors import Refused
from tournament.day.previews import Way
from tournament.day.side_events import FOLLOWING
from tournament.day.undo import undo, what_rests_on
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages
from tournament.pages.common.previews import Paused, previewed
from tournament.subjects.draws.journal import read_rows


@staff_page()
def changes(request: StaffRequest, event: Event) -> HttpResponse:
    now = read_rows(event)
    listed = [(change, what_rests_on(change, now)) for change in event.undoables.all()]
    return render(request, "changes/undo.html", {"event": event, "changes": listed, "following": FOLLOWING})


@staff_page()
@require_POST
def undo_change(request: StaffRequest, event: Event, change: int) -> HttpResponse:
    back = reverse("undo", args=[event.slug])
    with refusals_as_messages(request):
        what = event.undoables.filter(pk=change).values_list("what", flat=True).first()
        if what is None:
            raise Refused("That change is undone already, or is too old to undo.")
        way = Way(lambda: undo(event, change, by=request.actor), "Undo it")
        try:
            previewed(request, f"Undo {what}", [way], always=True, back=back)
        except Paused as pause:
            return pause.response
        messages.success(
            request,
            f"Undid {what}. This event's sheets and slips are as they were before it.",
        )
        return redirect("event_home", event.slug)
    return redirect(back)
