"""The staff menu, and the way a team or a time is written on every page."""

from datetime import datetime
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from tournament.models import Role

register = template.Library()

_EVERYONE = tuple(Role)
_DIRECTOR = (Role.DIRECTOR,)
_FLOOR = (Role.DIRECTOR, Role.FLOOR)
MENU = [
    ("event_home", "Today", _EVERYONE),
    ("teams", "Teams", _DIRECTOR),
    ("draw", "Draw", _DIRECTOR),
    ("paper", "Print", _DIRECTOR),
    ("clock", "Clock", _FLOOR),
    ("desk", "Desk", (Role.DIRECTOR, Role.SCOREKEEPER)),
    ("calls", "Calls", _FLOOR),
    ("referee", "Referee", _FLOOR),
    ("standings_now", "Standings", _DIRECTOR),
    ("money", "Money", _DIRECTOR),
    ("results", "Results", _DIRECTOR),
    ("event_setup", "Set-up", _DIRECTOR),
]


@register.simple_tag(takes_context=True)
def staff_menu(context: template.Context) -> SafeString:
    request = context["request"]
    slug = request.event.slug
    links = [(reverse(route, args=[slug]), label) for route, label, roles in MENU if request.role in roles]
    here = max((url for url, _ in links if request.path.startswith(url)), key=len, default="")
    items = format_html_join(
        "",
        '<a href="{}"{}>{}</a>',
        ((url, mark_safe(' aria-current="page"') if url == here else "", label) for url, label in links),
    )
    return format_html('<nav class="menu" aria-label="This event">{}</nav>', items)


@register.filter
def team(value: Any) -> SafeString:
    """A team's number and name, since two teams may share a name."""
    return format_html(
        '<span class="team"><span class="number">#{}</span> <bdi>{}</bdi></span>', value.number, value.name
    )


@register.filter
def when(moment: datetime) -> SafeString:
    """A time that page.js rewrites in the reader's own time zone."""
    return format_html('<time datetime="{}">{} UTC</time>', moment.isoformat(), f"{moment:%b %d, %H:%M}")
