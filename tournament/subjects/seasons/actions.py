"""Making a season, and changing its name, its rules and its events."""

import re
from collections.abc import Mapping
from itertools import count

from django.db import IntegrityError
from django.utils.text import slugify

from scoring import RuleError
from scoring.standings.season_rules import season_settings
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.base.text import tidy_text
from tournament.models import Event, Season
from tournament.subjects.changes import Actor, changing, changing_the_installation, log

_SLUG = re.compile(r"[A-Za-z0-9_-]{1,60}")


def season_called(slug: str) -> Season:
    if season := Season.objects.filter(slug=slug).first():
        return season
    slugs = ", ".join(Season.objects.order_by("slug").values_list("slug", flat=True))
    cure = f"The seasons are: {slugs}." if slugs else "Make one with new_season."
    raise Refused(f"There is no season called {slug!r}. {cure}")


@changing_the_installation()
def create_season(name: str, settings: Mapping[str, str] | None = None, *, slug: str | None = None) -> Season:
    """Without a slug it gets a free one, and a name that is taken is refused, so a double click makes one."""
    if slug is not None and not _SLUG.fullmatch(slug):
        raise Unreadable(
            f"{slug!r} cannot name a season. Use up to 60 letters, digits and hyphens: winter-2027."
        )
    name = tidy_text(name, "the season's name", most=limits.NAME_LENGTH)
    house_rules = checked_settings(settings or {})
    taken = Refused(f"There is already a season called “{slug or name}”. Choose another name.")
    free = _free_slug(name) if slug is None else slug
    if slug is None and Season.objects.filter(name=name).exists():
        raise taken
    try:
        return Season.objects.create(slug=free, name=name, house_rules=house_rules)
    except IntegrityError as error:
        raise taken from error


def checked_settings(settings: Mapping[str, str]) -> dict[str, str]:
    try:
        return season_settings(settings)
    except RuleError as error:
        raise Unreadable(str(error)) from error


def set_season(event: Event, season: Season | None, *, by: Actor) -> None:
    """Puts the event in this season, or with None in no season. Its own results do not change."""
    with changing(event):
        event.refresh_from_db(fields=["season"])
        before = event.season
        if before == season:
            return
        if season and locked(season).closed:
            raise Refused(f"{season} is closed, so it takes no more events. Reopen it on its page first.")
        event.season = season
        event.save(update_fields=["season"])
        if before:
            log(event, by, f"Took the event out of the season “{before}”.")
        if season:
            log(event, by, f"Put the event in the season “{season}”.")


def locked(season: Season) -> Season:
    """The season as it is now, which nobody else changes until this transaction ends."""
    now = Season.objects.select_for_update().filter(pk=season.pk).first()
    if now is None:
        raise Refused(f"{season} is no longer here. Go back to the list of seasons.")
    return now


def _free_slug(name: str) -> str:
    stem = slugify(name)[:50].strip("-") or "season"
    taken = set(Season.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for n in count(1) if (slug := stem if n == 1 else f"{stem}-{n}") not in taken)
