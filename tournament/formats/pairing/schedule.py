"""Several rounds at once: the random draw, and repairing it after a team arrives or leaves.

Pairing one round after another can walk into a dead end: six teams may have no fourth round of new pairs,
although five rounds were possible. So whole schedules are compared, and rounds are taken out and paired again
for as long as that can help.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tournament.formats.pairing.circle import circle, rounds_needed
from tournament.formats.pairing.matching import EXACT, cheapest_pairs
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
CLUB, MOVE, STAY, SECOND_BYE, REMATCH = (10 ** (5 * rank) for rank in range(5))

EFFORT = 40_000  # pairs weighed in search of a better schedule; ten times that while it is unfair
MOST_TRIES = 60


def draw_rounds(
    teams: Sequence[int], rounds: int, lot: Random, wishes: Wishes = NO_WISHES, played: Sequence[Pairs] = ()
) -> list[Pairs]:
    """Draw this many rounds at random, to follow those already played."""
    return mend_rounds(teams, [[] for _ in range(rounds)], lot, wishes, played)


def mend_rounds(
    teams: Sequence[int],
    drawn: Sequence[Pairs],
    lot: Random,
    wishes: Wishes = NO_WISHES,
    played: Sequence[Pairs] = (),
) -> list[Pairs]:
    """Seat exactly these teams in the rounds drawn, fairly, breaking as few pairs as that allows."""
    if not teams or not drawn:
        return [[] for _ in drawn]
    seats = set(with_bye(teams))
    standing = [{meeting(*pair) for pair in pairs if seats.issuperset(pair)} for pairs in drawn]
    search = _Search(sorted(teams), standing, meetings(played), wishes, lot)
    return [[bye_last(*by_lot(pair, lot)) for pair in by_lot(pairs, lot)] for pairs in search.best()]


@dataclass
class _Search:
    teams: list[int]
    standing: list[set[Pair]]  # for each round, the pairs of the earlier draw that could stay
    played: Counter[Pair]
    wishes: Wishes
    lot: Random

    def best(self) -> list[Pairs]:
        rounds, full_turn = len(self.standing), rounds_needed(len(self.teams))
        starts, unavoidable = [], 0
        if not self.played and rounds > full_turn // 2:  # fewer rounds than this cannot dead-end
            starts.append(circle(by_lot(self.teams, self.lot), rounds))
            unavoidable, wishes_unmet = divmod(self.cost(starts[0]), SECOND_BYE)
            if not any(self.standing) and (rounds >= full_turn or not wishes_unmet):
                return starts[0]
        starts.append(self.paired_again([sorted(pairs) for pairs in self.standing], range(rounds)))
        schedule = min(starts, key=self.cost)
        return self.improved(schedule, unavoidable) if len(self.teams) <= EXACT else schedule

    def improved(self, schedule: list[Pairs], unavoidable: int) -> list[Pairs]:
        tables = (len(self.teams) + 1) // 2
        fewest_moves = sum(tables - len(pairs) for pairs in self.standing if pairs)
        ideal = unavoidable * SECOND_BYE + fewest_moves * MOVE
        tries = min(MOST_TRIES, EFFORT // (2 * tables) ** 2)
        best, cost = schedule, self.cost(schedule)
        best_cost = cost
        for attempt in range(10 * tries):
            unfair = best_cost // SECOND_BYE > unavoidable
            if best_cost <= ideal or (attempt >= tries and not unfair):
                break
            chosen = by_lot(range(len(schedule)), self.lot)[: 2 + attempt % 3]
            emptied = [[] if index in chosen else pairs for index, pairs in enumerate(schedule)]
            trial = self.paired_again(emptied, chosen, freely=unfair and attempt % 2 == 1)
            trial_cost = self.cost(trial)
            if trial_cost <= cost or (unfair and trial_cost // SECOND_BYE == cost // SECOND_BYE):
                schedule, cost = trial, trial_cost
            if cost < best_cost:
                best, best_cost = schedule, cost
        return best

    def paired_again(self, schedule: list[Pairs], chosen: Sequence[int], freely: bool = False) -> list[Pairs]:
        """Pair each chosen round at its best, given all the others. Freely: at any number of moves."""
        schedule = list(schedule)
        met = self.played + meetings(schedule)
        for index in chosen:
            met.subtract(meetings([schedule[index]]))
            schedule[index] = self.one_round(set() if freely else self.standing[index], met)
            met.update(meetings([schedule[index]]))
        return schedule

    def one_round(self, standing: set[Pair], met: Counter[Pair]) -> Pairs:
        pairs = by_lot(sorted(standing), self.lot)
        byes = [pair for pair in pairs if BYE in pair]  # a file may give a round several, and one can stay
        seated = [seat for pair in pairs if pair not in byes[1:] for seat in pair]
        waiting = by_lot(sorted(set(with_bye(self.teams)).difference(seated)), self.lot)
        fewest_byes = self.fewest_byes(met)
        return cheapest_pairs(
            waiting + seated,
            lambda a, b: self.pair_cost(a, b, standing, met, fewest_byes),
            self.lot,
            shuffled=not standing,
        )

    def cost(self, schedule: list[Pairs]) -> int:
        met, total = self.played.copy(), 0
        for pairs, standing in zip(schedule, self.standing, strict=True):
            fewest_byes = self.fewest_byes(met)
            total += sum(self.pair_cost(a, b, standing, met, fewest_byes) for a, b in pairs)
            met.update(meeting(a, b) for a, b in pairs)
        return total

    def fewest_byes(self, met: Counter[Pair]) -> int:
        return min(met.get((team, BYE), 0) for team in self.teams)

    def pair_cost(self, a: int, b: int, standing: set[Pair], met: Counter[Pair], fewest_byes: int) -> int:
        pair = meeting(a, b)
        times = met.get(pair, 0)
        cost = SECOND_BYE * (times - fewest_byes) if pair[1] == BYE else REMATCH * times
        if pair in standing:
            return cost  # a wish that the earlier draw did not grant is no reason to move anyone now
        return (
            cost
            + STAY * self.wishes.both_stay(a, b)
            + MOVE * bool(standing)
            + CLUB * self.wishes.same_club(a, b)
        )
