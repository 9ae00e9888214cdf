"""A level's draw as the sheets, slips and seating need it, in a few queries whatever the field."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from scoring.standings.ranking import TeamCard
from tournament.base.wording import partnership_name
from tournament.formats.draw import round_title
from tournament.models import SIDES_OF_A_MATCH, Level, Match
from tournament.subjects.draws.stakes import stakes_of
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.players.lineups import team_cards

Side = tuple[TeamCard, ...]  # a team, or two single players


def side_name(side: Side) -> str:
    return partnership_name(map(str, side))


class Pairing(NamedTuple):
    round: int
    round_name: str
    kind: str
    table: int | None
    number: int | None
    a: TeamCard
    b: TeamCard | None
    changed: bool  # since it was printed, and still to be played
    stake: str = ""  # what the game is for, where a round's number does not say
    partner_a: TeamCard | None = None
    partner_b: TeamCard | None = None
    singles: bool = False

    @property
    def sides(self) -> list[Side]:
        sides = ((self.a, self.partner_a), (self.b, self.partner_b))
        return [(first, second) if second else (first,) for first, second in sides if first]

    @property
    def entrants(self) -> list[TeamCard]:
        return [each for side in self.sides for each in side]

    def partner_of(self, player: TeamCard) -> TeamCard | None:
        return next((each for side in self.sides if player in side for each in side if each != player), None)

    @property
    def seat(self) -> str:
        """Where its teams are in that round."""
        is_out = self.singles and self.kind == Match.Kind.BYE
        return "Out" if is_out else str(self.table or self.kind.capitalize())


def pairings_of(level: Level) -> list[Pairing]:
    """The level's matches, round by round, in table order and then the byes."""
    wanted = ("round__number", "round__championship", "kind", "table", "number", *SIDES_OF_A_MATCH)
    rows: list[Any] = list(
        Match.objects.of_level(level).in_order().values_list(*wanted, "reprint", "sheet", "pk")
    )
    cards = {card.id: card for card in team_cards(level.event_id)}
    names = {each: round_title(each, title) for each, title in {row[:2] for row in rows}}
    stakes, singles = stakes_of(level), StoredDraw(level).format.singles
    return [
        Pairing(
            each,
            names[each],
            kind,
            table,
            number,
            cards[a],
            cards.get(b),
            reprint and not sheet,
            stakes.get(pk, ""),
            cards.get(with_a),
            cards.get(with_b),
            singles,
        )
        for each, _, kind, table, number, a, b, with_a, with_b, reprint, sheet, pk in rows
    ]


def by_round(pairings: Iterable[Pairing]) -> list[list[Pairing]]:
    return [list(group) for _, group in groupby(pairings, key=lambda pairing: pairing.round)]


def as_one_round(pairings: Sequence[Pairing]) -> list[Pairing]:
    """Games that start together, whatever their rounds. A team that goes from its bye to a table has only that."""
    playing = {team for each in pairings if each.table for team in each.entrants}
    now = (each for each in pairings if each.table or each.a not in playing)
    return [each._replace(round=pairings[0].round, round_name=pairings[0].round_name) for each in now]


def by_team(pairings: Iterable[Pairing]) -> dict[TeamCard, list[Pairing]]:
    """Each team's rounds. The teams come in the order of their first tables."""
    rounds = defaultdict(list)
    for pairing in pairings:
        for team in pairing.entrants:
            rounds[team].append(pairing)
    return rounds
