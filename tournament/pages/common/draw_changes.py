"""Telling the director what a change did to the draw."""

from django.contrib import messages
from django.urls import reverse
from django.utils.html import format_html

from tournament.models import Match
from tournament.pages.common.access import StaffRequest
from tournament.subjects.standings.readiness import level_to_post


def tell_moves(request: StaffRequest, moves: list[str]) -> None:
    """Says what changed in the draw, with the way to print just that."""
    if not moves:
        return
    words, level = " ".join(moves), request.event.current_level()
    teams_are_sure = level == level_to_post(request.event)
    if level and teams_are_sure and Match.objects.of_level(level).filter(reprint=True, sheet=None).exists():
        sheets, slips = (reverse("pdf", args=[request.event.slug, what]) for what in ("sheets", "slips"))
        words = format_html(
            '{0} Print only what changed: <a href="{1}?{3}" target="_blank">score sheets</a> and '
            '<a href="{2}?{3}" target="_blank">slips</a>.',
            *(words, sheets, slips, f"level={level.number}&changed=1"),
        )
    messages.warning(request, words)
