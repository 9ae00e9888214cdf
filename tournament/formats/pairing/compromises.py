"""Everything that a draw could not grant, found from the draw itself so that nothing can go unsaid."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from tournament.formats.pairing.values import BYE, NO_WISHES, Pair, Table, Wishes, meeting

Kind = Literal["rematch", "second bye", "moved", "club"]
KINDS: tuple[Kind, ...] = ("rematch", "second bye", "moved", "club")  # the weightiest first


class Compromise(NamedTuple):
    kind: Kind
    round: int
    teams: tuple[int, ...]
    earlier: int = 0  # the round in which they last met, or the table that the team has to leave


def compromises(
    rounds: Mapping[int, Sequence[Table]], teams: Collection[int], wishes: Wishes = NO_WISHES
) -> list[Compromise]:
    """All that these rounds fail to grant, the weightiest first. Only `teams`, still playing, can be owed a bye."""
    in_order = sorted(rounds.items())
    found = [*_meetings(in_order, wishes), *_second_byes(in_order, teams), *_moves(in_order, wishes)]
    return sorted(found, key=lambda compromise: KINDS.index(compromise.kind))


Rounds = list[tuple[int, Sequence[Table]]]


def _meetings(rounds: Rounds, wishes: Wishes) -> Iterator[Compromise]:
    last_met: dict[Pair, int] = {}
    for number, tables in rounds:
        for a, b in (table.pair for table in tables):
            if b != BYE and meeting(a, b) in last_met:
                yield Compromise("rematch", number, (a, b), last_met[meeting(a, b)])
            if wishes.same_club(a, b):
                yield Compromise("club", number, (a, b))
            last_met[meeting(a, b)] = number


def _second_byes(rounds: Rounds, teams: Collection[int]) -> Iterator[Compromise]:
    byes: Counter[int] = Counter()
    for number, tables in rounds:
        resting = [table.a for table in tables if table.b == BYE]
        byes.update(resting)
        fewest = min((byes[team] for team in teams), default=0)
        yield from (Compromise("second bye", number, (team,)) for team in resting if byes[team] > fewest + 1)


def _moves(rounds: Rounds, wishes: Wishes) -> Iterator[Compromise]:
    sat_at: dict[int, int] = {}
    for number, tables in rounds:
        for table in tables:
            for team in table.entrants:
                if table.number is not None and team in wishes.stays:
                    if sat_at.get(team, table.number) != table.number:
                        yield Compromise("moved", number, (team,), sat_at[team])
                    sat_at[team] = table.number
