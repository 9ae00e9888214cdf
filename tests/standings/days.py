"""Small days whose standings can be read off the page of the test."""

from tests.factories import BY, make_event, save, tables, totals
from tournament.models import Match
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.standings.ranking import standings


def one_round(points, *later, **house_rules):
    """One round is played, in which the tables' winners score `points` and their opponents 10, 11, 12…

    Returns the event and the tables' matches.
    """
    event = make_event(2 * len(points), "First set:all:1", *later, game="open", slug="day", **house_rules)
    draw_level(event.current_level(), by=BY, seed=1)
    for table, (match, score) in enumerate(zip(tables(event), points, strict=True)):
        save(match, totals(score, 10 + table))
    return event, tables(event)


def level(event, number):
    return event.levels.get(number=number)


def seeds(event, number=2):
    return [entrant.team for entrant in level(event, number).entrants.order_by("seed")]


def seated(event, number=2):
    return {team for match in Match.objects.of_level(level(event, number)) for team in match.teams}


def order(event, number=1):
    return [(row.place, row.team.number, row.advances) for row in standings(level(event, number))]
