"""Signing up from a phone, and the private page of each sign-up. Nobody signs in, and no script is needed."""

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.wording import ordinal
from tournament.day import signups
from tournament.models import Event, SignupRequest
from tournament.models.signups import TOKEN_LENGTH
from tournament.pages.common.codes import holds_a_code
from tournament.pages.common.forms import refusals_on
from tournament.pages.signups.forms import SignupForm
from tournament.subjects.money.terms import terms_of
from tournament.subjects.signups.asking import TOO_MANY, ask
from tournament.subjects.signups.line import read_line, team_of
from tournament.subjects.signups.opening import is_over, takes_signups

_COOKIE = "signups"
_REMEMBERED = limits.SIGNUPS_AN_HOUR_A_PHONE
_HOUR, _YEAR = 60 * 60, 365 * 24 * 60 * 60


@never_cache
def signup(request: HttpRequest, slug: str) -> HttpResponse:
    event = get_object_or_404(Event, slug=slug)
    form = SignupForm(event, request.POST if request.method == "POST" else None)
    if takes_signups(event) and form.is_valid():
        with refusals_on(form):
            _count_against_the_address(request)
            sent = ask(event, form.details(), sender=_sender(request, event))
            return _remembering(request, sent, redirect("signup_own", event.slug, sent.token))
    context: dict[str, object] = {
        "event": event,
        "form": form,
        "mine": event.signups.filter(token__in=_remembered(request)),
        "over": is_over(event),
    }
    if takes_signups(event):
        context |= {"is_open": True, "line": read_line(event), "prices": terms_of(event).entry}
    return render(request, "signups/signup.html", context)


@never_cache
@require_safe
def own(request: HttpRequest, slug: str, token: str) -> HttpResponse:
    sent = _request_or_404(slug, token)
    event, line = sent.event, read_line(sent.event)
    team = team_of(sent)
    context = {
        "event": event,
        "sent": sent,
        "stands": line.stands(sent).name,
        "waiting": ordinal(line.waiting.get(sent.pk, 0)),
        "needs_partner": line.needs_partner(sent),
        "team": team,
        "partner": sent.partner,
        "may_cancel": signups.may_cancel(line, sent),
        "over": is_over(event),
        "moved": event.signup_moved,
        "prices": terms_of(event).entry,
        "link": request.build_absolute_uri(request.path),
    }
    response = render(request, "signups/own.html", context)
    response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex"
    return _remembering(request, sent, response)


@holds_a_code
def cancel(request: HttpRequest, slug: str, token: str) -> HttpResponse:
    sent = _request_or_404(slug, token)
    if not signups.may_cancel(read_line(sent.event), sent):
        return redirect("signup_own", slug, token)
    if request.method == "POST":
        signups.cancel(sent)
        return redirect("signup_own", slug, token)
    response = render(request, "signups/cancel.html", {"event": sent.event, "sent": sent})
    response["X-Robots-Tag"] = "noindex"
    return response


def _request_or_404(slug: str, token: str) -> SignupRequest:
    found = SignupRequest.objects.select_related("event", "partner", "acceptance__team")
    return get_object_or_404(found, event__slug=slug, token=token)


def _sender(request: HttpRequest, event: Event) -> str:
    """Stands for this browser, by the cookie that it got with the form: a double click has no other yet."""
    get_token(request)
    return salted_hmac(f"signup {event.pk}", request.META["CSRF_COOKIE"]).hexdigest()[:TOKEN_LENGTH]


def _count_against_the_address(request: HttpRequest) -> None:
    """A browser's cookie can be thrown away, and its address cannot. A whole hall may share one."""
    key = f"signups:{request.META.get('REMOTE_ADDR')}:{int(timezone.now().timestamp()) // _HOUR}"
    sent = cache.get(key, 0)
    if sent >= limits.SIGNUPS_AN_HOUR_AN_ADDRESS:
        raise Refused(TOO_MANY)
    cache.set(key, sent + 1, timeout=_HOUR)


def _remembered(request: HttpRequest) -> list[str]:
    tokens = request.COOKIES.get(_COOKIE, "").split(".")
    return [each for each in tokens if each.isalnum() and len(each) == TOKEN_LENGTH][-_REMEMBERED:]


def _remembering(request: HttpRequest, sent: SignupRequest, response: HttpResponse) -> HttpResponse:
    """The phone keeps the link. A member of staff's does not, as it may be handed from one walk-in to the next."""
    if not request.user.is_authenticated:
        tokens = [*(each for each in _remembered(request) if each != sent.token), sent.token]
        response.set_cookie(
            _COOKIE,
            ".".join(tokens),
            max_age=_YEAR,
            path=reverse("signup", args=[sent.event.slug]),
            secure=bool(settings.PUBLIC_URL),
            httponly=True,
            samesite="Lax",
        )
    return response
