from typing import Any

import django_tables2 as tables
from django.urls import reverse
from django.utils.html import format_html

from tournament.models import Match
from tournament.pages.common.tables import Table
from tournament.subjects.sheets.versions import result_words


class SetAsideTable(Table):
    caption = "Sheets set aside"

    number = tables.Column("Sheet")
    where = tables.Column("Where")
    teams = tables.Column("Teams")
    result = tables.Column("Result")

    class Meta:
        orderable = False
        empty_text = "No sheet has been set aside. That happens only when a director reopens a cut."

    def __init__(self, *args: Any, slug: str) -> None:
        super().__init__(*args)
        self.slug = slug

    def render_number(self, record: Match) -> str:
        link = reverse("sheet_history", args=[self.slug, record.number])
        return format_html('<a href="{}">{}</a>', link, record.number)

    def render_where(self, record: Match) -> str:
        return str(record)

    def render_teams(self, record: Match) -> str:
        return f"{record.side_a} against {record.side_b}"

    def render_result(self, record: Match) -> str:
        return result_words(record, record.sheet) if record.sheet and record.is_in else "disputed"
