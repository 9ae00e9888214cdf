"""What the draw page shows and offers, worked out from the stored draw."""

from dataclasses import dataclass
from functools import cached_property

from tournament.base.errors import Refused
from tournament.base.wording import numbered
from tournament.formats.draw import DrawRound, DrawTeam, Line
from tournament.formats.notes import unmet
from tournament.formats.tree import TreeRound
from tournament.models import Level
from tournament.subjects.draws.new_sheets import new_sheets
from tournament.subjects.draws.partnered import is_partnered
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.draws.top_seeds import top_seeds_of
from tournament.subjects.floor.room import Room, read_room


@dataclass(frozen=True)
class Offer:
    """What pressing Draw would do now."""

    rounds: str  # such as "rounds 2, 3 and 4"
    again: bool
    how: str


class DrawPage:
    def __init__(self, level: Level) -> None:
        self.level, self.draw = level, StoredDraw(level)
        self.rounds = self.draw.all_rounds
        self.in_play = level.state == Level.State.PLAYING
        self.seated = self.draw.playing if self.rounds else []
        self.roster = [team for team in self.draw.teams.values() if team.is_playing and level.number == 1]
        if self.roster and not self.rounds:  # describe a draw of them all
            self.draw.seeds = {team.number: self.draw.seeds.get(team.number) for team in self.roster}

    @cached_property
    def now(self) -> DrawRound | None:
        """Of the rounds with a table out, the latest that has begun, or else the first. Failing that, the last."""
        out = [each for each in self.rounds if each.tables_out]
        if begun := [each for each in out if each.begun]:
            return begun[-1]
        if out:
            return out[0]
        return self.rounds[-1] if self.rounds else None

    @cached_property
    def room(self) -> Room | None:
        return read_room(self.level)

    @cached_property
    def new_sheets(self) -> int:
        return new_sheets(self.level).count()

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
            rounds = self.draw.format.rounds_to_draw(self.draw)
        except Refused:
            return None
        words = f"rounds {rounds[0]} to {rounds[-1]}" if len(rounds) > 2 else numbered("round", rounds)
        return Offer(words, again=rounds[0] <= len(self.draw.rounds), how=self.draw.format.how(self.draw))

    @cached_property
    def in_doubt(self) -> list[DrawTeam]:
        """The teams to ask about before a first level is drawn: not checked in, and not yet seen at a table."""
        seen = {team for each in self.draw.begun for team in each.teams}
        return [team for team in self.roster if not team.checked_in and team.number not in seen]

    @cached_property
    def asks_for_top_seeds(self) -> bool:
        return self.level.number == 1 and self.draw.format.takes_top_seeds and not self.draw.begun

    @cached_property
    def top_seeds(self) -> list[int]:
        return top_seeds_of(self.draw) if self.asks_for_top_seeds else []

    @cached_property
    def nobody_checked_in(self) -> bool:
        return not self.rounds and len(self.in_doubt) == len(self.roster) > 0

    @cached_property
    def unseated(self) -> list[DrawTeam]:
        return [team for team in self.roster if self.in_play and team.number not in self.draw.seeds]

    @cached_property
    def unmet(self) -> list[str]:
        return unmet(self.draw)

    @cached_property
    def nearness(self) -> list[str]:
        return self.draw.format.nearness(self.draw)

    @cached_property
    def partnerships(self) -> list[DrawTeam]:
        """The teams that single players have become, best seed first."""
        teams = (self.draw.teams[number] for number in self.draw.seeded())
        return [team for team in teams if team.partner] if is_partnered(self.level) else []

    @cached_property
    def waiting(self) -> list[str]:
        return self.draw.format.waits_for(self.draw) if self.now and self.now.begun else []

    @cached_property
    def changed(self) -> list[Line]:
        """What has to be printed again, in the rounds still to be played."""
        to_play = [each for each in self.rounds if each.tables_out]
        return [line for each in to_play for line in each.lines if line.reprint and not line.has_sheet]

    @cached_property
    def changed_sheets(self) -> int:
        return sum(line.sheet_number is not None for line in self.changed)

    @cached_property
    def pools(self) -> list[list[tuple[int | None, DrawTeam]]]:
        """Each pool's seeds and teams."""
        draw = self.draw
        return [[(draw.seeds[team], draw.teams[team]) for team in pool] for pool in draw.format.groups(draw)]

    @cached_property
    def tree(self) -> list[TreeRound]:
        return self.draw.format.tree(self.draw, with_results=True) if self.rounds else []
