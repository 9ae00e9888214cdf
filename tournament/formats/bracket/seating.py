"""Tables and rounds for the games that a bracket calls for now."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from scoring.standings.records import Result
from tournament.formats.bracket.walk import Series, Walk
from tournament.formats.draw import Line
from tournament.formats.pairing.values import BYE, Table
from tournament.formats.redraw import Redraw, Seating


def seat_what_is_due(walk: Walk, stored: Sequence[Line], homes: Mapping[int, int]) -> Redraw | None:
    """Each round that changes: without the walk's strays, and with the next game of every series that is ready.

    A game's round is the one after the last in which either team sat. So no round is skipped, and none seats a team twice.
    """
    strays = set(walk.strays)
    lines = [line for line in stored if line not in strays] if strays else list(stored)
    due = [series for series in walk.series.values() if series.is_due]
    room = _Room(lines, {team: table for team, table in homes.items() if team not in walk.out})
    new = []
    # A series keeps its table, and then a team that cannot move, before the others choose.
    for series in sorted(due, key=lambda each: (not each.games, not homes.keys() & set(each.teams))):
        before = [walk.latest[team] for team in series.teams]
        number = 1 + max(line.result.round for line in before)
        table = Table(room.take(number, room.wished_by(series, number, before)), *series.teams)
        new.append(Line(0, table, series.slot, None, False, Result(number, *series.teams)))
    for line in room.crowded:
        lines.remove(line)
        new.append(line._replace(table=line.table._replace(number=room.take(line.result.round, []))))
    if not strays and not new:
        return None
    rounds: dict[int, list[Line]] = defaultdict(list)
    for line in (*lines, *new):
        rounds[line.result.round].append(line)
    changed = sorted({line.result.round for line in (*strays, *new)} & rounds.keys())
    return Redraw([_seating(number, rounds[number]) for number in changed], drop_after=max(rounds))


def _seating(number: int, lines: Sequence[Line]) -> Seating:
    return Seating(number, [line.table for line in lines], {line.slot: line.table.pair for line in lines})


class _Room:
    """A table holds one game at a time, and one in each round."""

    def __init__(self, lines: Sequence[Line], homes: Mapping[int, int]) -> None:
        self.homes, self.kept = homes, set(homes.values())
        teams = sum(2 - (line.table.b == BYE) for line in lines if line.result.round == 1)
        self.free = dict.fromkeys(range(1, teams // 2 + 1), 0)  # each with the last round played at it
        self.free |= {line.table.number: line.result.round for line in lines if line.table.number}
        self.highest = max(self.free, default=0)
        # A game that a late team or a file has put in the first round may have been given a table in use.
        self.crowded: list[Line] = []
        playing: set[int | None] = set()
        for line in sorted((line for line in lines if not line.is_in), key=lambda line: line.id):
            if not line.has_sheet or self.free.get(line.table.number or 0) == line.result.round:
                self.free.pop(line.table.number or 0, None)  # not for a dispute over a game long past
            if not line.has_sheet:
                self.crowded += [line] * (line.table.number in playing)
                playing.add(line.table.number)

    def wished_by(self, series: Series, number: int, before: Sequence[Line]) -> list[int]:
        """Its own table, the table of a team that cannot move, and then one that its teams have just played at."""
        own = [game.table.number or 0 for game in series.games[-1:]]
        own += [self.homes[team] for team in series.teams if team in self.homes]
        just_left = {line.table.number or 0 for line in before if line.result.round == number - 1}
        return own + sorted(just_left - self.kept)

    def take(self, number: int, wished: Sequence[int]) -> int:
        table = next((each for each in wished if self.free.get(each, number) < number), None)
        if table is None:
            # The one most lately used, which leaves the others for teams that are rounds behind.
            fit = [(each in self.kept, -last, each) for each, last in self.free.items() if last < number]
            table = min(fit)[-1] if fit else self.highest + 1
        self.highest = max(self.highest, table)
        self.free.pop(table, None)
        return table
