"""Events of made-up people who enter alone."""

from collections import Counter

from tests.factories import BY, make_event
from tournament.day.arrivals import add_teams
from tournament.models import Match, Seat
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.standings.ranking import standings
from tournament.subjects.teams.signups import Signup


def enter(event, *numbers, **options):
    signups = [Signup(number, player_1=f"Person {number}") for number in numbers]
    return add_teams(event, signups, by=BY, checked_in=True, **options).moves


def mixer(players, *levels, drawn=True, **house_rules):
    event = make_event(0, *levels or ["Drive:all:3:mixer"], game="open", slug="drive", **house_rules)
    enter(event, *range(1, players + 1))
    if drawn:
        draw_level(event.current_level(), by=BY, seed=1)
    return event


def stored(event):
    return StoredDraw(event.reached_levels().last())


def numbers(match):
    return [each.number for each in match.entrants]


def sitting_out(event, round):
    return [table.a for table in stored(event).round(round).tables if table.number is None]


def rows(event, level=1):
    return {row.team.number: row for row in standings(event.levels.get(number=level))}


def teams(event):
    """The players of each team of the latest level, best seed first."""
    draw = stored(event)
    return [(first, draw.teams[first].partner) for first in sorted(draw.seeds, key=draw.seeds.get)]


def assert_seats_agree(event):
    wanted = Counter(
        (match.pk, side, each.pk, each.pk)
        for match in Match.objects.of_event(event).in_full()
        for side, players in zip("AB", match.sides, strict=False)
        for each in players.entrants
    )
    seats = Seat.objects.filter(match__in=Match.objects.of_event(event))
    assert Counter(seats.values_list("match", "side", "team", "member__team")) == wanted
