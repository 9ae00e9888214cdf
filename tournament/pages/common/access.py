"""Who may open which page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.cache import add_never_cache_headers
from django.views.decorators.cache import never_cache

from tournament.models import Event, Level, Role
from tournament.pages.common.failures import signed_out
from tournament.subjects.changes import Actor
from tournament.subjects.staff.roles import actor_for, may_start_events, role_at

View = Callable[..., HttpResponseBase]


class StaffRequest(HttpRequest):
    """A request that `staff_page` has let in."""

    user: User
    event: Event
    role: str
    actor: Actor


def staff_page(*also: Role) -> Callable[[View], View]:
    """Opens a view to the event's directors, and to the other jobs named.

    The route's `slug` reaches the view as the event, and a `level` number as that level.
    """

    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: StaffRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return signed_out(request)
            event = get_object_or_404(Event, slug=slug)
            role = role_at(event, request.user)
            if role is None or role not in (Role.DIRECTOR, *also):
                raise PermissionDenied("This page is not part of your job at this event.")
            request.event, request.role, request.actor = event, role, actor_for(request.user, role)
            if "level" in kwargs:
                kwargs["level"] = level_or_404(event, kwargs["level"])
            response = view(request, event, **kwargs)
            add_never_cache_headers(response)
            return response

        return guarded

    return guard


def level_or_404(event: Event, number: int) -> Level:
    return get_object_or_404(event.levels, number=number)


def _page_for(allowed: Callable[[User], bool], refusal: str) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: StaffRequest, **kwargs: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return signed_out(request)
            if not allowed(request.user):
                raise PermissionDenied(refusal)
            return view(request, **kwargs)

        return never_cache(guarded)

    return guard


director_page = _page_for(may_start_events, "This page is for directors who have a login of their own.")

owner_page = _page_for(
    lambda user: user.is_superuser, "This page is for the director who made the first login."
)
