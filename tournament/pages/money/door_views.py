"""The page for the volunteer at the door: find a team by any name, take its money, and it is checked in."""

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
from tournament.models import Event, Purpose, Team
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_moves
from tournament.pages.money.forms import DoorForm
from tournament.pages.money.tables import Plain, account_link, badges
from tournament.subjects.money.accounts import Account, accounts, plan_of, teams_that_played
from tournament.subjects.money.actions import WAYS_TO_PAY, line_words
from tournament.subjects.money.amounts import short_dollars
from tournament.subjects.teams.search import find

SHOWN = 25
STALE = "That button is out of date, so nothing was recorded. Try again."


class DoorTable(Plain):
    caption = "Teams at the door"
    team = tables.Column()
    stands = tables.Column("Where it stands")
    take = tables.Column("Take payment")

    def __init__(self, data: list[Account], event: Event, how: dict[int, str]) -> None:
        super().__init__(data, event, attrs={"class": "door"})
        self.played, self.how = teams_that_played(event), how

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
        return format_html('<div class="marks">{} {}</div>', here, badges(record))

    def render_take(self, record: Account) -> str:
        team = record.team
        offers = record.offers(has_played=team.pk in self.played)
        if not offers:
            return ""
        chosen = self.how.get(team.number)
        ways = ((way.value, " selected" if way == chosen else "", way.label) for way in WAYS_TO_PAY)
        buttons = (
            (
                "primary"
                if offer.purpose == Purpose.ENTRY and offer.cents == record.owed(Purpose.ENTRY)
                else "",
                f"team={team.number}&purpose={offer.purpose}&cents={offer.cents}"
                f"&player={offer.player}&expected_lines={len(record.lines)}",
                offer.label,
                short_dollars(offer.cents),
                str(team),
            )
            for offer in offers
        )
        return format_html(
            '<div class="marks"><select name="how-{}" aria-label="How {} pays">{}</select>{}</div>',
            team.number,
            str(team),
            format_html_join("", '<option value="{}"{}>{}</option>', ways),
            format_html_join(
                "",
                '<button class="{}" name="pay" value="{}"><span><bdi>{}</bdi> {}</span>'
                '<span class="unseen"> for {}</span></button>',
                buttons,
            ),
        )


@require_http_methods(["GET", "POST"])
@staff_page()
def door(request: StaffRequest, event: Event) -> HttpResponse:
    """Answers htmx with the list alone, so that the search box keeps its place."""
    context: dict[str, object] = {"event": event, "tab": "door"}
    in_part = bool(request.headers.get("HX-Request"))
    how = {}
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
            how[team.number] = request.POST.get(f"how-{team.number}", "")
    query = (request.POST or request.GET).get("q", "").strip()[:200]
    plan = plan_of(event)
    everyone = {account.team: account for account in accounts(event, plan)}
    playing = [account for team, account in everyone.items() if team.is_playing]
    found = [everyone[team] for team in find(list(everyone), query)]
    context |= {
        "q": query,
        "plan": plan,
        "teams": len(playing),
        "here": sum(account.team.checked_in for account in playing),
        "paid": sum(account.has_paid for account in playing),
        "table": DoorTable(found[:SHOWN], event, how) if found else None,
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
        return team, f"{team} is checked in.", check_in(team, by=request.actor)
    form = DoorForm(offer)
    if not form.is_valid():
        raise Refused(STALE)
    method = request.POST.get(f"how-{team.number}", "")
    line, moves = pay_at_door(team, method=method, by=request.actor, **form.cleaned_data)
    return team, f"{line_words(line)}.", moves
