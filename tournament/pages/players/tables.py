"""Each table is given light rows for all its pages, and reads the rest for the one page that it shows."""

from collections.abc import Iterable, Sequence
from typing import Any

import django_tables2 as tables
from django.db.models import OuterRef, QuerySet, Subquery
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from tournament.base.dates import date_words
from tournament.base.wording import ordinal
from tournament.models import Event, Player, Season, TeamMember
from tournament.pages.common.tables import Table, figure_column
from tournament.subjects.records.careers import NEWEST_FIRST, Career, day_of
from tournament.subjects.records.reads import player_totals
from tournament.subjects.records.values import Total

_WORDS = {"cell": {"class": "words"}}
_ROOMY = {"cell": {"class": "figure roomy"}}


def player_link(pk: int, name: str) -> SafeString:
    return format_html('<a href="{}"><bdi>{}</bdi></a>', reverse("player", args=[pk]), name)


def _names(ids: Iterable[int]) -> dict[int, str]:
    return dict(Player.objects.filter(pk__in=list(ids)).values_list("pk", "name"))


class _Paged(Table):
    def shown(self, asked: str | None, per_page: int) -> list[Any]:
        self.show_page(asked, per_page)
        return [row.record for row in self.paginated_rows]


class _TotalsTable(_Paged):
    who = tables.Column(attrs=_WORDS)
    events = tables.Column("Events", attrs=_ROOMY)
    wins = figure_column("Won")
    losses = figure_column("Lost")
    bostons = tables.Column("Bostons", attrs=_ROOMY)
    titles = figure_column("Titles")

    def total(self, record: Any) -> Total:
        return record

    def render_events(self, record: Any) -> int:
        return self.total(record).events

    def render_wins(self, record: Any) -> int:
        return self.total(record).wins

    def render_losses(self, record: Any) -> int:
        return self.total(record).losses

    def render_bostons(self, record: Any) -> int:
        return self.total(record).bostons

    def render_titles(self, record: Any) -> int:
        return len(self.total(record).places)


class PlayersTable(_TotalsTable):
    caption = "Players"

    who = tables.Column("Player", attrs=_WORDS)

    def __init__(self, players: Sequence[tuple[int, str]], page: str | None, events: QuerySet[Event]) -> None:
        super().__init__(players, orderable=False)
        ids = [pk for pk, _ in self.shown(page, per_page=50)]
        self._totals = {each.players[0]: each for each in player_totals(events, top=1, among=ids)}
        entered = TeamMember.objects.filter(player=OuterRef("pk"), team__event__in=events)
        last = Subquery(entered.order_by(*NEWEST_FIRST).values("team__event__name")[:1])
        self._last = dict(Player.objects.filter(pk__in=ids).annotate(last=last).values_list("pk", "last"))

    def total(self, record: tuple[int, str]) -> Total:
        return self._totals.get(record[0]) or Total(record[:1])

    def render_who(self, record: tuple[int, str]) -> str:
        """Their latest event tells two of one name apart."""
        last = self._last.get(record[0])
        return format_html("{}<small>{}</small>", player_link(*record), f"Latest: {last}" if last else "")


class PartnersTable(_TotalsTable):
    caption = "Partners"

    who = tables.Column("Partner", attrs=_WORDS)

    def __init__(self, career: Career, page: str | None) -> None:
        super().__init__(career.partners, orderable=False, page_field="partners")
        self._names = _names(each.players[0] for each in self.shown(page, per_page=15))

    def render_who(self, record: Total) -> str:
        return player_link(record.players[0], self._names.get(record.players[0], ""))


class SeasonsTable(_TotalsTable):
    caption = "Seasons"

    who = tables.Column("Season", attrs=_WORDS)

    def total(self, record: tuple[Season, Total]) -> Total:
        return record[1]

    def render_who(self, record: tuple[Season, Total]) -> str:
        return format_html('<a href="{}">{}</a>', reverse("season", args=[record[0].slug]), record[0].name)


class EventsTable(_Paged):
    caption = "Events"

    event = tables.Column("Event", attrs=_WORDS)
    partners = tables.Column("Partner", attrs={"cell": {"class": "words roomy"}})
    place = tables.Column("Place")
    wins = figure_column("Won")
    losses = figure_column("Lost")
    points = tables.Column("Points", attrs=_ROOMY)
    bostons = tables.Column("Bostons", attrs=_ROOMY)

    def __init__(self, career: Career, page: str | None) -> None:
        super().__init__(career.event_ids, orderable=False, empty_text="They are not on any event's list.")
        self._entries = {each.event.pk: each for each in career.entries(self.shown(page, per_page=25))}
        self._names = _names(pk for each in self._entries.values() for pk in each.partners)

    def render_event(self, record: int) -> str:
        event = self._entries[record].event
        return format_html(
            '<a href="{}">{}</a><small>{}</small>',
            reverse("event_home", args=[event.slug]),
            event.name,
            date_words(day_of(event), weekday=False),
        )

    def render_partners(self, record: int) -> str:
        entry = self._entries[record]
        links = format_html_join(", ", "{}", ((player_link(pk, self._names[pk]),) for pk in entry.partners))
        return links or ("By the draw" if entry.event.singles else "")

    def render_place(self, record: int) -> str:
        entry = self._entries[record]
        if entry.record is None or entry.record.place is None:
            return format_html('<span class="quiet">{}</span>', entry.no_place)
        if entry.record.is_title:
            return format_html('<span class="badge warning">{}</span>', "Champion")
        return ordinal(entry.record.place)

    def _figure(self, event: int, name: str) -> int | None:
        return getattr(self._entries[event].record, name, None)

    def render_wins(self, record: int) -> int | None:
        return self._figure(record, "wins")

    def render_losses(self, record: int) -> int | None:
        return self._figure(record, "losses")

    def render_points(self, record: int) -> int | None:
        return self._figure(record, "points")

    def render_bostons(self, record: int) -> int | None:
        return self._figure(record, "bostons")
