"""Who may open the pages that belong to no one event."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http.response import HttpResponseBase
from django.views.decorators.cache import never_cache

from tournament.access import StaffRequest, View
from tournament.roles import may_start_events


def _page_for(allowed: Callable[[User], bool], refusal: str) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: StaffRequest, **kwargs: Any) -> HttpResponseBase:
            if not allowed(request.user):
                raise PermissionDenied(refusal)
            return view(request, **kwargs)

        return never_cache(login_required(guarded))

    return guard


director_page = _page_for(may_start_events, "This page is for directors who have a login of their own.")
owner_page = _page_for(
    lambda user: user.is_superuser, "This page is for the director who made the first login."
)
