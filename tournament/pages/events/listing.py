"""The list of events, in three parts that are each paged, from one query."""

from __future__ import annotations

from datetime import UTC, time, timedelta
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import QueryDict
from django.utils import timezone

from scoring import GAMES
from tournament.base.dates import when_words
from tournament.base.wording import dotted
from tournament.models import Event, Level

PER_PAGE = 10
_HALL_LAGS_UTC = timedelta(hours=5)  # the laptop keeps no time zone, and this only chooses a heading


class Listed(NamedTuple):
    slug: str
    name: str
    facts: str
    leads_on: bool  # it is no play-off, and no later event of its season is there yet


class Listing(NamedTuple):
    key: str  # of its page number in the address
    title: str
    page: Page[Listed]
    before: str
    after: str

    @property
    def is_past(self) -> bool:
        return self.key == "past"


def listings(events: QuerySet[Event], query: QueryDict, wanted: str) -> list[Listing]:
    """Those whose day has come, latest first; those to come, soonest first; the finished that have `wanted`."""
    playing = Level.objects.filter(event=OuterRef("pk"), state=Level.State.PLAYING).values("name")
    told = ("slug", "name", "game", "date", "start_time", "created", "made_up", "season", "season__name")
    rows = events.annotate(level=Subquery(playing)).values_list(*told, "playoff_of", "level", named=True)
    today = (timezone.now().astimezone(UTC) - _HALL_LAGS_UTC).date()
    now, coming, past = list[Listed](), list[Listed](), list[Listed]()
    seasons_seen = set()
    for row in sorted(
        rows,
        key=lambda row: (row.date or row.created.date(), row.start_time or time.min, row.created),
        reverse=True,
    ):
        is_ahead = bool(row.level and row.date and row.date > today)
        when = when_words(row.date, row.start_time) if row.date else ""
        about = row.season__name or GAMES[row.game].title
        leads_on = not (row.made_up or row.playoff_of or (row.season and row.season in seasons_seen))
        listed = Listed(row.slug, row.name, dotted(when, about, "" if is_ahead else row.level), leads_on)
        seasons_seen.add(row.season)
        if row.level:
            (coming if is_ahead else now).append(listed)
        elif wanted.casefold() in f"{row.name}\n{row.season__name or ''}".casefold():
            past.append(listed)
    parts = (("now", "Now", now), ("coming", "Coming up", coming[::-1]), ("past", "Finished", past))
    return [_paged(key, title, listed, query) for key, title, listed in parts]


def _paged(key: str, title: str, listed: list[Listed], query: QueryDict) -> Listing:
    page = Paginator(listed, PER_PAGE).get_page(query.get(key))

    def link(number: int) -> str:
        asked = query.copy()
        asked[key] = str(number)
        return f"?{asked.urlencode()}#{key}" if number in page.paginator.page_range else ""

    return Listing(key, title, page, link(page.number - 1), link(page.number + 1))
