"""A made-up Marathon to look around in. No team, player or score in it is real."""

from itertools import product
from random import Random

from django.contrib.auth.models import User
from django.db import transaction

from scoring import play_sheet
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.day.deleting_events import delete_event
from tournament.day.posting import TieToSettle, post_level
from tournament.day.sheets import enter, follow_up
from tournament.laptop.backups.automatic import no_backups
from tournament.models import Event, Level, Match, Source
from tournament.subjects.changes import Actor, changing
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import Plan
from tournament.subjects.teams.actions import create_teams
from tournament.subjects.teams.signups import Signup

SLUG = "demo"
USUAL_TEAMS = 61
_BY = Actor("The demo")
_FIRST_NAMES = (
    "Althea Bernice Calvin Clarence Darnell Delores Earl Ernestine Gloria Harold Hattie Isaiah Juanita Leon "
    "Lorraine Marcus Mavis Nadine Odessa Otis Pearl Quincy Renée Roscoe Thelma Ulysses Vernon Viola Wanda Willis"
)
_LAST_NAMES = (
    "Banks Bell Booker Coles Dorsey Ellis Fontaine Gaines Greer Hayes Holt Ivey Jeter Lyle Mayfield Moss Nash "
    "Oakes Peña Pruitt Reese Sample Sims Tate Tibbs Upshaw Vance Whitlow Wiley Young"
)
_KINDS = (
    "Uptown",
    "Downtown",
    "Motor City",
    "Eastside",
    "Westside",
    "Midnight",
    "Sunday",
    "Lucky",
    "Royal",
    "Riverfront",
)
_CREWS = ("Aces", "Kings", "Queens", "Jokers", "Bidders", "Trumps", "Deuces", "Sharks", "Dealers", "Spades")
_CLUBS = ("Detroit", "Flint", "Toledo", "Chicago", "Cleveland", "Lansing", "Gary", "Akron")


def make_demo(
    *, teams: int = USUAL_TEAMS, seed: int = 1, finish: bool = False, director: User | None = None
) -> Event:
    """Makes the demo in place of any earlier one: in its third round, or played to the end."""
    if not 2 <= teams <= limits.TEAMS:
        raise Unreadable(f"A demo has from 2 to {limits.TEAMS} teams.")
    rng = Random(seed)
    with no_backups(), transaction.atomic():
        if earlier := Event.objects.filter(slug=SLUG).first():
            if not earlier.made_up:
                raise Refused(f"A real event is called {SLUG!r}, so the demo cannot take that name.")
            delete_event(earlier)
        name = "Demo Marathon (made-up teams)"
        event = create_event(
            name, Plan(phone_sheets=True), by=_BY, slug=SLUG, director=director, made_up=True
        )
        create_teams(event, _made_up_teams(teams, rng), checked_in=True)
        while level := event.current_level():
            draw_level(level, by=_BY, seed=rng.randrange(1_000_000))
            tables = list(Match.objects.of_level(level).not_in().in_full().in_order())
            _play(level, tables if finish else tables[: len(tables) * 5 // 8], rng)
            if not finish:
                break
            _post(level, rng)
    return event


def _made_up_teams(count: int, rng: Random) -> list[Signup]:
    names = [" ".join(words) for words in product(_KINDS, _CREWS)]
    people = [" ".join(words) for words in product(_FIRST_NAMES.split(), _LAST_NAMES.split())]
    rng.shuffle(names)
    rng.shuffle(people)
    return [
        Signup(
            number=index + 1,
            name=names[index % len(names)] + (f" {index // len(names) + 1}" if index >= len(names) else ""),
            player_1=people[2 * index % len(people)],
            player_2=people[(2 * index + 1) % len(people)],
            club=rng.choice(_CLUBS),
        )
        for index in range(count)
    ]


def _play(level: Level, tables: list[Match], rng: Random) -> None:
    with changing(level.event):
        for match in tables:
            match.round.level = level
            entry = play_sheet(level.event.rules, rng)
            enter(match, entry, by=_BY, expected_version=0, source=Source.DESK, reason="", signed=True)
        follow_up(level, {match.round for match in tables}, by=_BY)


def _post(level: Level, rng: Random) -> None:
    try:
        post_level(level, by=_BY)
    except TieToSettle as tie:
        order = rng.sample([row.team.number for row in tie.tied], len(tie.tied))
        post_level(level, by=_BY, tie_order=order, settled_by="a cut of the cards")
