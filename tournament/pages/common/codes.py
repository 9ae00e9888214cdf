"""Typed codes, and the limit on guessing at them."""

import unicodedata
from collections.abc import Callable
from functools import wraps

from django.core.cache import cache
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from tournament.base import limits
from tournament.models.teams import CODE_LENGTH, CODE_LETTERS
from tournament.pages.common.access import View

TOO_MANY = "Too many wrong codes were tried from here. Wait a minute, then try again."


def read_code(text: str) -> str:
    """A code whatever its case, spaces or hyphens; "" if this cannot be one."""
    code = "".join(c for c in unicodedata.normalize("NFKC", text[:100]).upper() if c.isalnum())
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else ""


def spaced(code: str) -> str:
    return f"{code[: CODE_LENGTH // 2]}-{code[CODE_LENGTH // 2 :]}"


def has_guessed_too_often(request: HttpRequest) -> bool:
    """Whether this device has used up the minute's wrong codes. A prankster so stops nobody else."""
    return cache.get(_this_minute(request), 0) >= limits.WRONG_CODES_A_MINUTE


def count_wrong_code(request: HttpRequest) -> None:
    key = _this_minute(request)
    cache.set(key, cache.get(key, 0) + 1, timeout=60)


def _this_minute(request: HttpRequest) -> str:
    return f"wrong-codes:{request.META.get('REMOTE_ADDR')}:{int(timezone.now().timestamp()) // 60}"


def holds_a_code(view: Callable[..., HttpResponseBase]) -> View:
    """Keeps a page with a code in its address out of caches, and that address out of any Referer."""

    @wraps(view)
    def kept_quiet(request: HttpRequest, **kwargs: str) -> HttpResponseBase:
        response = view(request, **kwargs)
        add_never_cache_headers(response)
        # Not "no-referrer", under which a form's Origin is "null" and fails the CSRF check.
        response["Referrer-Policy"] = "strict-origin"
        return response

    return kept_quiet
