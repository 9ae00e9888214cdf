"""The lists in an import's preview."""

import django_tables2 as tables
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournament.files.rosters.rows import RosterRow
from tournament.pages.common.tables import Table, figure_column


class NewTeamsTable(Table):
    caption = "New teams"
    number = figure_column("No.", accessor="signup__number")
    name = tables.Column("Team", accessor="signup__team_name")
    player_1 = tables.Column("Player 1", accessor="signup__player_1", attrs={"cell": {"class": "roomy"}})
    player_2 = tables.Column("Player 2", accessor="signup__player_2", attrs={"cell": {"class": "roomy"}})
    club = tables.Column("Club", accessor="signup__club", attrs={"cell": {"class": "roomy"}})
    more = tables.Column("Also", attrs={"cell": {"class": "roomy"}})
    row = tables.Column("Not a team?")

    class Meta:
        orderable = False

    def render_name(self, record: RosterRow) -> SafeString:
        team = record.signup
        rest = " · ".join(filter(None, [team.players if team.name else "", team.club]))
        return format_html('<bdi>{}</bdi><small class="cramped-only">{}</small>', team.team_name, rest)

    def render_row(self, record: RosterRow) -> SafeString:
        return format_html(
            '<button class="small" form="list" name="leave" value="{0}">Skip<span class="unseen"> row {0}</span></button>',
            record.row,
        )

    def render_more(self, record: RosterRow) -> SafeString:
        team = record.signup
        more = (team.phone, team.email, "cannot move" * team.stays, "paid" * team.paid)
        return format_html("<small>{}</small>", ", ".join(filter(None, more)))


class LeftOutTable(Table):
    caption = "Rows left out"
    row = figure_column("Row")
    written = tables.Column("It reads")
    why = tables.Column("Why")

    class Meta:
        orderable = False


class PresentTable(LeftOutTable):
    caption = "Already on the list"
    why = tables.Column("On the list as")

    class Meta:
        orderable = False
