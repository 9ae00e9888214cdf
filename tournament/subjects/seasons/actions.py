"""Making a season, and changing its name, its rules and its events."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import IntegrityError

from scoring import RuleError
from scoring.standings.season_rules import season_settings
from tournament.base import limits
from tournament.base.digests import digest
from tournament.base.errors import Refused, Unreadable
from tournament.base.text import tidy_text
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Event, Season
from tournament.subjects.changes import Actor, changing, changing_the_installation, log
from tournament.subjects.events.slugs import free_slug, require_slug
from tournament.subjects.seasons.schedule import not_counted, schedule_of


def season_called(slug: str) -> Season:
    if season := Season.objects.filter(slug=slug).first():
        return season
    slugs = ", ".join(Season.objects.order_by("slug").values_list("slug", flat=True))
    cure = f"The seasons are: {slugs}." if slugs else "Make one with new_season."
    raise Refused(f"There is no season called {slug!r}. {cure}")


@changing_the_installation()
def create_season(name: str, settings: Mapping[str, str] | None = None, *, slug: str | None = None) -> Season:
    """Without a slug it gets a free one, and a name that is taken is refused, so a double click makes one."""
    require_slug(slug, "a season", "winter-2027")
    name = tidy_text(name, "the season's name", most=limits.NAME_LENGTH)
    house_rules = checked_settings(settings or {})
    taken = Refused(f"There is already a season called “{slug or name}”. Choose another name.")
    if slug is None and Season.objects.filter(name=name).exists():
        raise taken
    try:
        return Season.objects.create(slug=slug or _free_slug(name), name=name, house_rules=house_rules)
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
        for each in filter(None, (before, season)):
            require_open(locked(each))
        event.season = season
        event.save(update_fields=["season"])
        if before:
            log(event, by, f"Took the event out of the season “{before}”.")
        if season:
            log(event, by, f"Put the event in the season “{season}”.")


@changing_the_installation()
def change_events(season: Season, *, adding: Sequence[Event], removing: Sequence[Event], by: Actor) -> None:
    """All or none. An event that is already where it is wanted stays there."""
    for event in (*adding, *removing):
        with changing(event):
            event.refresh_from_db(fields=["season"])
            if event.season not in (None, season):
                raise Refused(f"{event} is now in the season {event.season}. Take it out of that one first.")
            set_season(event, season if event in adding else None, by=by)


def mark_of(season: Season) -> str:
    """Changes whenever its name or its rules do."""
    return digest((season.name, sorted(season.house_rules.items())))


@changing_the_installation()
def change_season(season: Season, name: str, settings: Mapping[str, str], *, expected_mark: str) -> None:
    """Gives it this name and these rules. `expected_mark` is the `mark_of` the season that the form showed."""
    name = tidy_text(name, "the season's name", most=limits.NAME_LENGTH)
    house_rules, now = checked_settings(settings), locked(season)
    if (now.name, now.house_rules) != (name, house_rules):
        if mark_of(now) != expected_mark:
            raise Refused(
                f"Not saved, because the season was changed after you opened this page. It is now “{now}”: "
                f"{now.rules.in_words} To go on with what you typed, save again."
            )
        if now.house_rules != house_rules:
            require_open(now)
        if name != now.name and Season.objects.filter(name=name).exists():
            raise Refused(f"There is already a season called “{name}”. Choose another name.")
        Season.objects.filter(pk=now.pk).update(name=name, house_rules=house_rules)
    season.refresh_from_db()


@changing_the_installation()
def close_season(season: Season, *, closed: bool = True) -> None:
    """Ends the season, or opens it again. Its table goes on following corrections."""
    now = locked(season)
    if closed:
        schedule = [each for each in schedule_of(now.events.all()) if each.id != now.playoff_id]
        if waiting := not_counted(schedule):
            raise Refused(f"{now} stays open. {' '.join(waiting)} Finish that, or take it out of the season.")
    season.closed = closed
    season.save(update_fields=["closed"])


@changing_the_installation()
def delete_season(season: Season, *, by: Actor) -> dict[str, Any]:
    """Deletes the season and leaves its events. Returns what `restore_season` needs to bring it back."""
    now = locked(season)
    back_up_before(f"deleting the season {now}")
    kept = {key: getattr(now, key) for key in ("slug", "name", "house_rules", "closed")}
    events = list(now.events.all())
    close_season(now, closed=False)
    change_events(now, adding=[], removing=events, by=by)
    playoff = now.playoff.slug if now.playoff else None
    now.delete()
    return kept | {"events": [event.slug for event in events], "playoff": playoff}


@changing_the_installation()
def restore_season(kept: Mapping[str, Any], *, by: Actor) -> Season:
    """Undoes `delete_season`, but for any event that has since gone into another season."""
    season = create_season(kept["name"], kept["house_rules"], slug=kept["slug"])
    free = Event.objects.filter(slug__in=kept["events"], season=None)
    change_events(season, adding=list(free), removing=[], by=by)
    season.playoff = Event.objects.filter(slug=kept["playoff"], playoff_of=None).first()
    season.closed = kept["closed"]
    season.save()
    return season


def require_open(season: Season) -> None:
    if season.closed:
        raise Refused(f"{season} is closed, so its events and rules stand. Reopen it on its page first.")


def locked(season: Season) -> Season:
    """The season as it is now, which nobody else changes until this transaction ends."""
    now = Season.objects.select_for_update().filter(pk=season.pk).first()
    if now is None:
        raise Refused(f"{season} is no longer here. Go back to the list of seasons.")
    return now


def _free_slug(name: str) -> str:
    return free_slug(name, "season", set(Season.objects.values_list("slug", flat=True)))
