"""The tables still out, and the log of rulings."""

from typing import Any

import django_tables2 as tables
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournament.models import Event, Match, Ruling
from tournament.pages.common.markup import team, when
from tournament.pages.common.tables import Table, figure_column
from tournament.subjects.floor.clock import round_name
from tournament.subjects.floor.extra_time import Extra
from tournament.subjects.floor.ruling_words import outcome, tech_name


class TablesOut(Table):
    caption = "Tables still out"

    table = figure_column(verbose_name="Table")
    teams = tables.Column(verbose_name="Teams")
    state = tables.Column(verbose_name="Now")

    class Meta:
        orderable = False

    def __init__(self, *args: Any, extra: list[Extra]) -> None:
        super().__init__(*args)
        self.extra = {each.match.pk: each for each in extra}

    def render_teams(self, record: Match) -> SafeString:
        return format_html("{} vs. {}", team(record.side_a), team(record.side_b))

    def render_state(self, record: Any) -> str:
        badge = '<span class="badge {}">{}</span> '
        marks = format_html(badge, "bad", "Disputed") if record.sheet_id else SafeString()
        if record.calling:
            marks += format_html(badge, "bad", "Calling")
        if record.half_signed and not record.sheet_id:
            marks += format_html(badge, "warning", "One has signed")
        if record.pictured:
            marks += format_html(badge, "warning", "At the camera desk")
        if extra := self.extra.get(record.pk):
            left = render_to_string("floor/extra_left.html", {"extra": extra})
            marks += format_html(badge, "warning", format_html("{} extra", left))
        return marks or "Out"


class RulingsTable(Table):
    caption = "Rulings"

    ruling = tables.Column(verbose_name="Ruling")
    where = tables.Column(verbose_name="Where")
    by = tables.Column(verbose_name="By", attrs={"cell": {"class": "roomy"}})

    class Meta:
        orderable = False
        empty_text = "No ruling yet. Each one made at a table is listed here."

    def __init__(self, *args: Any, event: Event, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.event = event

    def row_class(self, record: Ruling) -> str:
        return "gone" if record.overturned else ""

    def render_ruling(self, record: Ruling) -> SafeString:
        rules = self.event.rules
        return format_html(
            '<a href="{}">{}</a>{}<small>{}</small>',
            reverse("ruling", args=[self.event.slug, record.pk]),
            tech_name(record, rules),
            format_html(" on {}", team(record.against)) if record.against else "",
            f"Overturned: {record.overturned}" if record.overturned else outcome(record, rules),
        )

    def render_where(self, record: Ruling) -> SafeString:
        match = record.match
        return format_html(
            "Table {}, {}<small>{}</small>", match.table, record.hand_name, round_name(match.round)
        )

    def render_by(self, record: Ruling) -> SafeString:
        return format_html("{}<small>{}</small>", record.by, when(record.at))
