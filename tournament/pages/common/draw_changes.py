"""Telling the director what a change did to the draw, and to what is already printed."""

from django.contrib import messages
from django.urls import reverse
from django.utils.html import format_html

from scoring import Rules
from tournament.day.outlook import sheet_form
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


def tell_new_rules(request: StaffRequest, before: Rules) -> None:
    """Offers the papers that the rules have outdated. Before a draw, nothing is taken to be printed."""
    event = request.event
    to_play = Match.objects.of_event(event).at_tables().filter(sheet=None).select_related("round__level")
    first = to_play.order_by("round__level__position", "round__number").first()
    if first is None:
        return
    sheets, rules = (reverse("pdf", args=[event.slug, what]) for what in ("sheets", "rules"))
    papers = format_html('<a href="{}" target="_blank">the rules</a>', rules)
    if sheet_form(before) != sheet_form(event.rules):
        asked = (sheets, first.round.level.number, first.round.number - 1)
        papers = format_html(
            '<a href="{}?level={}&after={}" target="_blank">the score sheets</a> and {}', *asked, papers
        )
    messages.warning(request, format_html("If you have printed {}, print them again.", papers))
