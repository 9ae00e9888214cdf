"""Whether some hands could give a sheet's totals, and who would then have won it.

Every way of playing all but the last hand is followed at once. Ways with the same `Counts` share one `Grid` of the
totals that they reach, so a hand is one shift of a large number. Each possible last hand is then tried on them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import product
from operator import add, gt
from typing import NamedTuple

from scoring.hands.entries import MOST_ROWS
from scoring.hands.results import Award, total
from scoring.rules.rule_book import Rules
from scoring.sheets.grid import Grid, Moves, Pair, TooMuchWork
from scoring.text.sides import SIDES, Side

ENDLESS = 10_000  # more hands or sets than can matter


@lru_cache(maxsize=4096)
def ways_to_end(
    rules: Rules, points: Pair, bostons: Pair, ruled: tuple[tuple[int, Award], ...], time_called: bool
) -> frozenset[Side | None] | None:
    """Each side that could have won outright with these totals, and None if the points could have decided.

    It is empty if no hands give them. There is no set at all if finding out would keep the desk waiting.
    `ruled` has the hands that are fixed, by their number.
    """
    fixed = dict(ruled)
    if min(bostons) < 0 or sum(bostons) > (rules.hands or MOST_ROWS):
        return frozenset()
    if not rules.ends.game:
        # Where a hand falls cannot matter, so a ruling's figure need not widen the grid.
        points = points[0] - sum(h.a for h in fixed.values()), points[1] - sum(h.b for h in fixed.values())
        fixed = {number: replace(hand, a=0, b=0) for number, hand in fixed.items()}
    try:
        return frozenset(_Search(rules, points, bostons, fixed, time_called).endings())
    except TooMuchWork:
        return None


class Counts(NamedTuple):
    """All that matters of the hands so far, but for their points."""

    hands: int = 0
    bostons_a: int = 0
    bostons_b: int = 0
    sets_a: int = 0
    sets_b: int = 0


@dataclass(frozen=True)
class _Search:
    rules: Rules
    points: Pair
    bostons: Pair
    fixed: Mapping[int, Award]
    time_called: bool

    @cached_property
    def outcomes(self) -> list[Award]:
        """What a hand can have been, on a sheet with these Bostons."""
        had = (None, *(side for side, count in zip(SIDES, self.bostons, strict=True) if count))
        return [hand for hand in self.rules.outcomes if hand.boston in had]

    @cached_property
    def first(self) -> list[Award]:
        """Made Bostons, where they may as well be taken to come first. It keeps the grid small."""
        ends = self.rules.ends
        in_any_order = not (ends.game or ends.boston_wins or self.fixed)
        return [hand for hand in self.outcomes if hand.boston and hand.made and in_any_order]

    @cached_property
    def starts(self) -> dict[Counts, tuple[set[int], set[int]]]:
        """The points that A and B can have from so many of those."""
        most = (self.rules.hands or 1) - 1
        sums_a, sums_b = (
            _sums({hand.points[place] for hand in self.first if hand.boston == side}, min(count, most))
            for place, (side, count) in enumerate(zip(SIDES, self.bostons, strict=True))
        )
        pairs = product(enumerate(sums_a), enumerate(sums_b))
        # Only the last hand and the defenders' Bostons can make up the rest.
        fewest = sum(self.bostons) - 1 if self.first and not any(hand.boston for hand in self.early) else 0
        return {
            Counts(i + j, i, j): (a, b) for (i, a), (j, b) in pairs if fewest <= i + j <= most and a and b
        }

    @cached_property
    def early(self) -> list[Award]:
        """The other hands, if play can go on after them."""
        wins = self.rules.ends.boston_wins
        return [hand for hand in self.outcomes if hand not in self.first and not (hand.boston and wins)]

    @cached_property
    def grid(self) -> Grid:
        steps = [abs(hand.b) for hand in (*self.early, *self.fixed.values())]
        return Grid(self._span(0), self._span(1), max(steps))

    def _span(self, place: int) -> range:
        """The totals that one side need pass through.

        Hands can always be put in an order that strays from the straight way by no more than two of the largest
        (Steinitz's lemma), so nothing beyond that is needed.
        """
        ends, target = self.rules.ends, self.points[place]
        steps = [hand.points[place] for hand in (*self.early, *self.fixed.values())]
        starts = [figure for sums in self.starts.values() for figure in sums[place]] or [0]
        goals = [target - hand.points[place] for hand in (*self.outcomes, *self.fixed.values())]
        if ends.backdoor and target == ends.game:
            goals.append(-target)
        stray = (2 + len(self.fixed)) * max(map(abs, steps))
        low, high = min(*starts, *goals) - stray, max(*starts, *goals) + stray
        hands = (self.rules.hands or ENDLESS) - 1
        falls = min(hands, (ends.sets_lose or ENDLESS) - 1 + len(self.fixed))  # Only a set loses points.
        rise, fall = hands * max(0, *steps), falls * max(0, -min(steps))
        low = max(low, min(starts) - fall, min(goals) - rise)
        high = min(high, max(starts) + rise, max(goals) + fall)
        if ends.game:
            low, high = max(low, 1 - ends.game), min(high, ends.game - 1)
        return range(low, high + 1) if low <= max(goals) and min(goals) <= high else range(0)

    def _change(self, hand: Award) -> Counts:
        set_side = hand.set_side if self.rules.ends.sets_lose else None
        return Counts(1, hand.boston == "A", hand.boston == "B", set_side == "A", set_side == "B")

    def _by_change(self, hands: Iterable[Award]) -> dict[Counts, Moves]:
        grouped = defaultdict(set)
        for hand in hands:
            grouped[self._change(hand)].add(hand.points)
        return {change: self.grid.moves(pairs) for change, pairs in grouped.items()}

    def _unfinished(self) -> dict[Counts, int]:
        """The totals at which a game can stand with a hand still to play."""
        hands, sets = self.rules.hands, (self.rules.ends.sets_lose or 1) - 1
        most = Counts(hands - 1 if hands else max(self.fixed, default=0), *self.bostons, sets, sets)
        moves = self._by_change(self.early)
        waiting = {counts: self.grid.of(*sums) for counts, sums in self.starts.items()}
        queue, seen = sorted(waiting), defaultdict[Counts, int](int)
        while queue:
            counts = heappop(queue)
            known = seen[counts]
            seen[counts] |= waiting.pop(counts)
            fresh = seen[counts] ^ known
            ruled = self.fixed.get(counts.hands + 1)
            for change, steps in (self._by_change([ruled]) if ruled else moves).items() if fresh else ():
                later = Counts(*map(add, counts, change))
                if not hands:  # Past the last ruling, nothing turns on how many have been played.
                    later = later._replace(hands=min(later.hands, most.hands))
                owed = sum(self.bostons) - later.bostons_a - later.bostons_b
                if any(map(gt, later, most)) or (hands and later.hands + owed > hands):
                    continue
                if totals := self.grid.after(fresh, steps):
                    if later not in waiting:
                        heappush(queue, later)
                    waiting[later] = waiting.get(later, 0) | totals
        return seen

    def endings(self) -> Iterator[Side | None]:
        """The outright winner, or None, of each way in which a last hand gives the totals."""
        hands, last_ruled = self.rules.hands, max(self.fixed, default=0)
        brink = (self.rules.ends.sets_lose or 0) - 1
        alike = defaultdict[tuple[Counts, bool, Award | None], int](int)
        for counts, totals in self._unfinished().items():
            number = counts.hands + 1
            owed = self.bostons[0] - counts.bostons_a, self.bostons[1] - counts.bostons_b
            if totals and number >= last_ruled and sum(owed) <= 1:
                sets = (count if count == brink else 0 for count in (counts.sets_a, counts.sets_b))
                may_stop = self.time_called or number == hands
                alike[Counts(0, *owed, *sets), may_stop, self.fixed.get(number)] |= totals
        for (counts, may_stop, ruled), totals in alike.items():
            unpacked = self.grid.unpacked(totals)
            boston = "A" if counts.bostons_a else "B" if counts.bostons_b else None
            for last in [ruled] if ruled else self.outcomes:
                before = last.boston == boston and self.grid.first_of(
                    unpacked, self._just_before(last, counts)
                )
                if before:
                    yield from self._ending(before, counts, last, may_stop)

    def _just_before(self, last: Award, counts: Counts) -> Iterator[Pair]:
        """The totals from which this last hand could lead to those written: many, if it raises a side to game."""
        ends, (a, b) = self.rules.ends, (self.points[0] - last.a, self.points[1] - last.b)
        out = ends.backdoor and ends.is_out(self._played((a, b), counts, last), last.set_side)
        if out and ends.game and last.set_side == "B" and self.points[0] == ends.game:
            return ((lower, b) for lower in range(a, -ends.game, -1))
        if out and ends.game and last.set_side == "A" and self.points[1] == ends.game:
            return ((a, lower) for lower in range(b, -ends.game, -1))
        return iter([(a, b)])

    def _played(self, before: Pair, counts: Counts, last: Award) -> list[Award]:
        """Hands that come to the same as the game's, for the rules to judge."""
        sets = [Award(bidder="A", made=False)] * counts.sets_a + [
            Award(bidder="B", made=False)
        ] * counts.sets_b
        return [Award(*before), *sets, last]

    def _ending(self, before: Pair, counts: Counts, last: Award, may_stop: bool) -> Iterator[Side | None]:
        ends, played = self.rules.ends, self._played(before, counts, last)
        played[-1] = ends.with_backdoor(last, played[:-1])
        if (total(played, "A"), total(played, "B")) == self.points and (may_stop or ends.reached(played)):
            outright = ends.outright(played)
            yield outright.winner if outright else None


def _sums(figures: set[int], most: int) -> list[set[int]]:
    """The sums of none of these figures, of one, and so on up to `most` of them."""
    sums = [{0}]
    for _ in range(most):
        sums.append({part + figure for part in sums[-1] for figure in figures})
    return sums
