"""Whether some hands could give a sheet's totals.

Only one side scores on a hand, so each side is worked out alone: in how many hands could it
have reached its points with its Bostons? The two counts must total the hands played.
"""

from collections.abc import Collection
from functools import lru_cache

from scoring.rules.rule_book import Rules


@lru_cache(maxsize=512)
def _sums(figures: tuple[int, ...], hands: int) -> frozenset[int]:
    """Every sum of exactly so many of these figures."""
    if not hands:
        return frozenset({0})
    return frozenset(part + figure for part in _sums(figures, hands - 1) for figure in figures)


def _hand_counts(rules: Rules, points: int, bostons: int, most: int) -> list[int]:
    ordinary = tuple(figure for figure, boston in rules.figures.items() if not boston)
    circled = tuple(figure for figure, boston in rules.figures.items() if boston)
    if bostons < 0:
        return []
    return [
        hands
        for hands in range(bostons, most + 1)
        if any(points - part in _sums(ordinary, hands - bostons) for part in _sums(circled, bostons))
    ]


def hands_can_give(
    rules: Rules, points: tuple[int, int], bostons: tuple[int, int], hands: Collection[int]
) -> bool:
    """Whether any of these numbers of hands gives exactly these points and Bostons."""
    most = max(hands, default=0)
    counts_a = _hand_counts(rules, points[0], bostons[0], most)
    counts_b = _hand_counts(rules, points[1], bostons[1], most)
    return any(a + b in hands for a in counts_a for b in counts_b)
