"""Rows that have only points may not show a Boston or a set. The rest of the sheet settles which they were."""

from collections.abc import Iterator, Sequence
from itertools import product

from scoring.hands.results import Award, leader, total
from scoring.rules.endings import Ends
from scoring.sheets.rows import Row
from scoring.sheets.summary import Summary
from scoring.sheets.tally import Tally
from scoring.text.sides import SIDES, Side


def choose_readings(tally: Tally, summary: Summary) -> tuple[list[Award], bool]:
    """A reading of each hand that counts, if there is a choice; and whether another has a different winner.

    The best has the Bostons that are written, ends the game, agrees with the foot of the sheet and has fewest sets.
    """
    rows, ends = tally.counting, tally.rules.ends
    if len(rows) < len(tally.played) or not any(_has_a_choice(row, ends) for row in rows):
        return [], False
    wanted = {
        side: summary.figures.get(f"bostons_{side.lower()}", sum(_usual_boston(row) == side for row in rows))
        for side in SIDES
    }
    may_stop = tally.entry.time_called or len(rows) == tally.rules.hands
    judged = []
    for hands in _candidates(rows, ends, wanted):
        played = [*hands[:-1], ends.with_backdoor(hands[-1], hands[:-1])]
        outright, points = ends.outright(played), (total(played, "A"), total(played, "B"))
        winner = outright.winner if outright else leader(*points) or tally.tiebreak_winner
        misfit = (
            rows[-1].written not in (None, hands[-1].points, played[-1].points),
            sum(abs(sum(hand.boston == side for hand in hands) - wanted[side]) for side in SIDES),
            not (may_stop or ends.reached(played)),
            bool(outright and tally.extra_hand),
            summary.has_totals and summary.points != points,
            summary.winner not in (None, winner),
        )
        judged.append((misfit, winner, hands))
    if not judged:
        return [], False
    least = min(misfit for misfit, _, _ in judged)
    best = [(winner, hands) for misfit, winner, hands in judged if misfit == least]
    return best[0][1], not any(least) and len({winner for winner, _ in best}) > 1


def _has_a_choice(row: Row, ends: Ends) -> bool:
    return len({(each.points, each.boston, ends.sets_lose and each.set_side) for each in row.readings}) > 1


def _usual_boston(row: Row) -> Side | None:
    """Whose Boston it is unless the sheet says otherwise: only a tech could give the same points without one."""
    played = {each.boston for each in row.readings if each.made is not None and each.points == row.written}
    return played.pop() if len(played) == 1 else row.award.boston


def _candidates(rows: Sequence[Row], ends: Ends, wanted: dict[Side, int]) -> Iterator[list[Award]]:
    """For each last hand and each number of sets before it, the readings that come nearest to these Bostons."""
    *earlier, last = rows
    ways = {side: _ways(earlier, side, ends) for side in SIDES}
    for final in last.readings or (last.award,):
        nearest = []
        for side in SIDES:
            lacking = wanted[side] - (final.boston == side)
            ranked = sorted(ways[side].items(), key=lambda way: -abs(way[0][1] - lacking))
            nearest.append(
                [picks for _, picks in sorted({sets: picks for (sets, _), picks in ranked}.items())]
            )
        for of_a, of_b in product(*nearest):
            picks = of_a | of_b
            yield [*(picks[place] for place in range(len(earlier))), final]


def _ways(rows: Sequence[Row], side: Side, ends: Ends) -> dict[tuple[int, int], dict[int, Award]]:
    """Readings of the hands that this side won, none of which ends the game, by its rivals' sets and its Bostons."""
    ways: dict[tuple[int, int], dict[int, Award]] = {(0, 0): {}}
    for place, row in enumerate(rows):
        if (leader(*row.award.points) or "A") != side:
            continue
        readings = [each for each in row.readings if each.points == row.written] or [row.award]
        later: dict[tuple[int, int], dict[int, Award]] = {}
        for ((sets, bostons), picks), hand in product(ways.items(), readings):
            counts = sets + bool(ends.sets_lose and hand.set_side), bostons + bool(hand.boston)
            goes_on = counts[0] < (ends.sets_lose or 1) and not (hand.boston and ends.boston_wins)
            if counts not in later and (goes_on or len(readings) == 1):
                later[counts] = picks | {place: hand}
        ways = later
    return ways
