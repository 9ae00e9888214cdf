"""The list of teams, and the lists in an import's preview."""

import django_tables2 as tables
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from tournament.files.rosters.rows import RosterRow
from tournament.models import Event, Team
from tournament.pages.common.tables import Table, figure_column


class TeamsTable(Table):
    caption = "Teams"
    number = figure_column("No.")
    name = tables.Column("Team")
    club = tables.Column("Club", attrs={"cell": {"class": "roomy"}})
    here = tables.Column("Here?")

    class Meta:
        orderable = False
        attrs = {"class": "teams"}
        empty_text = "No teams yet. Type the first one in, or import or paste your sign-up list."

    def __init__(self, event: Event, teams: list[Team], unseated: set[int], paid: dict[int, bool]) -> None:
        super().__init__(teams)
        self.unseated, self.paid = unseated, paid
        self.teams_url = reverse("teams", args=[event.slug])
        self.check_in_url = reverse("teams_check_in", args=[event.slug])

    def row_class(self, record: Team) -> str:
        return "" if record.is_playing else "gone"

    def render_name(self, record: Team) -> SafeString:
        badges = format_html_join(" ", '<span class="badge {}">{}</span>', self.badges(record))
        return format_html(
            '<a id="team-{1}" href="{0}{1}/"><bdi>{2}</bdi></a> {4} <small>{3}</small>',
            *(self.teams_url, record.number, record.name, record.players_under, badges),
        )

    def badges(self, team: Team) -> list[tuple[str, str]]:
        """The style and words of each note on a team."""
        notes = [
            (not team.is_playing, "bad", team.status.capitalize()),
            (team.is_playing and team.pk in self.unseated, "warning", "Not in the draw"),
            (self.paid.get(team.pk) is True, "good", "Paid"),
            (team.is_playing and self.paid.get(team.pk) is False, "warning", "Not paid"),
            (team.stays, "", "Cannot move"),
        ]
        return [(style, words) for applies, style, words in notes if applies]

    def render_here(self, record: Team) -> str:
        if not record.is_playing:
            return ""
        return format_html(
            '<button id="here-{0}" name="{1}" value="{0}" hx-post="{2}" class="{1}">{3}'
            '<span class="unseen"> team {0}{4}</span></button>',
            record.number,
            "undo" if record.checked_in else "arrive",
            self.check_in_url,
            "✓ Here" if record.checked_in else "Check in",
            ": undo" if record.checked_in else "",
        )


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
