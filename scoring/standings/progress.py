"""How a tournament moves from one level to the next."""

from collections.abc import Sequence

from scoring.rules.rule_book import Rules

FINAL_FOUR = 4


def can_be_played(size: int | None, teams_left: int) -> bool:
    """Whether a level has enough teams: four, or its own size if a smaller final was planned."""
    return teams_left >= min(FINAL_FOUR, size or FINAL_FOUR)


def next_level(
    later_sizes: Sequence[int | None], teams_left: int, rules: Rules, places_each: Sequence[int] = ()
) -> int | None:
    """Which of the later levels is played next, by its index, or None when the title is decided now.

    A size of None is a level that every team plays. `places_each` has a 2 for a level that pairs up single players.
    """
    if rules.training:
        return None
    for index, size in enumerate(later_sizes):
        is_middle = index < len(later_sizes) - 1
        each = places_each[index] if places_each else 1
        cuts_nobody = size is not None and size * each >= teams_left
        if can_be_played(size, teams_left // each) and not (is_middle and cuts_nobody and rules.skip_levels):
            return index
    return None


def championship_due(rules: Rules, *, forfeit: bool) -> bool:
    """Whether a championship round follows the final four. A forfeit brings one, as its points were not played for."""
    return not rules.training and (rules.final == "championship" or forfeit)
