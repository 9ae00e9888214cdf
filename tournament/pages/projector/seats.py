"""One round's tables as the hall is told of them: with forfeits, and without the teams that have left."""

from typing import NamedTuple

from scoring.text.sides import SIDES
from tournament.base.wording import after_number
from tournament.formats.format import FOR_THE_TITLE
from tournament.models import SIDES_OF_A_MATCH, Match, Partnership, Round, Team
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.floor.room import Room
from tournament.subjects.standings.public import forfeit_words


class Place(NamedTuple):
    number: int
    name: str
    table: int | None
    instead: str  # what it has if it has no table
    partner: str = ""  # of a single player, for this round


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
        for match in matches.select_related("sheet", *SIDES_OF_A_MATCH).in_order()
        if (places := _places(match, singles=draw.format.singles))
    ]
    return sorted(tables, key=lambda table: (not table.for_title, table.number is None))


def tables_now(room: Room) -> list[Table]:
    return [
        Table(
            table.number,
            [Place(team.number, after_number(team), table.number, "") for team in table.teams],
            table.stake,
            table.stake.startswith(FOR_THE_TITLE),
        )
        for table in room.tables
    ]


def _places(match: Match, *, singles: bool) -> list[Place]:
    """One for each side, or with `singles` for each player."""
    forfeit = match.sheet.forfeit if match.sheet and match.is_in else ""

    def place(who: Team | Partnership, side: str, partner: Team | None = None) -> Place:
        if not match.table or (forfeit and partner and partner.pk == match.walked_out_id):
            return Place(who.number, after_number(who), None, "Sits out" if singles else "Bye")
        if forfeit:
            return Place(who.number, after_number(who), None, forfeit_words(forfeit, side))
        return Place(who.number, after_number(who), match.table, "", partner.name if partner else "")

    sides = zip(SIDES, match.sides, strict=False)
    if not singles:
        return [place(team, side) for side, team in sides if team.is_playing]
    return [
        place(player, side, *(other for other in two.entrants if other != player))
        for side, two in sides
        for player in two.entrants
        if player.is_playing
    ]
