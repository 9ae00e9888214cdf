"""A Swiss round: like records meet."""

from collections.abc import Mapping, Sequence
from random import Random

from tournament.formats.draw import Draw
from tournament.formats.format import Format
from tournament.formats.pairing.circle import rounds_needed
from tournament.formats.pairing.matching import Cost, cheapest_pairs
from tournament.formats.pairing.schedule import draw_rounds
from tournament.formats.pairing.values import (
    BYE,
    NO_WISHES,
    Pair,
    Pairs,
    Wishes,
    by_lot,
    bye_last,
    meeting,
    meetings,
    with_bye,
)

# One fault of a kind outweighs any number of the kinds below it.
CLUB, STAY, RECORD, HIGH_BYE, SECOND_BYE, REMATCH = 1, 10**3, 10**6, 10**12, 10**16, 10**19

LOOK_AHEAD = 16  # the largest field in which rounds still to come are tried out


class Swiss(Format):
    key = "swiss"
    label = "Swiss: like records meet"
    pitch = "Teams with like records meet."
    summary = "Each round is drawn when the last is in, and teams with like records meet."
    round_by_round = pairs_by_standings = True

    def pair(self, draw: Draw, rounds: range) -> list[Pairs]:
        [number] = rounds
        played = [each.pairs for each in draw.rounds[: number - 1]]
        order, wins = draw.seeded(), dict.fromkeys(draw.playing, 0)
        if played or self.carries_over(draw):
            rows = {row.team.number: row for row in self.rank(draw)}
            order.sort(key=lambda team: [*rows[team].figures.values()], reverse=True)
            wins = {team: rows[team].wins for team in order}
        rounds_after = self.rounds_for(draw) - number
        return [swiss_round(order, wins, played, draw.lot(number), draw.wishes, rounds_after)]


def swiss_round(
    ranked: Sequence[int],
    wins: Mapping[int, int],
    played: Sequence[Pairs],
    lot: Random,
    wishes: Wishes = NO_WISHES,
    rounds_after: int = 0,
) -> Pairs:
    """Pair teams given best first. The top records get the first tables."""
    met = meetings(played)
    from_bottom = {team: index for index, team in enumerate(reversed(ranked))}

    def cost(a: int, b: int) -> int:
        a, b = pair = meeting(a, b)
        if b == BYE:
            return SECOND_BYE * met.get(pair, 0) + HIGH_BYE * from_bottom[a]
        # This is asked of every possible pair, and few have any other fault.
        price = RECORD * (wins[a] - wins[b]) ** 2
        if pair in met:
            price += REMATCH * met[pair]
        if wishes.stays and wishes.both_stay(a, b):
            price += STAY
        return price + CLUB if wishes.same_club(a, b) else price

    seats = with_bye(sorted(by_lot(sorted(ranked), lot), key=lambda team: -wins[team]))
    pairs = cheapest_pairs(seats, cost, lot)
    full_turn = rounds_needed(len(ranked))
    rounds_after = min(rounds_after, full_turn - len(played) - 1)
    if rounds_after > 0 and len(seats) <= LOOK_AHEAD and len(played) + rounds_after > full_turn // 2:
        pairs = _clear_of_dead_ends(pairs, seats, cost, played, rounds_after, lot)
    return [bye_last(*pair) for pair in pairs]


def _clear_of_dead_ends(
    best: Pairs, seats: list[int], cost: Cost, played: Sequence[Pairs], rounds_after: int, lot: Random
) -> Pairs:
    """In a small field the closest pairing can force a rematch later. Then take the next closest."""
    teams = [seat for seat in seats if seat != BYE]

    def leaves_a_way(pairs: Pairs) -> bool:
        later = draw_rounds(teams, rounds_after, lot, played=[*played, pairs])
        before = meetings(played)
        return all(times == 1 and pair not in before for pair, times in meetings([pairs, *later]).items())

    def without(banned: Pair) -> Pairs:
        return cheapest_pairs(seats, lambda a, b: cost(a, b) + REMATCH * ({a, b} == set(banned)), lot)

    if leaves_a_way(best):
        return best
    others = [*map(without, best), *draw_rounds(teams, rounds_after + 1, lot, played=played)]
    others.sort(key=lambda pairs: sum(cost(*pair) for pair in pairs))
    return next(filter(leaves_a_way, others), best)
