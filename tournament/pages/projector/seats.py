"""One round's tables as the hall is told of them: with forfeits, and without the teams that have left."""

from typing import NamedTuple

from scoring.text.sides import SIDES
from tournament.formats.format import FOR_THE_TITLE
from tournament.models import Match, Round, Team
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.standings.public import forfeit_words


class Place(NamedTuple):
    number: int
    name: str
    table: int | None
    instead: str  # what it has if it has no table


class Table(NamedTuple):
    number: int | None  # none: nobody is to sit there
    places: list[Place]
    stake: str
    for_title: bool


def tables_of(round_: Round) -> list[Table]:
    draw = StoredDraw(round_.level)
    stakes = draw.format.stakes(draw)
    matches = Match.objects.filter(round=round_).exclude(kind=Match.Kind.MISSED)
    tables = [
        Table(places[0].table, places, stakes.get(match.pk, ""), stakes.get(match.pk) == FOR_THE_TITLE)
        for match in matches.select_related("team_a", "team_b", "sheet").in_order()
        if (places := _places(match))
    ]
    return sorted(tables, key=lambda table: (not table.for_title, table.number is None))


def _places(match: Match) -> list[Place]:
    forfeit = match.sheet.forfeit if match.sheet and match.is_in else ""

    def place(team: Team, side: str) -> Place:
        if forfeit:
            return Place(team.number, team.name, None, forfeit_words(forfeit, side))
        return Place(team.number, team.name, match.table, "" if match.table else "Bye")

    return [place(team, side) for side, team in zip(SIDES, match.teams, strict=False) if team.is_playing]
