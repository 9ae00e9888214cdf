"""Where each table goes at its own pace, a game may have a clock of its own."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from tournament.base.errors import Refused
from tournament.models import Event, GameClock, Level, Match
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.floor.clock import face, running_until
from tournament.subjects.floor.clock_actions import added_minutes


class Game(NamedTuple):
    match: Match
    clock: dict[str, Any] | None  # for static/clock.js, once it is started


def games_in_play(level: Level) -> list[Game]:
    """In table order."""
    matches = Match.objects.of_level(level).at_tables().filter(sheet=None).in_full().order_by("table")
    clocks = {each.number: each for each in GameClock.objects.filter(match__in=matches.values("pk"))}
    return [Game(match, _state(clocks.get(match.number or 0))) for match in matches]


def game_clock(match: Match) -> dict[str, Any] | None:
    return _state(GameClock.objects.filter(number=match.number or 0).first())


def start_games(event: Event, sheets: Sequence[int], *, by: Actor) -> None:
    """Starts the games with these sheet numbers. One that is already running runs on."""
    with changing(event):
        length = timedelta(minutes=event.rules.minutes)
        ends = timezone.now() + length
        for match in _in_play(event, sheets):
            begun = {"match": match, "ends": ends, "halfway": length / 2}
            if GameClock.objects.get_or_create(number=match.number or 0, defaults=begun)[1]:
                log(event, by, f"Started the clock for {match}.")


def add_game_time(event: Event, sheet: int, minutes: int, *, by: Actor, expected_key: str) -> None:
    """From now, if its time is up. Refused unless the clock is the one that the caller saw."""
    added = added_minutes(minutes)
    with changing(event):
        (match,) = _in_play(event, [sheet])
        clock = GameClock.objects.filter(number=sheet).first()
        if clock is None or _key(clock) != expected_key:
            raise Refused(f"The clock of table {match.table} changed a moment ago. Look at it again.")
        clock.ends = max(clock.ends, timezone.now()) + added
        clock.save()
        log(event, by, f"Gave {match} {face(added)} extra.")


def put_game_back(event: Event, sheet: int, *, by: Actor) -> None:
    """Takes back a start."""
    with changing(event):
        (match,) = _in_play(event, [sheet])
        if GameClock.objects.filter(number=sheet).delete()[0]:
            log(event, by, f"Put back the clock of {match}.")


def _in_play(event: Event, sheets: Sequence[int]) -> list[Match]:
    level = event.current_level()
    games = games_in_play(level) if level and by_table(level) else []
    if matches := [game.match for game in games if game.match.number in sheets]:
        return matches
    raise Refused("That game is no longer in play. Nothing was changed.")


def _key(clock: GameClock) -> str:
    return f"{clock.number}@{clock.ends.timestamp()}"


def _state(clock: GameClock | None) -> dict[str, Any] | None:
    return running_until(_key(clock), clock.ends, clock.halfway) if clock else None
