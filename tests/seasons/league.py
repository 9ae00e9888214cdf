"""A made-up league, whose weeks end in an order that the test chooses."""

from datetime import date, timedelta

from tests.factories import BY, make_event, post, save, tables, totals
from tournament.models import Event
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.seasons.actions import set_season
from tournament.subjects.seasons.table import SeasonTable
from tournament.subjects.teams.actions import create_teams
from tournament.subjects.teams.signups import Signup


def signup(number, team):
    """ "Ann Bo" is two players, "Aces: Ann Bo" has a name too, and "Aces:" has nothing else."""
    name, _, players = team.rpartition(":")
    one, two = players.split() or ("", "")
    return Signup(number, name, one, two, phone="555-0173")


def drawn_week(season, *teams, **options):
    number = season.events.count() + 1
    event = make_event(
        0, "Night:all:all:round_robin", slug=f"{season.slug}-{number}", **{"game": "open"} | options
    )
    day = date(2027, 1, 6) + timedelta(weeks=number - 1)
    Event.objects.filter(pk=event.pk).update(name=f"Week {number}", date=day)
    event.refresh_from_db()
    set_season(event, season, by=BY)
    create_teams(event, [signup(*each) for each in enumerate(teams, 1)], checked_in=True)
    draw_level(event.current_level(), by=BY, seed=1)
    return event


def play_in_order(event, round=None):
    """The lower number wins, 10 to 4."""
    for match in tables(event, round):
        if not match.sheet:
            save(match, totals(10, 4) if match.team_a.number < match.team_b.number else totals(4, 10))


def week(season, *teams, **options):
    """Every team meets every other, and they finish in the order given."""
    event = drawn_week(season, *teams, **options)
    play_in_order(event)
    post(event)
    return event


def correct(event, one, other, points_one, points_other, **cells):
    match = next(each for each in tables(event) if {each.team_a.number, each.team_b.number} == {one, other})
    points = (points_one, points_other) if match.team_a.number == one else (points_other, points_one)
    save(match, totals(*points, **cells), reason="Misread")


def shown(season, by="players"):
    season.refresh_from_db()
    return [(row.place, row.name, row.season_points) for row in SeasonTable(season, by).rows]
