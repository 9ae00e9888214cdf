import django_tables2 as tables
from django.utils.html import format_html

from tournament.base.wording import Words
from tournament.models import Team
from tournament.pages.common.markup import team
from tournament.pages.common.tables import Table


class TeamsTable(Table):
    caption = "Teams and their codes"

    name = tables.Column("Team")
    players = tables.Column("Players", attrs={"cell": {"class": "roomy"}})
    code = tables.Column("Code")

    class Meta:
        orderable = False
        empty_text = (
            "No teams yet. Each team gets [its code when it is|a code when they are] added on the Teams page."
        )

    def __init__(self, teams: list[Team], words: Words, page: str) -> None:
        super().__init__(teams, exclude=("players",) * words.singles)
        self.address, self.noun = page, words("team")
        self.worded(words)

    def row_class(self, record: Team) -> str:
        return "" if record.is_playing else "gone"

    def render_name(self, record: Team) -> str:
        return team(record)

    def render_code(self, record: Team) -> str:
        return format_html(
            '<a class="button small" href="{0}{1}/">Show code<span class="unseen"> of {2} {1}</span></a>',
            self.address,
            record.number,
            self.noun,
        )
