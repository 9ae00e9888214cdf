"""What the draw page shows and offers, worked out from the stored draw."""

from dataclasses import dataclass
from functools import cached_property

from tournament.base.errors import Refused
from tournament.base.wording import numbered
from tournament.formats.pairing.pools import SIZE
from tournament.models import Level, Team
from tournament.subjects.draws.actions import first_to_draw
from tournament.subjects.draws.drawn import Drawn, DrawnRound, Line
from tournament.subjects.draws.formats import ROUND_BY_ROUND, Format, format_of, planned_rounds
from tournament.subjects.draws.words import unmet, waiting_for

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


class DrawPage:
    def __init__(self, level: Level) -> None:
        self.level, self.drawn = level, Drawn(level)
        self.rounds = self.drawn.all_rounds
        self.in_play = level.state == Level.State.PLAYING
        self.seated = self.drawn.playing if self.rounds else []
        self.roster = [team for team in self.drawn.teams.values() if team.is_playing and level.number == 1]
        if self.roster and not self.rounds:
            self.drawn.seeds = {team.number: None for team in self.roster}  # describe a draw of them all

    @cached_property
    def now(self) -> DrawnRound | None:
        """Of the rounds with a table out, the latest that has begun, or else the first. Failing that, the last."""
        out = [each for each in self.rounds if each.tables_out]
        if begun := [each for each in out if each.begun]:
            return begun[-1]
        if out:
            return out[0]
        return self.rounds[-1] if self.rounds else None

    @cached_property
    def tied_level(self) -> Level | None:
        """The level before, while a tie across its cut leaves this one's teams unsure."""
        before = self.level.before() if self.level.number != 1 else None
        return before if before and before.stale else None

    @cached_property
    def offer(self) -> Offer | None:
        if not self.in_play or self.tied_level:
            return None
        try:
            first = first_to_draw(self.drawn)
        except Refused:
            return None
        last = first if self.level.format in ROUND_BY_ROUND else planned_rounds(self.drawn)
        rounds = (
            f"rounds {first} to {last}" if last > first + 1 else numbered("round", range(first, last + 1))
        )
        return Offer(rounds, again=first <= len(self.drawn.rounds), how=HOW[format_of(self.drawn)])

    @cached_property
    def in_doubt(self) -> list[Team]:
        """The teams to ask about before a first level is drawn: not checked in, and not yet seen at a table."""
        seen = {team for each in self.drawn.begun for team in each.teams}
        return [team for team in self.roster if not team.checked_in and team.number not in seen]

    @cached_property
    def nobody_checked_in(self) -> bool:
        return not self.rounds and len(self.in_doubt) == len(self.roster) > 0

    @cached_property
    def unseated(self) -> list[Team]:
        return [team for team in self.roster if self.in_play and team.number not in self.drawn.seeds]

    @cached_property
    def unmet(self) -> list[str]:
        return unmet(self.drawn)

    @cached_property
    def waiting(self) -> list[str]:
        more = self.level.format in ROUND_BY_ROUND and len(self.drawn.rounds) < planned_rounds(self.drawn)
        return waiting_for(self.drawn) if more and self.now and self.now.begun else []

    @cached_property
    def changed(self) -> list[Line]:
        """What has to be printed again, in the rounds still to be played."""
        to_play = [each for each in self.rounds if each.tables_out]
        return [line for each in to_play for line in each.lines if line.reprint and not line.has_sheet]

    @cached_property
    def changed_sheets(self) -> int:
        return sum(line.sheet_number is not None for line in self.changed)

    @cached_property
    def pools(self) -> list[list[tuple[int | None, Team]]]:
        """Each pool's seeds and teams, read from who meets whom. None once a swap or a mend has mixed them."""
        drawn = self.drawn
        if format_of(drawn) != Format.POOLS or len(drawn.rounds) < 2:
            return []
        pool_of = {team: frozenset([team]) for team in drawn.seeds}
        for a, b in (table.pair for each in drawn.rounds for table in each.tables if table.number):
            joined = pool_of[a] | pool_of[b]
            if len(joined) > SIZE:
                return []
            pool_of.update(dict.fromkeys(joined, joined))
        pools = [sorted((drawn.seeds[team] or 0, team) for team in pool) for pool in set(pool_of.values())]
        return [
            [(seed or None, drawn.teams[team]) for seed, team in pool] for pool in sorted(pools) if pool[1:]
        ]
