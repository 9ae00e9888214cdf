"""The list of teams."""

import django_tables2 as tables
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from tournament.models import Event, Team
from tournament.pages.common.tables import Table, figure_column
from tournament.subjects.money.accounts import OWING, PAID, WAIVED, Tally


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

    def __init__(self, event: Event, teams: list[Team], unseated: set[int], paid: dict[int, str]) -> None:
        super().__init__(teams)
        self.noun = event.words("team")
        self.worded(event.words)
        self.unseated, self.paid = unseated, paid
        self.tally = Tally.of((team, paid[team.pk]) for team in teams) if paid else None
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
            (self.paid.get(team.pk) == PAID, "good", "Paid"),
            (self.paid.get(team.pk) == WAIVED, "good", "Fee waived"),
            (team.is_playing and self.paid.get(team.pk) == OWING, "warning", "Not paid"),
            (team.stays, "", "Cannot move"),
        ]
        return [(style, words) for applies, style, words in notes if applies]

    def render_here(self, record: Team) -> str:
        if not record.is_playing:
            return ""
        return format_html(
            '<button id="here-{0}" name="{1}" value="{0}" hx-post="{2}" class="{1}">{3}'
            '<span class="unseen"> {5} {0}{4}</span></button>',
            record.number,
            "undo" if record.checked_in else "arrive",
            self.check_in_url,
            "✓ Here" if record.checked_in else "Check in",
            ": undo" if record.checked_in else "",
            self.noun,
        )
