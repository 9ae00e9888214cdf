"""The staff's side of sign-up: opening it, answering requests, and pairing singles."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST, require_safe

from tournament.base.text import whole_number
from tournament.base.wording import listed, ordinal
from tournament.day.previews import Way
from tournament.day.signups import accept, take_back
from tournament.models import Event, Role, SignupRequest, Team
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_moves
from tournament.pages.common.forms import refusals_as_messages, refusals_on, tell
from tournament.pages.common.late_teams import seating_late
from tournament.pages.common.previews import previewed, previews
from tournament.pages.common.qr import qr_svg
from tournament.pages.signups.forms import CapForm, PairsForm
from tournament.subjects.signups import asking
from tournament.subjects.signups.doubles import likely_doubles
from tournament.subjects.signups.line import Line, canceled_but_listed, read_line, team_of
from tournament.subjects.signups.opening import (
    is_drawn,
    is_over,
    set_signup,
    signup_url,
    take_signup_back,
    takes_signups,
)

_ROWS = 200  # of the line, which is drawn again at every change
_A_BATCH = 3  # from one phone, which can then be declined together


@staff_page(Role.DOOR)
@require_safe
def signups(request: StaffRequest, event: Event) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return render(request, "signups/line.html", _line(request))
    return _page(request, CapForm(event, None))


@staff_page()
@require_POST
def opening(request: StaffRequest, event: Event) -> HttpResponse:
    if request.POST.get("turn") == "back":
        take_signup_back(event, by=request.actor)
        messages.success(request, "Sign-up is back here, without any that the other computer took.")
        return redirect("signups", event.slug)
    form = CapForm(event, request.POST)
    if form.is_valid():
        with refusals_as_messages(request):
            is_open = {"open": True, "close": False}.get(request.POST.get("turn", ""), event.signup_open)
            set_signup(event, is_open=is_open, cap=form.cleaned_data["cap"], by=request.actor)
            capped = f", for at most {event.words.count(event.cap)}" if event.cap else ""
            messages.success(
                request, f"Sign-up is open{capped}." if is_open else f"Sign-up is closed{capped}."
            )
        return redirect("signups", event.slug)
    return _page(request, form)


def _page(request: StaffRequest, form: CapForm) -> HttpResponse:
    url = signup_url(request.event)
    context = {"form": form, "is_open": takes_signups(request.event), "url": url, "qr": url and qr_svg(url)}
    return render(request, "signups/signups.html", _line(request) | context)


def _line(request: StaffRequest) -> dict[str, object]:
    event = request.event
    line, over = read_line(event), is_over(event)
    doubles, sent_by = likely_doubles(line), defaultdict(list)
    for each in line.requests:
        sent_by[each.sender].append(each)
    rows = [
        {
            "sent": each,
            "single": line.needs_partner(each),
            "waiting": ordinal(line.waiting[each.pk]) if each.pk in line.waiting else "",
            "double": doubles.get(each.pk),
            "batch": _ids([batch]) if each is batch[0] and len(batch) >= _A_BATCH else "",
            "batch_size": len(batch),
        }
        for each in line.requests[:_ROWS]
        for batch in [sent_by[each.sender]]
    ]
    sure = [place for place in line.fitting if not any(each.pk in doubles for each in place)]
    whole = [place for place in sure if not line.needs_partner(place[0])]
    pairs = [place for place in sure if len(place) == 2]
    return {
        "event": event,
        "line": line,
        "over": over,
        "hosted": bool(settings.PUBLIC_URL),
        "may_accept": not over and (request.role == Role.DIRECTOR or not is_drawn(event)),
        "rows": [row for row in rows if not row["waiting"]],
        "waiting_rows": [row for row in rows if row["waiting"]],
        "more": len(line.requests) - len(rows),
        "whole": whole,
        "whole_ids": _ids(whole),
        "singles": sum(map(line.needs_partner, line.requests)),
        "pairs": pairs,
        "pair_ids": _ids(pairs),
        "canceled": canceled_but_listed(event).select_related("acceptance__team"),
        "answered": event.signups.count() - len(line.requests),
    }


def _ids(places: Sequence[Sequence[SignupRequest]]) -> str:
    """What a button sends, such as "4 5+9": so it acts on those that were shown, and no later ones."""
    return " ".join("+".join(str(each.pk) for each in place) for place in places)


def _places(sent: str) -> list[list[int]]:
    return [[whole_number(pk) or 0 for pk in place.split("+")] for place in sent.split()]


@staff_page(Role.DOOR)
@require_POST
@previews
def answer(request: StaffRequest, event: Event) -> HttpResponse:
    posted, by = request.POST, request.actor
    if request.role != Role.DIRECTOR and ("accept" not in posted or "anyway" in posted):
        raise PermissionDenied("Only a director can do that.")
    with refusals_as_messages(request):
        if "accept" in posted or "anyway" in posted:
            places = _places(posted.get("anyway") or posted.get("accept", ""))
            teams = _accept(request, places, "anyway" in posted)
            if request.role == Role.DOOR and len(teams) == 1:  # a walk-in, who pays and checks in next
                return redirect(reverse("money_door", args=[event.slug], query={"q": teams[0].number}))
        elif "decline" in posted:
            ids = [pk for place in _places(posted["decline"]) for pk in place]
            names = listed([str(each) for each in asking.decline(event, ids, by=by)], most=3)
            _tell_with_undo(request, f"Declined {names}.")
        elif back := whole_number(posted.get("back")):
            messages.success(request, f"{asking.put_back_in_line(event, back, by=by)}: back in line.")
        elif kept := whole_number(posted.get("keep")):
            asking.keep_listed(event, kept, by=by)
            messages.success(request, event.words("The team stays on the list."))
        elif taken := whole_number(posted.get("take_back")):
            way = Way(lambda: take_back(event, taken, by=by), "Put them back in line")
            moves = previewed(request, "Undo accepting a sign-up", [way])
            messages.success(request, event.words("The team is off the list, and back in line."))
            tell_moves(request, moves)
    return redirect("signups", event.slug)


def _accept(request: StaffRequest, places: list[list[int]], anyway: bool) -> Sequence[Team]:
    event = request.event
    change = partial(accept, event, places, by=request.actor, anyway=anyway)
    if request.role == Role.DIRECTOR:
        names = [str(each) for each in event.signups.filter(pk__in=[pk for place in places for pk in place])]
        added = seating_late(request, f"Accept {listed(names, most=3)}", lambda joins: change(joins=joins))
    else:
        added = change(may_seat=False)
    _tell_with_undo(request, f"Accepted {listed([str(team) for team in added.teams], most=5)}.")
    if waited := event.signups.filter(acceptance__team__in=added.teams, waited=True):
        whom = listed([each.player_1 for each in waited])
        messages.warning(
            request, f"Tell {whom}: they were on the waiting list, and no text or email is sent."
        )
    tell(request, added.doubts, messages.WARNING)
    tell_moves(request, added.moves)
    return added.teams


def _tell_with_undo(request: StaffRequest, words: str) -> None:
    if request.role == Role.DIRECTOR:
        url = reverse("signups_answered", args=[request.event.slug])
        words = format_html('{} To undo it, see <a href="{}">those already answered</a>.', words, url)
    messages.success(request, words)


@staff_page()
@previews
def pairs(request: StaffRequest, event: Event) -> HttpResponse:
    line = read_line(event)
    form = PairsForm(line, request.POST if request.method == "POST" else None)
    if _has_gone_stale(request, form):
        messages.warning(request, "One of those singles is no longer in line. Here is who is left.")
        return redirect("signups_pairs", event.slug)
    if form.is_valid():
        with refusals_on(form):
            _accept(request, form.places, "anyway" in request.POST)
            return redirect("signups", event.slug)
    doubles = likely_doubles(line)
    rows = [(field, _remark(line, each, doubles)) for field, each in zip(form, form.singles, strict=True)]
    context = {"event": event, "form": form, "rows": rows, "doubtful": any(remark for _, remark in rows)}
    return render(request, "signups/pairs.html", context)


def _has_gone_stale(request: StaffRequest, form: PairsForm) -> bool:
    numbered = {key for key, value in request.POST.items() if key.startswith("single-") and value}
    return not numbered <= form.fields.keys()


def _remark(line: Line, single: SignupRequest, doubles: dict[int, str]) -> str:
    waiting = f"{ordinal(line.waiting[single.pk])} on the waiting list." if single.pk in line.waiting else ""
    return f"{waiting} {doubles.get(single.pk, '')}".strip()


@staff_page()
def answered(request: StaffRequest, event: Event) -> HttpResponse:
    line = read_line(event)
    found = event.signups.exclude(pk__in=line.by_id).select_related("acceptance__team").order_by("-id")
    rows = [(each, line.stands(each), team_of(each)) for each in found]
    return render(request, "signups/answered.html", {"event": event, "rows": rows})


@staff_page()
def link(request: StaffRequest, event: Event, signup: int) -> HttpResponse:
    sent = get_object_or_404(event.signups, pk=signup)
    site = signup_url(event)
    url = site and f"{site}{sent.token}/"
    context = {"event": event, "sent": sent, "url": url, "qr": url and qr_svg(url)}
    return render(request, "signups/link.html", context)
