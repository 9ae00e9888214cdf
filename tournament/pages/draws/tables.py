from typing import Any

import django_tables2 as tables
from django.utils.html import format_html, format_html_join

from tournament.base.wording import listed
from tournament.formats.draw import DrawRound, Line
from tournament.formats.pairing.values import BYE
from tournament.pages.common.markup import team
from tournament.pages.common.tables import Table
from tournament.subjects.draws.stored import StoredDraw


class RoundTable(Table):
    table = tables.Column("Table")
    team_a = tables.Column("Team A")
    team_b = tables.Column("Team B")
    sheet = tables.Column("Sheet")

    class Meta:
        orderable = False
        attrs = {"class": "round"}
        empty_text = "Nobody plays in this round."

    def __init__(self, draw: StoredDraw, shown: DrawRound, **kwargs: Any) -> None:
        super().__init__([*shown.lines, *shown.missed], **kwargs)
        self.singles = draw.format.singles
        self.teams, self.stakes, self.caption = draw.entered, draw.format.stakes(draw), str(shown)

    def render_table(self, record: Line) -> str:
        if record.table.number is None:
            return "Missed" if record.result.missed else "Sits out" if self.singles else "Bye"
        stake = self.stakes.get(record.id, "")
        return format_html("<b>{}</b><small>{}</small>", record.table.number, stake)

    def render_team_a(self, record: Line) -> str:
        return self._side(record.table.a, record.result.partner_a)

    def render_team_b(self, record: Line) -> str:
        if record.table.b != BYE:
            return self._side(record.table.b, record.result.partner_b)
        return format_html('<span class="quiet">Counts as a {}</span>', "win" if record.winner else "loss")

    def render_sheet(self, record: Line) -> str:
        if record.has_sheet:
            badge = ("good", "In") if record.is_in else ("bad", "Disputed")
        elif record.reprint:
            badge = ("warning", "Changed")
        else:
            return str(record.sheet_number or "")
        return format_html('{} <span class="badge {}">{}</span>', record.sheet_number or "", *badge)

    def _side(self, number: int, partner: int | None) -> str:
        shown = [self.teams[each] for each in (number, partner) if each]
        names = format_html_join(" & ", "{}", ([team(each)] for each in shown))
        if not (staying := [f"#{each.number}" for each in shown if each.stays]):
            return names
        said = f"{listed(staying)} cannot move" if partner else "Cannot move"
        return format_html("{}<small>{}</small>", names, said)
