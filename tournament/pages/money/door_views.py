"""The page for the volunteer at the door: find a team by any name, take its money, and it is checked in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar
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
from tournament.day.arrivals import check_in
from tournament.day.door import arrive_at_door, is_left_out, just_taken, pay_at_door, send_on, take_back
from tournament.models import Event, LedgerLine, MoneyPlan, Purpose, Role, Team
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_moves
from tournament.pages.common.late_teams import seating_late
from tournament.pages.common.markup import team as team_html
from tournament.pages.common.previews import previews
from tournament.pages.money.forms import DoorForm
from tournament.pages.money.tables import Plain, account_link, badges, ways_to_pay
from tournament.subjects.money.accounts import (
    Account,
    Offer,
    accounts,
    fresh_account,
    plan_of,
    tally,
    teams_that_played,
)
from tournament.subjects.money.amounts import short_dollars
from tournament.subjects.money.line_words import line_words
from tournament.subjects.teams.search import find

T = TypeVar("T")
SHOWN = 25
LAST_PAYMENTS = 5
STALE = "That button is out of date, so nothing was recorded. Try again."


class Outcome(NamedTuple):
    team: Team
    words: str
    moves: Sequence[str] = ()  # what changed in the draw
    line: LedgerLine | None = None
    warning: str = ""


class DoorTable(Plain):
    caption = "Teams at the door"
    team = tables.Column()
    stands = tables.Column("Where it stands")
    take = tables.Column("Take payment")

    def __init__(self, data: list[Account], plan: MoneyPlan, request: StaffRequest) -> None:
        event = request.event
        has_prices = plan.team_fee or plan.boston_fee or event.rules.set_fee
        super().__init__(data, event, attrs={"class": "door"}, exclude=() if has_prices else ("take",))
        self.played, self.typed = teams_that_played(event), request.POST
        self.opens_accounts = request.role == Role.DIRECTOR
        priced = {Purpose.BOSTON: plan.boston_fee, Purpose.SETS: event.rules.set_fee}
        self.places = [
            (Purpose.ENTRY, player) for player in ((0,) if event.singles else (0, 1, 2)) if plan.team_fee
        ]
        self.places += [(purpose, 0) for purpose, price in priced.items() if price]

    def render_team(self, record: Account) -> SafeString:
        team = record.team
        name = account_link(self.event, team) if self.opens_accounts else team_html(team)
        return format_html("<b>{}</b><small>{}</small>", name, team.players_under)

    def render_stands(self, record: Account) -> SafeString:
        team = record.team
        if team.checked_in:
            button = (
                '<span class="badge good">Checked in</span>'
                '<button class="link" name="not_here" value="{}">Undo'
                '<span class="unseen"> the check-in of {}</span></button>'
            )
        else:
            button = '<button class="small" name="here" value="{}">Check in<span class="unseen"> {}</span></button>'
        here = format_html(button, team.number, str(team)) if team.is_playing else ""
        return format_html(
            '<div class="stands"><div id="here-{0}" data-part>{1}</div><div id="stands-{0}" data-part>{2}</div></div>',
            team.number,
            here,
            badges(record, with_pot=False),
        )

    def render_take(self, record: Account) -> str:
        """Every payment has a place of its own, which stays when it is paid, so that no button ever moves."""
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
@staff_page(Role.DOOR)
@previews
def door(request: StaffRequest, event: Event) -> HttpResponse:
    """Answers htmx with the list alone, so that the search box keeps its place."""
    context: dict[str, object] = {"event": event, "tab": "door"}
    in_part = bool(request.headers.get("HX-Request"))
    if request.method == "POST":
        try:
            done = _act(request, event)
        except Refused as refusal:
            context["refused"] = refusal.reasons
        else:
            if done.moves or not in_part:
                messages.success(request, f"{done.words} {done.warning}".strip())
                tell_moves(request, list(done.moves))
                return HttpResponseClientRedirect(request.path) if in_part else redirect(request.path)
            context["done"] = done
    query = (request.POST or request.GET).get("q", "").strip()[:200]
    plan = plan_of(event)
    everyone = {account.team: account for account in accounts(event, plan)}
    playing = [account for team, account in everyone.items() if team.is_playing]
    found = [everyone[team] for team in find(list(everyone), query)]
    context |= {
        "q": query,
        "plan": plan,
        "price": plan.price_at(),
        "fee": plan.fee_at(plan.price_at()),
        "here": sum(account.team.checked_in for account in playing),
        "tally": tally(everyone.values()),
        "table": DoorTable(found[:SHOWN], plan, request) if found else None,
        "taken": [(line, line_words(line)) for line in just_taken(event, request.actor)[:LAST_PAYMENTS]],
        "more": max(0, len(found) - SHOWN),
    }
    part = "money/door_list.html" if in_part else "money/door.html"
    return render(request, part, context)


def _act(request: StaffRequest, event: Event) -> Outcome:
    sent, by = request.POST, request.actor
    pressed = dict(parse_qsl(sent.get("pay") or sent.get("take_back", "")))
    number = whole_number(sent.get("here") or sent.get("not_here") or pressed.get("team"))
    team = event.teams.filter(number=number or 0).first()
    if team is None:
        raise Refused(STALE)
    if "not_here" in sent:
        check_in(team, by=by, present=False)
        drawn = " That does not change the draw: tell the director." if team.entries.exists() else ""
        return Outcome(team, f"{team} is not checked in.{drawn}")
    if "take_back" in sent:
        line = take_back(team, whole_number(pressed.get("serial")) or 0, by=by)
        team.refresh_from_db()
        here = "still checked in" if team.checked_in else "not checked in"
        return Outcome(team, f"Taken back: {line_words(line)}. " + event.words(f"The team is {here}."))
    if not pressed:
        moves = _arriving(request, team, f"Check in {team}", partial(arrive_at_door, team, by=by))
        return Outcome(team, f"{team} is checked in.", moves, warning=_caution(fresh_account(team)))
    form = DoorForm(pressed)
    if not form.is_valid():
        raise Refused(STALE)
    pay = partial(pay_at_door, team, method=sent.get(f"how-{team.number}", ""), by=by, **form.cleaned_data)
    line, moves = _arriving(request, team, f"Take the payment, and seat {team}", pay)
    account = fresh_account(team)
    here = " Checked in." if line.purpose == Purpose.ENTRY and account.team.checked_in else ""
    unseated = send_on(team) if request.role == Role.DOOR and is_left_out(team) else ""
    return Outcome(team, f"{line_words(line)}.{here}", moves, line, f"{_caution(account)} {unseated}".strip())


def _caution(account: Account) -> str:
    """Said with every answer, since a button may be older than the price, or than a withdrawal."""
    if not account.team.is_playing:
        return f"{account.team} has left the event: tell the director."
    return f"Still to pay: {short_dollars(account.owes)}." if account.owes else ""


def _arriving(request: StaffRequest, team: Team, title: str, change: Callable[..., T]) -> T:
    """A director seats a team that the draw left out as it arrives, which is previewed."""
    may_seat = request.role == Role.DIRECTOR
    if not may_seat or team.entries.exists():
        return change(may_seat=may_seat)
    return seating_late(request, title, lambda joins: change(may_seat=True, joins=joins))
