"""The page that shows a change before it is made, and the offer to undo it afterward."""

from collections.abc import Sequence
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html

from tournament.base.errors import Refused
from tournament.day.previews import ToChoose, Way, decide
from tournament.models import Role
from tournament.pages.common.access import StaffRequest, View

T = TypeVar("T")
_BUTTONS = ("csrfmiddlewaretoken", "answer", "go_back", "ask_again")


class Paused(Exception):
    """The view goes no further: this page comes first, and posts the same form again with the answer."""

    def __init__(self, response: HttpResponse) -> None:
        self.response = response


def previews(view: View) -> View:
    """For a staff view whose change may be previewed or undone."""

    @wraps(view)
    def paused(request: StaffRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        mine = request.event.undoables.filter(by=request.actor.name).values_list("pk", "what")
        before, _ = mine.first() or (0, "")
        try:
            response = view(request, *args, **kwargs)
        except Paused as pause:
            return pause.response
        if request.role == Role.DIRECTOR and (made := mine.filter(pk__gt=before).first()):
            url = reverse("undo", args=[request.event.slug])
            messages.info(request, format_html('A mistake? <a href="{}">Undo {}</a>.', url, made[1]))
        return response

    return paused


def previewed(
    request: StaffRequest,
    title: str,
    ways: Sequence[Way[T]],
    *,
    always: bool = False,
    with_sheets: bool = False,
    fields: dict[str, object] | None = None,
    **context: object,
) -> T:
    """Makes the change, once the director has seen what it moves. `fields` are added to the form for that time."""
    stop_if_told(request)
    try:
        return decide(
            request.event, ways, request.POST.get("answer", ""), always=always, with_sheets=with_sheets
        )
    except ToChoose as choice:
        context |= {"title": title, "options": choice.options, "stale": choice.stale}
        raise pause(request, "changes/preview.html", context, fields or {}) from None


def stop_if_told(request: StaffRequest) -> None:
    if "go_back" in request.POST:
        raise Refused("Nothing was changed.")


def pause(
    request: StaffRequest, template: str, context: dict[str, object], fields: dict[str, object]
) -> Paused:
    """The page, with what was posted in hidden fields. One of `fields` that is None is left out."""
    posted = {name: values for name, values in request.POST.lists() if name not in _BUTTONS}
    kept = [(name, value) for name, values in posted.items() if name not in fields for value in values]
    kept += [(name, str(value)) for name, value in fields.items() if value is not None]
    response = render(request, template, {"event": request.event, "kept": kept, **context})
    if request.headers.get("HX-Request"):  # a button that expects a part of the page gets all of it
        response.headers["HX-Retarget"] = response.headers["HX-Reselect"] = "#main"
        response.headers["HX-Reswap"] = "outerHTML show:window:top"
    return Paused(response)
