"""A ring of tables. At each, one team stays and one moves up to the next, and from the last to the first."""

from collections import Counter
from collections.abc import Collection, Container, Mapping, Sequence
from random import Random
from typing import NamedTuple

from tournament.formats.pairing.matching import cheapest_pairs
from tournament.formats.pairing.values import BYE, Pair, Pairs, Wishes, by_lot, meeting

# One fault of a kind outweighs any number of the kinds below it.
CLUB, DISPLACED, SECOND_BYE, REMATCH, IMPOSSIBLE = (10 ** (5 * rank) for rank in range(5))


class Ring(NamedTuple):
    """One round's seats, in the order of its tables. An empty seat holds BYE, and stays or moves as a team would."""

    numbers: list[int]
    stayers: list[int]
    movers: list[int]

    @property
    def teams(self) -> set[int]:
        return {*self.stayers, *self.movers} - {BYE}

    @property
    def empty_seats(self) -> int:
        return self.stayers.count(BYE) + self.movers.count(BYE)

    def after(self, rounds: int) -> "Ring":
        cut = -rounds % len(self.movers) if self.movers else 0
        return self._replace(movers=self.movers[cut:] + self.movers[:cut])

    def games(self, rounds: int) -> list[Pairs]:
        return [list(zip(self.stayers, self.after(step).movers, strict=True)) for step in range(rounds)]

    def rematches(self, rounds: int, met: Container[Pair]) -> int:
        games = [meeting(*pair) for pairs in self.games(rounds) for pair in pairs if BYE not in pair]
        return len(games) - len({game for game in games if game not in met})

    def only(self, teams: Container[int]) -> "Ring":
        """A copy, in which every other team's seat is empty."""
        stayers, movers = ([team if team in teams else BYE for team in side] for side in self[1:])
        return Ring(list(self.numbers), stayers, movers)

    def joined_by(self, team: int) -> "Ring":
        """The team takes an empty seat, or else stays at a new table, which has the lowest number free."""
        numbers, stayers, movers = map(list, self)
        if not self.empty_seats:
            place = next((place for place, number in enumerate(numbers) if number > place + 1), len(numbers))
            for column, value in ((numbers, place + 1), (stayers, BYE), (movers, BYE)):
                column.insert(place, value)
        side = stayers if BYE in stayers else movers
        side[side.index(BYE)] = team
        return Ring(numbers, stayers, movers)

    def keeping_still(self, stays: Container[int]) -> "Ring":
        """Each mover that cannot move trades seats with a stayer that can, for as long as there is one."""
        numbers, stayers, movers = map(list, self)
        for place, team in enumerate(self.movers):
            if team in stays and (free := [at for at, other in enumerate(stayers) if other not in stays]):
                at = place if place in free else free[-1]
                stayers[at], movers[place] = team, stayers[at]
        return Ring(numbers, stayers, movers)

    def less_a_table(self, stays: Container[int]) -> "Ring | None":
        """Two empty seats make one table fewer. None if that would move a team that cannot move."""
        numbers, stayers, movers = map(list, self)
        free = [place for place, team in enumerate(stayers) if team not in stays]
        if not free:
            return None
        closing = max(free, key=lambda place: (stayers[place] == BYE, place))
        numbers.pop(closing)
        ring = Ring(numbers, stayers, movers)
        for team in {stayers.pop(closing), movers.pop(closing)} - {BYE}:
            ring = ring.joined_by(team)
        return ring

    def without_gaps(self, stays: Container[int]) -> "Ring":
        """The last table's teams take any number that is not in use, unless one of them cannot move."""
        rows = list(zip(*self, strict=True))
        for gap in sorted(set(range(1, len(rows) + 1)) - set(self.numbers)):
            if rows[-1][1] not in stays:
                rows = sorted([*rows[:-1], (gap, *rows[-1][1:])])
        return Ring(*([row[column] for row in rows] for column in range(3)))

    def arranged(
        self, rounds: int, met: Counter[Pair], wishes: Wishes, lot: Random, *, settled: bool = True
    ) -> "Ring":
        """The movers' best starts for so many rounds. If they are `settled`, none is displaced just for a club."""
        size = len(self.numbers)

        def fault(mover: int, stayer: int) -> int:
            if mover == stayer:
                return 0
            weight = SECOND_BYE if BYE in (mover, stayer) else REMATCH
            return weight * met.get(meeting(mover, stayer), 0) + CLUB * wishes.same_club(mover, stayer)

        def faults(place: int, start: int) -> int:
            return sum(fault(self.movers[place], self.stayers[(start + n) % size]) for n in range(rounds))

        def cost(one: int, other: int) -> int:
            """Seats below `size` are the movers' places, and the others are the tables at which they may start."""
            place, start = min(one, other), max(one, other) - size
            if place >= size or start < 0:
                return IMPOSSIBLE
            return faults(place, start) + DISPLACED * (settled and place != start)

        if all(faults(place, place) < (DISPLACED if settled else CLUB) for place in range(size)):
            return self
        seats = [seat for place in range(size) for seat in (place, place + size)]
        starts = sorted((max(pair), min(pair)) for pair in cheapest_pairs(seats, cost, lot))
        return self._replace(movers=[self.movers[place] for _, place in starts])


def first_ring(teams: Collection[int], wishes: Wishes, homes: Mapping[int, int], lot: Random) -> Ring:
    """By lot, but teams that cannot move stay, at their `homes`, and a club's teams all stay or all move.

    In an odd field the empty seat is a mover's, so every table has its number and each bye goes to another team.
    """
    size = (len(teams) + 1) // 2
    order = _stayers_first(by_lot(sorted(teams), lot), size, wishes, lot)
    at_home = {homes[team]: team for team in order[:size] if homes.get(team, size + 1) <= size}
    others = [team for team in order[:size] if team not in at_home.values()]
    # A club that has teams on both sides keeps its stayers together, which leaves its movers room to miss them.
    others = sorted(by_lot(others, lot), key=lambda team: wishes.same_club(team, order[size]))
    numbers = list(range(1, size + 1))
    stayers = [at_home.get(number) or others.pop() for number in numbers]
    return Ring(numbers, stayers, [*by_lot(order[size:], lot), BYE][:size])


def _stayers_first(teams: Sequence[int], size: int, wishes: Wishes, lot: Random) -> list[int]:
    """The first `size` teams are to stay. They are whole clubs, if any choice of clubs comes to that many."""
    clubs: dict[object, list[int]] = {}
    for team in sorted(teams, key=lambda team: team not in wishes.stays):
        clubs.setdefault(wishes.clubs.get(team, team), []).append(team)
    order = [team for team in teams if team in wishes.stays]
    order += [
        team for club in clubs.values() if club[0] in wishes.stays for team in club if team not in order
    ]
    free = [club for club in clubs.values() if club[0] not in wishes.stays]
    alone = [club[0] for club in free if len(club) == 1]
    choices: dict[int, list[int]] = {0: []}
    for club in (club for club in free if len(club) > 1):
        choices = {count + len(club): chosen + club for count, chosen in choices.items()} | choices
    room = max(0, size - len(order))
    fitting = by_lot(sorted(count for count in choices if count <= room), lot)
    order += choices[max(fitting, key=lambda count: min(room, count + len(alone)))] + alone
    placed = set(order)
    return order + [team for club in sorted(free, key=len) for team in club if team not in placed]
