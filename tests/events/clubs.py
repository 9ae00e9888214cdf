"""Events of any club's Bid Whist. Its house rule `game` cannot be passed to the factories by name."""

from scoring import GAMES
from tests.factories import BY, make_teams
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import Plan, read_level

PRESETS = {preset.key: dict(preset.settings) for preset in GAMES["bid_whist"].presets}


def club_event(settings, teams=4, level="Day:all:1", *, drawn=True):
    event = create_event(
        "Club Day", Plan("bid_whist", settings, [read_level(level)], phone_sheets=True), by=BY
    )
    make_teams(event, range(1, teams + 1))
    if drawn:
        draw_level(event.current_level(), by=BY, seed=1)
    return event
