"""Who ran how many Bostons over one or more levels."""

from collections import Counter
from collections.abc import Iterable

from scoring.standings.ranking import Standing, TeamCard


def count_bostons(rows: Iterable[Standing]) -> Counter[TeamCard]:
    """Round by round, since with carry-over a level's own total repeats those before it."""
    bostons: Counter[TeamCard] = Counter()
    for row in rows:
        bostons[row.team] += sum(score.bostons for score in row.rounds)
    return +bostons
