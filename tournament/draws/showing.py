"""What the draw page shows and offers, worked out from the stored draw."""

from dataclasses import dataclass

from tournament.errors import Refused
from tournament.models import Team

from .actions import first_to_draw
from .drawn import Drawn
from .formats import ROUND_BY_ROUND, Format, format_of, planned_rounds
from .pairing.pools import SIZE
from .words import numbered

HOW = {
    Format.RANDOM: "Every round is drawn at once, at random, so each team knows all its tables from the start.",
    Format.POOLS: "The teams play in pools of four, spread evenly by seed. The cut is across all the pools.",
    Format.SWISS: "Each round is drawn when the last is in, and teams with like records meet.",
    Format.ROUND_ROBIN: "Every round is drawn at once, and the teams meet each other in turn.",
    Format.KNOCKOUT: "Winners go on, and each round is drawn when the last is in. The top seeds get any byes.",
}


@dataclass(frozen=True)
class Offer:
    """What pressing Draw would do now."""

    rounds: str  # such as "rounds 2, 3 and 4"
    again: bool
    how: str


def offer(drawn: Drawn) -> Offer | None:
    try:
        first = first_to_draw(drawn)
    except Refused:
        return None
    last = first if drawn.level.format in ROUND_BY_ROUND else planned_rounds(drawn)
    rounds = f"rounds {first} to {last}" if last > first + 1 else numbered("round", range(first, last + 1))
    return Offer(rounds, again=first <= len(drawn.rounds), how=HOW[format_of(drawn)])


def in_doubt(drawn: Drawn) -> list[Team]:
    """The teams to ask about before a first level is drawn: not checked in, and not yet seen at a table."""
    if drawn.level.number != 1:
        return []
    seen = {team for each in drawn.begun for team in each.teams}
    return [t for t in drawn.teams.values() if t.is_playing and not t.checked_in and t.number not in seen]


def pools_of(drawn: Drawn) -> list[list[tuple[int | None, Team]]]:
    """Each pool's seeds and teams, read from who meets whom. None once a swap or a mend has mixed them."""
    if format_of(drawn) != Format.POOLS or len(drawn.rounds) < 2:
        return []
    pool_of = {team: frozenset([team]) for team in drawn.seeds}
    for each in drawn.rounds:
        for table, a, b in each.tables:
            if table is not None:
                joined = pool_of[a] | pool_of[b]
                if len(joined) > SIZE:
                    return []
                pool_of.update(dict.fromkeys(joined, joined))
    pools = [sorted((drawn.seeds[team] or 0, team) for team in pool) for pool in set(pool_of.values())]
    return [[(seed or None, drawn.teams[team]) for seed, team in pool] for pool in sorted(pools) if pool[1:]]
