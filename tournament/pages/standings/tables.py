from collections.abc import Callable
from functools import lru_cache
from html import escape
from typing import Any

import django_tables2 as tables
from django.utils.safestring import SafeString, mark_safe

from scoring.standings import records
from scoring.standings.ranking import Standing, TeamCard
from tournament.models import Level
from tournament.pages.common.figures import figure_columns
from tournament.pages.common.tables import Table, figure_column
from tournament.subjects.standings.ranking import why_left_out

_MARKS = {
    records.WON: "W",
    records.LOST: "L",
    records.BYE: "bye",
    records.WON_BY_FORFEIT: "W, forfeit",
    records.FORFEITED: "forfeit",
    records.MISSED: "missed",
}


@lru_cache(maxsize=1024)
def _chip(outcome: str, points: int) -> str:
    return f'<span class="round{" won" * (outcome in records.WINS)}">{_MARKS[outcome]} {points}</span>'


class StandingsTable(Table):
    """Cells are built by hand and escaped here, as a field of 640 has some 10,000 of them."""

    caption = "Standings"

    place = figure_column("Place")
    team = tables.Column("Team", order_by="team__number")
    rounds = tables.Column("Each round", orderable=False, attrs={"cell": {"class": "roomy"}})
    why = tables.Column("Against the next team", orderable=False, attrs={"cell": {"class": "why"}})

    class Meta:
        attrs = {"class": "standings"}
        empty_text = "There are no teams yet. Add them under Teams, and they will be listed here."

    def __init__(
        self, rows: list[Standing], level: Level, link: Callable[[int], str] | None = None, **options: Any
    ):
        figures = figure_columns(rows, bostons=level.event.rules.game.has_bostons)
        super().__init__(rows, extra_columns=figures, sequence=("...", "rounds", "why"), **options)
        self.link = link
        self.worded(level.words)
        self.through = "goes on" if level.is_posted else "above the cut"
        self.left_out = why_left_out(level, rows)
        self.last_through = next((row for row in reversed(rows) if row.advances), None)

    def row_class(self, record: Standing) -> str:
        return "gone" if record.left else "cut" if record is self.last_through and not self.order_by else ""

    def _name(self, team: TeamCard) -> str:
        name = f'<span class="number">#{team.number}</span> <bdi>{escape(team.name)}</bdi>'
        return f'<a href="{self.link(team.number)}">{name}</a>' if self.link else name

    def render_team(self, record: Standing) -> SafeString:
        team = record.team
        name = " &amp; ".join(map(self._name, team.entrants))
        badge = f' <span class="badge good">{self.through}</span>' if record.advances else ""
        badge += f' <span class="badge">{record.left}</span>' if record.left else ""
        badge += ' <span class="badge bad">a sheet in dispute</span>' if record.disputed else ""
        players = f"<small>{escape(team.players)}</small>" if team.players_under else ""
        if why := self.left_out.get(team.number):
            players += f"<small><b>Does not go on:</b> {escape(why)}</small>"
        return mark_safe(f'<span class="team">{name}</span>{badge}{players}')

    def render_rounds(self, record: Standing) -> SafeString:
        chips = {score.round: _chip(score.outcome, score.points) for score in record.rounds}
        chips |= dict.fromkeys(record.disputed, '<span class="round">?</span>')
        return mark_safe(" ".join(chips[number] for number in sorted(chips)))
