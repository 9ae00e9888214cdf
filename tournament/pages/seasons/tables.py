"""The tables of a season's pages."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any
from urllib.parse import quote

import django_tables2 as tables
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from scoring.standings.season import Earned
from scoring.text.cells import counted
from tournament.base.dates import date_words
from tournament.base.wording import ordinal
from tournament.pages.common.tables import Table, figure_column
from tournament.subjects.seasons.schedule import Scheduled, State
from tournament.subjects.seasons.table import Move, Outing, Row, SeasonTable, latest_teams, own_name

PAGE = 100
EVENTS_A_PAGE = 40
_NAME = {"cell": {"class": "words"}}


def _roomy_figure(heading: str, accessor: str | None = None) -> tables.Column:
    return tables.Column(heading, accessor, attrs={"cell": {"class": "figure roomy"}})


def _earned(earned: Earned) -> SafeString:
    points = int(earned.season_points)
    dropped = f'<span class="dropped">({points})<span class="unseen"> dropped</span></span>'
    return mark_safe(f"<b>{points}</b>" if earned.counts else dropped)


def _day(event: Scheduled) -> str:
    return date_words(event.date, weekday=False)


class _Event:
    """Gives a table the address of an event's page, without resolving it for each row."""

    def __init__(self, route: str) -> None:
        self.before, _, self.after = reverse(route, args=["SLUG"]).partition("SLUG")

    def __call__(self, event: Scheduled) -> str:
        return f"{self.before}{event.slug}{self.after}"


class RankTable(Table):
    caption = "The season's table"
    place = tables.Column("Place")
    name = tables.Column("Player", attrs=_NAME)
    season_points = figure_column("Season points")
    events = _roomy_figure("Events")
    wins = _roomy_figure("Won")
    losses = _roomy_figure("Lost")
    points = _roomy_figure("Points")
    bostons = _roomy_figure("Bostons")

    class Meta:
        attrs = {"class": "season"}
        orderable = False

    def __init__(self, table: SeasonTable, rows: Sequence[Row], events: Sequence[Scheduled] = ()) -> None:
        """`events` have a column each."""
        address, columns = _Event("public_event"), []
        for event in events:
            heading = format_html('<a href="{}" title="{}">{}</a>', address(event), event.name, event.short)
            columns.append((f"event_{event.id}", _roomy_figure(heading)))
            setattr(self, f"render_event_{event.id}", partial(self._event, event.id))
        super().__init__(rows, extra_columns=columns)
        if table.by_teams:
            self.columns["name"].column.verbose_name = "Steady team"
        outings = table.outings(rows) if events else {}
        self.earned = {(key, each.event.id): each.earned for key, own in outings.items() for each in own}
        teams = latest_teams(outings) if table.by_teams else {}
        self.called = {key: own_name(team) for key, team in teams.items()}
        self.address = f"{reverse('public_season_row', args=[table.season.slug])}?by={table.by}&of="

    def _event(self, event: int, record: Row) -> SafeString | None:
        earned = self.earned.get((record.key, event))
        return _earned(earned) if earned else None

    def render_name(self, record: Row) -> SafeString:
        total, called = record.total, self.called.get(record.key) if record.player_ids else ""
        return format_html(
            '<a href="{}"><bdi>{}</bdi></a>{}<small class="cramped">{} · {} won</small>',
            self.address + quote(record.key),
            record.name,
            format_html("<small><bdi>{}</bdi></small>", called) if called else "",
            *(counted(total.events, "event"), total.wins),
        )

    def render_events(self, record: Row) -> int:
        return record.total.events

    def render_wins(self, record: Row) -> int:
        return record.total.wins

    def render_losses(self, record: Row) -> int:
        return record.total.losses

    def render_points(self, record: Row) -> int:
        return record.total.points

    def render_bostons(self, record: Row) -> int:
        return record.total.bostons


class EventsTable(Table):
    caption = "The season's events"
    number = tables.Column("No.", attrs={"cell": {"class": "roomy"}})
    name = tables.Column("Event", attrs=_NAME)
    state = tables.Column("In the table", attrs=_NAME)

    class Meta:
        orderable = False
        prefix = "events-"
        empty_text = "No event is in this season yet."

    def __init__(
        self, schedule: Sequence[Scheduled], asked: str | None, directed: Collection[int] = ()
    ) -> None:
        """It opens at the latest events. The names of those `directed` lead to their staff's pages."""
        super().__init__(schedule)
        self.directed, self.public, self.staff = directed, _Event("public_event"), _Event("event_home")
        latest = max((each.number for each in schedule if each.state is not State.TO_COME), default=1)
        self.show_page(asked or str((latest - 1) // EVENTS_A_PAGE + 1), EVENTS_A_PAGE)

    def render_name(self, record: Scheduled) -> SafeString:
        address = self.staff if record.id in self.directed else self.public
        return format_html('<a href="{}">{}</a><small>{}</small>', address(record), record.name, _day(record))

    def render_state(self, record: Scheduled) -> str:
        if record.takes_signups:
            signup = f"{self.public(record)}signup/"
            return format_html('{} <a class="button small" href="{}">Sign up</a>', record.state.value, signup)
        return record.state.value


class OutingsTable(Table):
    caption = "Event by event"
    event = tables.Column("Event", attrs=_NAME)
    place = figure_column("Place")
    earned = figure_column("Season points")
    wins = _roomy_figure("Won", "record__wins")
    losses = _roomy_figure("Lost", "record__losses")
    points = _roomy_figure("Points", "record__points")
    bostons = _roomy_figure("Bostons", "record__bostons")

    class Meta:
        attrs = {"class": "outings"}
        orderable = False

    def render_event(self, record: Outing) -> SafeString:
        event, own = record.event, record.record
        return format_html(
            '<a href="{}">{}</a><small>{}</small><small class="cramped">{} won · {} lost · {}</small>',
            *(reverse("public_event", args=[event.slug]), event.name, _day(event)),
            *(own.wins, own.losses, counted(own.points, "point")),
        )

    def render_place(self, record: Outing) -> str:
        return ordinal(record.record.place) if record.record.place else "None"

    def render_earned(self, record: Outing) -> SafeString:
        points, counts = record.earned
        return format_html(
            "<b>{}</b>" if counts else '<span class="dropped">({})</span><small>dropped</small>', points
        )


class MovesTable(Table):
    caption = "Who moves"
    name = tables.Column("Who", attrs=_NAME)
    place = tables.Column("Place")
    season_points = tables.Column("Season points")

    class Meta:
        orderable = False

    def row_class(self, record: Move) -> str:
        return "" if record.after else "gone"

    def render_place(self, record: Move) -> str:
        was, now = record.before, record.after
        if was is None or now is None:
            return f"New, {ordinal(now.place)}" if now else "Out of the table"
        if was.place == now.place:
            return f"Stays {ordinal(now.place)}"
        return (
            f"{'Up' if now.place < was.place else 'Down'} from {ordinal(was.place)} to {ordinal(now.place)}"
        )

    def render_season_points(self, record: Move) -> Any:
        was, now = (row.season_points if row else 0 for row in (record.before, record.after))
        return now if was == now else f"{was} to {now}"
