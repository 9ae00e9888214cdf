from tests.factories import BY, make_teams, save, totals
from tournament.day.leaving import withdraw_team
from tournament.formats.notes import unmet
from tournament.models import Match, Seat
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.reseating import seat_late_teams
from tournament.subjects.draws.stored import StoredDraw


def lines(event, round=None):
    """(round, table, team A, team B) of the latest level, byes included and missed rounds not."""
    matches = Match.objects.of_level(event.reached_levels().last()).exclude(kind="missed").in_order()
    rows = matches.values_list("round__number", "table", "team_a__number", "team_b__number")
    return [row for row in rows if round in (None, row[0])]


def sheets(event, round=None):
    """Each sheet number, with what is printed under it."""
    matches = Match.objects.of_event(event).at_tables()
    rows = matches.values_list("number", "round__number", "table", "team_a__number", "team_b__number")
    return {number: tuple(row) for number, *row in rows if round in (None, row[0])}


def seated(event, round):
    return sorted(team for *_, a, b in lines(event, round) for team in (a, b) if team)


def byes(event):
    return [a for *_, a, b in lines(event) if b is None]


def rematches(event):
    games = [frozenset((a, b)) for *_, a, b in lines(event) if b]
    return len(games) - len(set(games))


def missed(event):
    rows = Match.objects.of_event(event).filter(kind="missed").in_order()
    return list(rows.values_list("round__number", "team_a__number"))


def seats_agree(event):
    expected = {
        (m.round_id, m.pk, side, team.pk, position, team.pk)
        for m in Match.objects.of_event(event).in_full()
        for side, team in zip("AB", m.teams, strict=False)
        for position in (1, 2)
    }
    seats = Seat.objects.filter(team__event=event)
    return expected == set(seats.values_list("round", "match", "side", "team", "position", "member__team"))


def arrive(event, *numbers):
    return seat_late_teams(make_teams(event, numbers), by=BY)


def win(match, side="A", points=17, **options):
    return save(match, totals(points, 0) if side == "A" else totals(0, points), **options)


def leave(event, number, **options):
    return withdraw_team(event.teams.get(number=number), by=BY, **options)


def draw(event, **options):
    level = event.current_level()
    first = draw_level(level, by=BY, **options)
    return unmet(StoredDraw(level), from_round=first)
