"""The tables of the results. None can be sorted, since the same ones go into a file with no server behind it."""

from functools import partial

import django_tables2 as tables
from django.utils.html import format_html
from django.utils.safestring import SafeString

from scoring.standings.ranking import Standing, TeamCard, unseen_reasons
from tournament.base.wording import ordinal
from tournament.pages.common.figures import figure_columns
from tournament.pages.common.markup import team as team_html
from tournament.pages.common.tables import Table, figure_column
from tournament.pages.results.svg import path_svg
from tournament.subjects.results.posted import PostedLevel, Results
from tournament.subjects.standings.ranking import why_left_out


def _team_cell(team: TeamCard, remark: str = "") -> SafeString:
    return format_html(
        "{}<small>{}</small>",
        team_html(team),
        " · ".join(filter(None, [team.players_under, team.club, remark])),
    )


class LevelTable(Table):
    place = figure_column()
    team = tables.Column()

    def __init__(self, posted: PostedLevel, *, has_bostons: bool) -> None:
        super().__init__(
            posted.rows, orderable=False, extra_columns=figure_columns(posted.rows, bostons=has_bostons)
        )
        self.worded(posted.level.words)
        self.caption = f"Standings: {posted.level}"
        self.reasons = unseen_reasons(posted.rows) | why_left_out(*posted)
        self.last_in = next((row for row in reversed(posted.rows) if row.advances), None)

    def row_class(self, record: Standing) -> str:
        return "gone" if record.left else "cut" if record is self.last_in else ""

    def render_team(self, record: Standing) -> SafeString:
        mark = record.left.capitalize() or ("Went on" if record.advances else "")
        badge = format_html('<span class="badge{}">{}</span> ', "" if record.left else " good", mark)
        reason = self.reasons.get(record.team.number, "")
        return format_html("{}{}", badge if mark else "", _team_cell(record.team, reason))


class PathsTable(Table):
    caption = "Each team's path through the day"
    place = figure_column()
    team = tables.Column()

    def __init__(self, results: Results) -> None:
        self.places = {row.team.id: row.place for row in results.places}
        columns = []
        for index, posted in enumerate(results.levels):
            columns.append((f"level_{index}", tables.Column(posted.level.name)))
            setattr(self, f"render_level_{index}", partial(self._path, index))
        super().__init__(
            [{"rows": rows} for rows in results.paths],
            orderable=False,
            extra_columns=columns,
            exclude=() if self.places else ("place",),
            attrs={"class": "paths"},
        )
        self.worded(results.event.words)

    def render_place(self, record: dict[str, list[Standing]]) -> str:
        last = record["rows"][-1]
        place = self.places.get(last.team.id)
        return ordinal(place) if place else last.left.capitalize()

    def render_team(self, record: dict[str, list[Standing]]) -> SafeString:
        return _team_cell(record["rows"][0].team)

    def _path(self, index: int, record: dict[str, list[Standing]]) -> str:
        rows = record["rows"]
        return path_svg(rows[index].rounds) if index < len(rows) else ""
