"""The staff menu, and the filters that every page uses."""

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from tournament.base.wording import after_number
from tournament.models import Role
from tournament.pages.common.markup import team, when

register = template.Library()
register.filter(after_number)
register.filter(team)
register.filter(when)

_DIRECTOR = (Role.DIRECTOR,)
_FLOOR = (Role.DIRECTOR, Role.FLOOR)
MENU = [
    ("event_home", "Today", (Role.DIRECTOR, Role.FLOOR, Role.SCOREKEEPER)),
    ("money_door", "At the door", (Role.DOOR,)),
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
    ("undo", "Undo", _DIRECTOR),
    ("event_setup", "Setup", _DIRECTOR),
]


@register.simple_tag(takes_context=True)
def staff_menu(context: template.Context) -> SafeString:
    request = context["request"]
    slug, words = request.event.slug, request.event.words
    links = [
        (reverse(route, args=[slug]), words(label)) for route, label, roles in MENU if request.role in roles
    ]
    path = request.path.replace(reverse("camera_desk", args=[slug]), reverse("desk", args=[slug]))
    here = max((url for url, _ in links if path.startswith(url)), key=len, default="")
    items = format_html_join(
        "",
        '<a href="{}"{}>{}</a>',
        ((url, mark_safe(' aria-current="page"') if url == here else "", label) for url, label in links),
    )
    return format_html('<nav class="menu" aria-label="This event">{}</nav>', items)
