"""A round robin: everyone meets everyone."""

from collections.abc import Container
from itertools import combinations

from tournament.base.errors import Refused
from tournament.base.wording import numbered
from tournament.formats.at_random import AtRandom
from tournament.formats.draw import Draw, DrawRound
from tournament.formats.pairing.circle import rounds_needed
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.seating import give_tables
from tournament.formats.pairing.values import BYE, Pair, meeting, meetings, only_teams
from tournament.formats.redraw import Redraw, Seating


class RoundRobin(AtRandom):
    """A random draw that is long enough for all to meet, and that keeps its pairs once it has begun."""

    key = "round_robin"
    label = "Round robin"
    pitch = "The teams meet each other in turn."
    summary = "Every round is drawn at once, and the teams meet each other in turn."
    runs_its_course = True

    def redraw_from(self, draw: Draw, unbegun: list[DrawRound]) -> int:
        if draw.begun:
            raise Refused(
                "This round robin has begun, and its other rounds hold just the games still to be played."
            )
        return super().redraw_from(draw, unbegun)

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        if not draw.begun and len(draw.playing) > 1:
            # Before play, one team more or fewer can change the number of rounds that it takes for all to meet.
            planned = self.rounds_for(draw)
            if planned == len(draw.rounds):
                return super().reseat(draw, draw.playing)
            return self.seat(draw, range(1, planned + 1), keep_tables=True)
        if late:
            return super().reseat(draw, late)
        return Redraw([self._with_byes(draw, each) for each in draw.to_come])

    def _with_byes(self, draw: Draw, to_come: DrawRound) -> Seating:
        """The waiting opponents meet each other anyway, so each gets a bye and nobody moves."""
        pairs = [pair for pair in only_teams(draw.playing, to_come.pairs) if pair != (BYE, BYE)]
        return Seating(to_come.number, give_tables(pairs, {}, to_come.tables))

    def remarks(self, draw: Draw) -> list[str]:
        """Who will not meet, if it has too few rounds."""
        needed, rounds = rounds_needed(len(draw.playing)), len(draw.rounds)
        if not rounds or rounds >= needed:
            return []
        met = meetings(each.pairs for each in draw.rounds)
        apart = [pair for pair in combinations(draw.playing, 2) if meeting(*pair) not in met]
        if not apart:
            return []
        short = (
            f"It takes {needed} rounds for all {len(draw.playing)} teams to meet, and this round robin has "
            f"{rounds}.{' To play them all, change its rounds to “all” in the setup.' if draw.rounds_asked else ''}"
        )
        if len(apart) <= len(draw.playing):
            return [short, *(f"{draw.named(pair)} will not meet." for pair in apart)]
        return [short, *(_opponents(draw, team, met) for team in draw.playing)]

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        return ("club",)


def _opponents(draw: Draw, team: int, met: Container[Pair]) -> str:
    """By whichever list is the shorter."""
    others = [other for other in draw.playing if other != team]
    meets = [other for other in others if meeting(team, other) in met]
    misses = sorted(set(others) - set(meets))
    if not misses:
        return f"{draw.teams[team]} meets every team."
    if meets and len(meets) < len(misses):
        return f"{draw.teams[team]} will meet only {numbered('team', meets)}."
    return f"{draw.teams[team]} will not meet {numbered('team', misses)}."
