"""The page for the volunteer at the door: find a team by any name, take its money, and it is checked in."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar
from urllib.parse import parse_qsl

import django_tables2 as tables
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.day.arrivals import check_in, pay_at_door
from tournament.models import Event, MoneyPlan, Purpose, Team
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_moves
from tournament.pages.common.late_teams import seating_late
from tournament.pages.common.previews import previews
from tournament.pages.money.forms import DoorForm
from tournament.pages.money.tables import Plain, account_link, badges, ways_to_pay
from tournament.subjects.money.accounts import Account, Offer, accounts, plan_of, tally, teams_that_played
from tournament.subjects.money.actions import line_words
from tournament.subjects.money.amounts import short_dollars
from tournament.subjects.teams.search import find

T = TypeVar("T")
SHOWN = 25
STALE = "That button is out of date, so nothing was recorded. Try again."


class DoorTable(Plain):
    caption = "Teams at the door"
    team = tables.Column()
    stands = tables.Column("Where it stands")
    take = tables.Column("Take payment")

    def __init__(self, data: list[Account], event: Event, plan: MoneyPlan, typed: Mapping[str, Any]) -> None:
        super().__init__(data, event, attrs={"class": "door"})
        self.played, self.typed = teams_that_played(event), typed
        priced = {Purpose.BOSTON: plan.boston_fee, Purpose.SETS: event.rules.set_fee}
        self.places = [
            (Purpose.ENTRY, player) for player in ((0,) if event.singles else (0, 1, 2)) if plan.team_fee
        ]
        self.places += [(purpose, 0) for purpose, price in priced.items() if price]

    def render_team(self, record: Account) -> SafeString:
        return format_html(
            "<b>{}</b><small>{}</small>", account_link(self.event, record.team), record.team.players_under
        )

    def render_stands(self, record: Account) -> SafeString:
        team = record.team
        if team.checked_in or not team.is_playing:
            here = format_html('<span class="badge good">{}</span>', "Checked in") if team.is_playing else ""
        else:
            button = '<button class="small" name="here" value="{}">Check in<span class="unseen"> {}</span></button>'
            here = format_html(button, team.number, str(team))
        return format_html(
            '<div class="stands"><div id="here-{0}" data-part>{1}</div><div id="stands-{0}" data-part>{2}</div></div>',
            team.number,
            here,
            badges(record, with_pot=False),
        )

    def render_take(self, record: Account) -> str:
        """Every payment has a place of its own, which stays when it is paid, so that no button ever moves."""
        if not self.places:
            return ""
        team, how = record.team, f"how-{record.team.number}"
        offers = {
            (each.purpose, each.player): each for each in record.offers(has_played=team.pk in self.played)
        }
        places = (
            (team.number, purpose, player, _button(record, purpose, offers.get((purpose, player))))
            for purpose, player in self.places
        )
        return format_html(
            '<div class="takes">{}{}</div>',
            ways_to_pay(how, f"How {team} pays", self.typed.get(how, "")),
            format_html_join("", '<div id="take-{}-{}-{}" data-part>{}</div>', places),
        )


def _button(account: Account, purpose: str, offer: Offer | None) -> str:
    if offer is None:
        in_pot = purpose == Purpose.BOSTON and account.paid(purpose)
        return format_html('<span class="badge good">{}</span>', "In the Boston pot") if in_pot else ""
    team = account.team
    return format_html(
        '<button class="{}" name="pay" value="{}"><bdi>{}</bdi> <b>{}</b><span class="unseen"> for {}</span></button>',
        "primary" if purpose == Purpose.ENTRY and offer.cents == account.owed(purpose) else "",
        f"team={team.number}&purpose={purpose}&cents={offer.cents}"
        f"&player={offer.player}&expected_lines={account.last_line(purpose)}",
        offer.label,
        short_dollars(offer.cents),
        str(team),
    )


@require_http_methods(["GET", "POST"])
@staff_page()
@previews
def door(request: StaffRequest, event: Event) -> HttpResponse:
    """Answers htmx with the list alone, so that the search box keeps its place."""
    context: dict[str, object] = {"event": event, "tab": "door"}
    in_part = bool(request.headers.get("HX-Request"))
    if request.method == "POST":
        try:
            team, done, moves = _act(request, event)
        except Refused as refusal:
            context["refused"] = refusal.reasons
        else:
            if moves or not in_part:
                messages.success(request, done)
                tell_moves(request, moves)
                return HttpResponseClientRedirect(request.path) if in_part else redirect(request.path)
            context |= {"done": done, "done_for": team}
    query = (request.POST or request.GET).get("q", "").strip()[:200]
    plan = plan_of(event)
    everyone = {account.team: account for account in accounts(event, plan)}
    playing = [account for team, account in everyone.items() if team.is_playing]
    found = [everyone[team] for team in find(list(everyone), query)]
    context |= {
        "q": query,
        "plan": plan,
        "here": sum(account.team.checked_in for account in playing),
        "tally": tally(everyone.values()),
        "table": DoorTable(found[:SHOWN], event, plan, request.POST) if found else None,
        "more": max(0, len(found) - SHOWN),
    }
    part = "money/door_list.html" if in_part else "money/door.html"
    return render(request, part, context)


def _act(request: StaffRequest, event: Event) -> tuple[Team, str, list[str]]:
    """Gives the team, what was done, and what that changed in the draw."""
    offer = dict(parse_qsl(request.POST.get("pay", "")))
    number = whole_number(request.POST.get("here") or offer.get("team"))
    team = event.teams.filter(number=number or 0).first()
    if team is None:
        raise Refused(STALE)
    if not offer:
        moves = _arriving(request, team, f"Check in {team}", partial(check_in, team, by=request.actor))
        return team, f"{team} is checked in.", moves
    form = DoorForm(offer)
    if not form.is_valid():
        raise Refused(STALE)
    method = request.POST.get(f"how-{team.number}", "")
    pay = partial(pay_at_door, team, method=method, by=request.actor, **form.cleaned_data)
    line, moves = _arriving(request, team, f"Take the payment, and seat {team}", pay)
    return team, f"{line_words(line)}.", moves


def _arriving(request: StaffRequest, team: Team, title: str, change: Callable[..., T]) -> T:
    """A team that the draw left out is seated as it arrives, which is previewed."""
    if team.entries.exists():
        return change()
    return seating_late(request, title, lambda joins: change(joins=joins))
