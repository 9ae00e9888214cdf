"""Who ran how many Bostons over one or more levels."""

from collections import Counter
from collections.abc import Iterable

from scoring.standings.ranking import Standing, TeamCard


def count_bostons(rows: Iterable[Standing]) -> Counter[TeamCard]:
    """Each team's Bostons in these standings. They are counted by round, since carry-over repeats a level's total."""
    bostons: Counter[TeamCard] = Counter()
    for row in rows:
        for entrant in row.team.entrants:
            bostons[entrant] += sum(score.bostons for score in row.rounds)
    return +bostons
