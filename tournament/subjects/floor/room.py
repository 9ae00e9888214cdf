"""The room at this moment, where each table goes at its own pace: who plays where, and who waits."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tournament.base.wording import ordinal, partnership_name
from tournament.formats.draw import DrawTeam
from tournament.formats.line import LineUp
from tournament.models import Level, Match, sides_in
from tournament.subjects.draws.stored import StoredDraw


class TableNow(NamedTuple):
    number: int
    teams: list[DrawTeam]  # one alone: winners who keep the table, with nobody in line
    stake: str  # what the game is played for, or the run that is at stake in it
    sheet: int | None = None
    disputed: bool = False


@dataclass(frozen=True)
class Room:
    level: Level
    tables: list[TableNow]
    played: int  # the sheets that are in
    has_line: bool = False
    waiting: list[DrawTeam] = field(default_factory=list)  # first in line first
    away: list[DrawTeam] = field(default_factory=list)  # stepped out of the line
    open_tables: int = 0

    @property
    def games(self) -> list[TableNow]:
        return [table for table in self.tables if table.sheet]

    def stake_at(self, sheet: int | None) -> str:
        return next((table.stake for table in self.games if table.sheet == sheet), "")

    def turn_of(self, team: int) -> tuple[str, str] | None:
        """What to tell a team that has no game: a heading, and a sentence."""
        waiting = [each.number for each in self.waiting]
        if team in waiting:
            ahead = waiting.index(team)
            if not ahead:
                return "You are next in line", "Stay close. Your table will show here."
            return f"You are {ordinal(ahead + 1)} in line", f"You follow {self.waiting[ahead - 1]}."
        if any(each.number == team for each in self.away):
            return "You have stepped out", "Your wins stand. Tell the desk when you want to play again."
        for table in self.tables:
            if not table.sheet and table.teams[0].number == team:
                return f"Stay at table {table.number}", "The next team in line sits down with you."
        return None


def read_room(level: Level | None) -> Room | None:
    """None unless the level is in play, drawn, and seated table by table. It holds no points."""
    if level is None or level.state != Level.State.PLAYING:
        return None
    draw = StoredDraw(level)
    if not (draw.format.table_by_table and draw.rounds_drawn):
        return None
    stakes, teams = draw.format.stakes(draw), draw.teams
    played = sum(result.is_in for result in draw.results if result.b is not None)
    tables = [
        TableNow(
            line.table.number or 0,
            [teams[team] for team in line.table.pair],
            stakes.get(line.id, ""),
            line.sheet_number,
            line.result.disputed,
        )
        for line in draw.in_play
    ]
    if not draw.format.has_line:
        return Room(level, tables, played)
    line_up = LineUp(draw)
    tables += [
        TableNow(table, [teams[team]], line_up.run_words(team)) for table, team in line_up.holders.items()
    ]
    waiting, away = ([teams[team] for team in each] for each in (line_up.waiting, line_up.away))
    return Room(level, sorted(tables), played, True, waiting, away, line_up.tables)


def newest_game(level: Level) -> int:
    """A mark for `seated_since`."""
    return Match.objects.of_level(level).order_by("-pk").values_list("pk", flat=True).first() or 0


def seated_since(level: Level, mark: int) -> list[str]:
    """What to call out to the room, such as "Next at table 2: #4 Aces against #7 Kings." """
    # By plain values: this follows every save, and models of the teams would take a fifth of its time.
    names = [f"{each}__{part}" for each in sides_in(level.event) for part in ("number", "name")]
    seated = Match.objects.of_level(level).at_tables().filter(pk__gt=mark, sheet=None).order_by("table")
    called = []
    for table, *row in seated.values_list("table", *names):
        each = [
            f"#{number} {name}" if number else "" for number, name in zip(row[::2], row[1::2], strict=True)
        ]
        called.append(
            f"Next at table {table}: {partnership_name(each[::2])} against {partnership_name(each[1::2])}."
        )
    return called
