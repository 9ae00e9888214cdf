"""A team's own pages. The code in the address is all the sign-in there is, and no session is touched.

    GET  /t/<code>/               the page
    GET  /t/<code>/screen?seen=M  204 if M is still the `mark`; otherwise the screen (see screen.py)
    POST /t/<code>/tap            {"sheet", "id", "row": "1", "cells": {"bidder": "A", …}, "was": {}}
    POST /t/<code>/sign           {"sheet", "state"}
    POST /t/<code>/refuse         {"sheet", "why"}
    POST /t/<code>/call           {}, or {"do": "withdraw"}

A POST is JSON, with the screen's `token` as X-CSRFToken and the cookie that came with it. "sheet" is the screen's
`table`, "state" its `sheet.state`, and "id" any text that the team has not used on this sheet. A row is a
hand ("1"), a tie-break hand ("T1"), "time" ({"time_called": "yes"}) or "totals" (total_a, total_b, winner),
and "was" is that row as the phone saw it in `sheet.rows`. Each answers 200 with the screen, plus `refused` (the
reason) if nothing was changed, and `clash` if the reason is another phone's tap. An unknown code is 404, too
many of those 429, and a body that is not as above 400.
"""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from tournament.base.errors import Refused, Unreadable
from tournament.day import phone_calls, phone_sheets
from tournament.models import Team
from tournament.pages.common.code_form import CodeForm
from tournament.pages.common.codes import (
    TOO_MANY,
    count_wrong_code,
    has_guessed_too_often,
    holds_a_code,
    read_code,
)
from tournament.pages.phones.requests import Message
from tournament.pages.phones.screen import mark, screen_for

KNOWN = "team"  # a signed cookie: this phone has shown the code before, so it is not guessing
UNKNOWN = "No team has that code. Check it against your slip. If the desk gave you a new code, use that one."
A_WEEK = 7 * 24 * 60 * 60


class NoTeam(Exception):
    def __init__(self, words: str, status: int) -> None:
        self.words, self.status = words, status

    def in_plain_text(self) -> HttpResponse:
        return HttpResponse(self.words, status=self.status, content_type="text/plain")


def _find(request: HttpRequest, typed: str, teams: Any) -> Any:
    """A phone that is in stays in, even behind a router that it shares with somebody guessing."""
    code = read_code(typed)
    if has_guessed_too_often(request) and request.get_signed_cookie(KNOWN, None) != code:
        raise NoTeam(TOO_MANY, 429)
    found = list(teams.filter(code=code).order_by()) if code else []
    if not found:
        count_wrong_code(request)
        raise NoTeam(UNKNOWN, 404)
    return found[0]


def _team(request: HttpRequest, code: str) -> Team:
    return _find(request, code, Team.objects.select_related("event"))


@holds_a_code
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if form.is_valid():
        try:
            return redirect("team_page", _team(request, form.cleaned_data["code"]).code)
        except NoTeam as refusal:
            form.add_error("code", refusal.words)
    return render(request, "phones/enter.html", {"form": form})


@holds_a_code
@require_safe
def team_page(request: HttpRequest, code: str) -> HttpResponse:
    try:
        team = _team(request, code)
    except NoTeam as refusal:
        context = {"form": CodeForm(), "refusal": refusal.words}
        return render(request, "phones/enter.html", context, status=refusal.status)
    if code != team.code:
        return redirect("team_page", team.code)
    context = {"event": team.event, "team": team, "screen": screen_for(request, team)}
    response = render(request, "phones/team.html", context)
    response.set_signed_cookie(
        KNOWN,
        code,
        max_age=A_WEEK,
        path=request.path,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response


@holds_a_code
@require_safe
def screen(request: HttpRequest, code: str) -> HttpResponse:
    try:
        revisions = _find(request, code, Team.objects.values_list("event__room_revision", "revision"))
        if request.GET.get("seen") == mark(*revisions):
            return HttpResponse(status=204)
        return JsonResponse(screen_for(request, _team(request, code)))
    except NoTeam as refusal:
        return refusal.in_plain_text()


def _sent_by_a_team(act: Callable[[Team, Message], None]) -> Callable[..., Any]:
    @holds_a_code
    @require_POST
    def view(request: HttpRequest, code: str) -> HttpResponse:
        try:
            team, outcome = _team(request, code), {}
            try:
                act(team, Message(request))
            except Unreadable as error:
                return HttpResponse(str(error), status=400, content_type="text/plain")
            except Refused as refusal:
                outcome = {
                    "refused": " ".join(refusal.reasons),
                    "clash": isinstance(refusal, phone_sheets.Clash),
                }
            return JsonResponse(screen_for(request, _team(request, code)) | outcome)
        except NoTeam as refusal:
            return refusal.in_plain_text()

    return view


@_sent_by_a_team
def tap(team: Team, message: Message) -> None:
    tapped = phone_sheets.Tap(
        message.name("id"), message.name("row"), message.cells("cells"), message.cells("was")
    )
    phone_sheets.tap(team, message.sheet, tapped)


@_sent_by_a_team
def sign(team: Team, message: Message) -> None:
    phone_sheets.sign(team, message.sheet, message.name("state"))


@_sent_by_a_team
def refuse(team: Team, message: Message) -> None:
    phone_sheets.refuse(team, message.sheet, message.text("why"))


@_sent_by_a_team
def call(team: Team, message: Message) -> None:
    if message.text("do") == "withdraw":
        phone_calls.withdraw(team)
    else:
        phone_calls.call(team)
