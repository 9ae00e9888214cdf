"""What is settled about a request before any page sees it, and about every answer."""

from collections.abc import Callable
from ipaddress import ip_address

from csp.middleware import CSPMiddleware
from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import reverse

from tournament.base import limits
from tournament.base.text import whole_number
from tournament.laptop.hall.network import is_at_the_laptop
from tournament.laptop.hall.switch import hall_switch
from tournament.laptop.running.awake import wakefulness
from tournament.pages.common import failures

Handler = Callable[[HttpRequest], HttpResponseBase]


def know_the_network(get_response: Handler) -> Handler:
    """Keeps the allowed hosts in step with the laptop's address. Hosted, finds who is behind the proxy."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        wakefulness.note_use()
        hall_switch.keep_watch()
        if settings.PUBLIC_URL:
            # Only the last entry is the proxy's own word; a visitor can send the others.
            visitor = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
            request.META["REMOTE_ADDR"] = _address(visitor) or request.META.get("REMOTE_ADDR")
        response = get_response(request)
        if response.status_code < 400:
            hall_switch.note_visitor(request.META.get("REMOTE_ADDR", ""))
        return response

    return handle


def _address(text: str) -> str | None:
    try:
        return str(ip_address(text))
    except ValueError:
        return None


def limit_size(get_response: Handler) -> Handler:
    """Refuses by the stated length, before a byte of the body is read into memory."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        stated = request.META.get("CONTENT_LENGTH") or "0"
        size = whole_number(str(stated))
        if size is None or size > limits.VISITOR_BYTES:
            if not (request.user.is_authenticated or is_at_the_laptop(request)):
                return failures.too_large(request, limits.VISITOR_BYTES)
            most = limits.BACKUP_BYTES if request.path == reverse("restore") else limits.FILE_BYTES
            if request.user.is_authenticated and request.path.endswith("/camera/in/files"):
                most = limits.PICTURE_FILE_BYTES
            sent = most
            if request.path == reverse("import_event"):
                most, sent = limits.EVENT_FILE_BYTES, limits.CARRIED_EVENT_BYTES
            if size is None or size > sent + limits.FORM_BYTES:
                return failures.too_large(request, most)
        return get_response(request)

    return handle


class PagesPolicy(CSPMiddleware):
    """The content security policy, on all but a PDF: Safari holds its own viewer to it, and hides the document."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type") == "application/pdf":
            return response
        return super().process_response(request, response)
