"""Events that people enter alone. All names are made up."""

from tests.factories import BY, make_event
from tournament.day.arrivals import add_teams
from tournament.models import Event
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.teams.signups import Signup

FIRST = [
    "Vernice",
    "Lamont",
    "Corinne",
    "Wendell",
    "Inés",
    "Tobias",
    "Geneva",
    "Percy",
    "Odell",
    "Hattie",
    "Amos",
]
NAMES = [f"{first} {last}" for last in ("Holloway", "Baptiste") for first in FIRST]


def make_drive(players=0, *levels, names=NAMES, **options):
    event = make_event(0, *(levels or ["Drive:all:3:mixer"]), **options)
    Event.objects.filter(pk=event.pk).update(phone_sheets=True)
    event.refresh_from_db()
    if players:
        add_teams(event, [Signup(player_1=name) for name in names[:players]], by=BY, checked_in=True)
    return event


def drawn_drive(players, *levels, **options):
    event = make_drive(players, *levels, **options)
    draw_level(event.current_level(), by=BY, seed=1)
    return event
