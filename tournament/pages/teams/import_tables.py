"""The lists in an import's preview."""

import django_tables2 as tables
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from tournament.files.rosters.rows import LeftOut, RosterRow
from tournament.pages.common.tables import Table, figure_column


def _button(name: str, words: str, row: int) -> SafeString:
    return format_html(
        '<button class="small" form="list" name="{0}" value="{2}">{1}<span class="unseen"> row {2}</span></button>',
        *(name, words, row),
    )


class NewTeamsTable(Table):
    caption = "New teams"
    number = figure_column("No.", accessor="signup__number")
    name = tables.Column("Team", accessor="signup__team_name")
    player_1 = tables.Column("Player 1", accessor="signup__player_1", attrs={"cell": {"class": "roomy"}})
    player_2 = tables.Column("Player 2", accessor="signup__player_2", attrs={"cell": {"class": "roomy"}})
    club = tables.Column("Club", accessor="signup__club", attrs={"cell": {"class": "roomy"}})
    more = tables.Column("Also", attrs={"cell": {"class": "roomy"}})
    row = tables.Column("Change")

    class Meta:
        orderable = False
        attrs = {"class": "preview"}

    def row_class(self, record: RosterRow) -> str:
        return "odd" if record.look else ""

    def render_name(self, record: RosterRow) -> SafeString:
        team = record.signup
        rest = " · ".join(filter(None, [team.players if team.name else "", team.club]))
        badge = mark_safe(' <span class="badge warning">Check</span>' if record.look else "")
        return format_html(
            '<bdi>{}</bdi>{}<small class="cramped-only">{}</small>', team.team_name, badge, rest
        )

    def render_row(self, record: RosterRow) -> SafeString:
        return format_html("{} {}", _button("edit", "Edit", record.row), _button("leave", "Skip", record.row))

    def render_more(self, record: RosterRow) -> SafeString:
        team = record.signup
        more = (team.phone, team.email, "cannot move" * team.stays, "paid" * team.paid)
        return format_html("<small>{}</small>", ", ".join(filter(None, more)))


class PresentTable(Table):
    caption = "Already on the list"
    row = figure_column("Row")
    written = tables.Column("It reads", attrs={"cell": {"class": "words"}})
    why = tables.Column("On the list as")

    class Meta:
        orderable = False


class LeftOutTable(PresentTable):
    caption = "Rows left out"
    why = tables.Column("Why")
    can_return = tables.Column("A team after all?")

    class Meta:
        orderable = False

    def render_can_return(self, record: LeftOut) -> str:
        return _button("back", "Put back", record.row) if record.can_return else ""
