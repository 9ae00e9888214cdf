"""The cheapest way to pair one round, by maximum-weight matching."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from tournament.formats.pairing.values import Pair, Pairs

Cost = Callable[[int, int], int]

EXACT = 72  # up to this many seats, every possible pair is weighed at once
BLOCK = 24  # tables weighed at once in a larger field, since the work grows with the cube of the seats
PATIENCE = 8  # fruitless searches of the whole room before a kind of fault is taken as unavoidable
JITTER = 2**24


def cheapest_pairs(seats: Sequence[int], cost: Cost, lot: Random, *, shuffled: bool = False) -> Pairs:
    """Pair an even number of seats. A large field starts from neighbors in the order given.

    If that order is only `shuffled`, any table will do to trade with, which fixes most faults at far less cost.
    """
    if len(seats) <= EXACT:
        return _match(seats, cost, lot)
    position = {seat: index for index, seat in enumerate(seats)}
    pairs = list(zip(seats[::2], seats[1::2], strict=True))
    if shuffled:
        pairs = _trade_opponents(pairs, cost)
    for first in (0, BLOCK // 2):  # the second pass straddles the seams of the first
        for start in range(first, len(pairs), BLOCK):
            block = pairs[start : start + BLOCK]
            if any(cost(*pair) for pair in block):
                block_seats = sorted((seat for pair in block for seat in pair), key=position.__getitem__)
                pairs[start : start + BLOCK] = _match(block_seats, cost, lot)
    return _trade_opponents(pairs, cost)


def _match(seats: Sequence[int], cost: Cost, lot: Random) -> Pairs:
    """The jitter is too small to outweigh any cost. It makes the lot, not the library, settle ties."""
    import rustworkx

    scale = JITTER * len(seats)
    costs = [
        (i, j, cost(seats[i], seats[j]) * scale + int(lot.random() * JITTER))
        for i, j in combinations(range(len(seats)), 2)
    ]
    ceiling = max((edge[2] for edge in costs), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(seats)
    graph.add_edges_from([(i, j, ceiling - edge_cost) for i, j, edge_cost in costs])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(seats[i], seats[j]) for i, j in sorted(sorted(edge) for edge in matched)]


def _trade_opponents(pairs: Pairs, cost: Cost) -> Pairs:
    """Repairs what the blocks could not, worst first, by trading opponents with any table in the room."""
    costs = [cost(*pair) for pair in pairs]
    fruitless: Counter[int] = Counter()
    for i in sorted(range(len(pairs)), key=lambda index: -costs[index]):
        if not costs[i] or fruitless[costs[i]] >= PATIENCE:
            continue
        if trade := _best_trade(i, pairs, costs, cost):
            j, pairs[i], pairs[j] = trade
            costs[i], costs[j] = cost(*pairs[i]), cost(*pairs[j])
        else:
            fruitless[costs[i]] += 1
    return pairs


def _best_trade(i: int, pairs: Pairs, costs: list[int], cost: Cost) -> tuple[int, Pair, Pair] | None:
    (a, b), best, best_gain = pairs[i], None, 0
    for j, (c, d) in enumerate(pairs):
        if j == i:
            continue
        for first, second in (((a, c), (b, d)), ((a, d), (b, c))):
            left = cost(*first) + cost(*second)
            if not left:
                return j, first, second
            if (gain := costs[i] + costs[j] - left) > best_gain:
                best, best_gain = (j, first, second), gain
    return best
