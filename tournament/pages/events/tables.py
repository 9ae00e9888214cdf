import django_tables2 as tables

from tournament.models import LogEntry
from tournament.pages.common.markup import when
from tournament.pages.common.tables import Table


class LogTable(Table):
    caption = "The log"

    at = tables.Column("When", attrs={"cell": {"class": "figure"}})
    by = tables.Column("Who")
    text = tables.Column("What", attrs={"cell": {"class": "words"}})

    class Meta:
        orderable = False
        empty_text = "Nothing in the log has those words. Try a sheet number, or a team's name."

    def render_at(self, record: LogEntry) -> str:
        return when(record.at)
