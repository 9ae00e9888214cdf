"""What a page says when it cannot do what was asked. Nothing here needs the database, which may be the fault."""

import sys
from contextlib import suppress
from urllib.parse import urlsplit

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import DisallowedHost, RequestDataTooBig, SuspiciousOperation, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from tournament.base import limits
from tournament.laptop.storage.trouble import storage_trouble

UNAVAILABLE = 503


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(
        exception, DisallowedHost
    ):  # plain, as this host could not fetch a stylesheet's page either
        words = "This program does not answer to that name. Use the address that the director's laptop shows."
        return HttpResponse(words, status=400, content_type="text/plain; charset=utf-8")
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return too_large(request, limits.FILE_BYTES)
    if trouble := storage_trouble(exception):  # a session that could not be saved
        return _answer(request, UNAVAILABLE, "Not saved", trouble, offer_again=True)
    return _answer(request, 400, "That did not arrive whole", "Nothing was changed. Go back and try again.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 403, "Not for you", str(exception) or "Ask the director if you need this page.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    words = (
        "There is no such page, or it is no longer here. Check the address, or start again from the front."
    )
    return _answer(request, 404, "No such page", words)


def server_error(request: HttpRequest) -> HttpResponse:
    if trouble := storage_trouble(sys.exception()):
        return _answer(request, UNAVAILABLE, "Not saved", trouble, offer_again=True)
    words = (
        "The program ran into an error of its own. Whatever was saved before is safe. "
        "The details are in errors.log in the data folder."
    )
    return _answer(request, 500, "Something went wrong", words, offer_again=True)


def signed_out(request: HttpRequest) -> HttpResponse:
    """The sign-in page never replaces what was typed: it opens in another tab, and this one waits."""
    if not (_is_from_a_script(request) or (_came_from_our_page(request) and _form_as_sent(request))):
        return redirect_to_login(request.get_full_path())
    unsaved = ", so nothing was saved" if request.method == "POST" else ""
    words = f"You are signed out{unsaved}. Sign in again in another tab, then try again here."
    sign_in = f"{reverse('login')}?again"
    response = _answer(request, 401, "Sign in again", words, offer_again=True, sign_in=sign_in)
    response["X-Sign-In"] = sign_in
    return response


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """The CSRF check failed. Another site's form is never offered again, or one click would send it."""
    words = (
        "Nothing was saved, because this page was opened before the last sign-in or the browser refuses cookies. "
        "Try again, and load the page again if it keeps happening."
    )
    get_token(request)  # a browser that has lost its cookie gets another, for the next try
    return _answer(request, 403, "This page is out of date", words, offer_again=_came_from_our_page(request))


def too_large(request: HttpRequest, most: int) -> HttpResponse:
    size = f"{most >> 20:,} MB" if most >> 20 else f"{most >> 10} KB unless you are signed in"
    words = f"Nothing was changed: the limit is {size}. Go back and check that it is the right file."
    return _answer(request, 413, "That is too large", words)


def _came_from_our_page(request: HttpRequest) -> bool:
    with suppress(ValueError):
        return urlsplit(request.headers.get("Origin", "")).netloc == request.get_host()
    return False


def _is_from_a_script(request: HttpRequest) -> bool:
    return bool(request.headers.get("HX-Request")) or request.content_type == "application/json"


def _answer(
    request: HttpRequest, status: int, title: str, words: str, *, offer_again: bool = False, sign_in: str = ""
) -> HttpResponse:
    """A script on a page gets the words alone, to show above what was typed. A form gets a page."""
    if _is_from_a_script(request):
        response = HttpResponse(words, status=status, content_type="text/plain; charset=utf-8")
    else:
        context: dict[str, object] = {"title": title, "words": words, "sign_in": sign_in}
        context |= _form_as_sent(request) if offer_again else {}
        response = HttpResponse(render_to_string("errors/failure.html", context), status=status)
    add_never_cache_headers(response)
    return response


def _form_as_sent(request: HttpRequest) -> dict[str, object]:
    """Enough to send the same form again. A password is asked for afresh, as a file must be."""
    if request.method != "POST" or not (_came_from_our_page(request) or _passed_csrf(request)):
        return {}
    try:
        sent = [(name, value) for name, values in request.POST.lists() for value in values]
        files = list(request.FILES)
    except (SuspiciousOperation, MultiPartParserError, UnreadablePostError, OSError):
        return {}
    passwords = [(name, _password_label(name)) for name, _ in sent if "password" in name]
    typed = [
        (name, value) for name, value in sent if name != "csrfmiddlewaretoken" and "password" not in name
    ]
    return {
        "again": True,
        "typed": typed,
        "passwords": passwords,
        "files": files,
        "csrf_token": get_token(request),
    }


def _password_label(name: str) -> str:
    """From the names that Django's own forms give their boxes."""
    labels = {"1": "New password", "2": "New password again"}
    return labels.get(name[-1], "Current password" if name.startswith("old") else "Password")


def _passed_csrf(request: HttpRequest) -> bool:
    return getattr(request, "csrf_processing_done", False)
