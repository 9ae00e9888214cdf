"""The best teams of a first level, as the director names them. The others are seeded by lot."""

from collections.abc import Sequence

from tournament.base.errors import Refused
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.stored import StoredDraw


def top_seeds_of(draw: StoredDraw) -> list[int]:
    """The numbers of those that are still playing, best first."""
    return [team for team in draw.seeded() if draw.seeds[team]]


def keep_top_seeds(draw: StoredDraw, named: Sequence[int] | None, by: Actor) -> StoredDraw:
    """Runs inside the change that draws round 1. None keeps those named before, if the format still takes any."""
    before = top_seeds_of(draw)
    teams = list(before if named is None else named) if draw.format.takes_top_seeds else []
    for place, team in enumerate(teams):
        if team not in draw.teams:
            raise Refused(f"The top seeds name #{team}, but no team has that number.")
        if team not in draw.playing:
            raise Refused(f"{draw.teams[team]} is not in this draw, so it cannot be a top seed.")
        if team in teams[:place]:
            raise Refused(f"{draw.teams[team]} is among the top seeds twice.")
    seeds = {team: seed for seed, team in enumerate(teams, 1)}
    if seeds == {team: seed for team, seed in draw.seeds.items() if seed}:
        return draw
    entrants = draw.level.entrants
    entrants.update(seed=None)
    for team, seed in seeds.items():
        entrants.filter(team=draw.teams[team].id).update(seed=seed)
    log(draw.level.event, by, f"Named the top seeds: {draw.named(teams) if teams else 'none'}.")
    return draw.afresh()
