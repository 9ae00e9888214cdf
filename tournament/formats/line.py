"""The line of teams that wait for a table, worked out afresh from the games and from who came or went.

Nothing here is stored but the director's `LineMove`s, so no correction, undo or restore can leave the line wrong.
"""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from tournament.base import limits
from tournament.formats.draw import Draw, Line
from tournament.formats.pairing.values import Table


class Game(NamedTuple):
    """A game to seat."""

    round: int
    table: Table
    held: bool  # team A has the table by winning its last game


def most_wins(draw: Draw) -> int | None:
    """The wins running after which a team gives up its table."""
    return int(draw.rules["max_run"] or 0) or None


def runs_of(wins: Iterable[bool], most: int | None) -> list[int]:
    """The wins running after each of a team's games. A run that has reached `most` is over."""
    runs = [0]
    for won in wins:
        runs.append((runs[-1] if runs[-1] != most else 0) + 1 if won else 0)
    return runs[1:]


class LineUp:
    """Who plays, who keeps a table and who waits. The games in `without`, by id, are taken as never seated."""

    def __init__(self, draw: Draw, without: Collection[int] = ()) -> None:
        self.draw = draw
        self.last_round = draw.rounds_asked or limits.ROUNDS
        self.of_team: dict[int, list[Line]] = {}
        self.of_table: dict[int, list[Line]] = {}
        for each in draw.rounds:
            for game in each.lines:
                if game.table.number and game.id not in without:
                    self.of_table.setdefault(game.table.number, []).append(game)
                    for team in game.table.pair:
                        self.of_team.setdefault(team, []).append(game)
        self._moves = {move.team: (order, move) for order, move in enumerate(draw.line_moves)}
        self.away = [team for team in draw.playing if team in self._moves and self._moves[team][1].out]
        self.present = sorted(set(draw.playing).difference(self.away))
        self.most = most_wins(draw)
        self.tables = int(draw.rules["tables"] or 0) or max(1, (len(self.present) - 1) // 2)

    def run(self, team: int) -> int:
        """Its wins running, up to its last sheet."""
        wins = (game.winner == team for game in self.of_team.get(team, ()) if game.is_in)
        return [0, *runs_of(wins, self.most)][-1]

    def run_at_table(self, team: int) -> int:
        """The run that it is defending: none once a run is over."""
        run = self.run(team)
        return 0 if run == self.most else run

    def run_words(self, team: int) -> str:
        """Such as "#4 has won 3 in a row". Empty with no run."""
        run = self.run_at_table(team)
        return f"#{team} has won {run}{' in a row' * (run > 1)}" if run else ""

    @cached_property
    def holders(self) -> dict[int, int]:
        """By table: the winners who keep it, and have no opponents yet."""
        return {table: team for team, table in self._winners.items() if table <= self.tables}

    @cached_property
    def waiting(self) -> list[int]:
        """First in line first."""
        return sorted(self._free.difference(self.holders.values()), key=self._turn)

    def games_to_seat(self) -> list[Game]:
        """Tables take teams from the line in the order in which their sheets came in."""
        line, games, alone = list(self.waiting), [], []
        empty = [n for n in range(1, self.tables + 1) if n not in self.holders and self._is_free(n)]
        empty.sort(key=lambda table: -self._freed(table))  # a table that stands idle is the last to be filled
        to_fill = [*self.holders, *empty[: max(0, len(line) - len(self.holders)) // 2]]
        homes = self._homes(to_fill)
        for table in sorted(to_fill, key=lambda table: (self._freed(table), table)):
            seated = [self.holders[table]] if table in self.holders else []
            called = (team for team in line if homes.get(team, table) == table)
            taken = [team for _, team in zip(range(2 - len(seated)), called, strict=False)]
            if len(seated + taken) == 2:
                games.append(self._game(table, *seated, *taken))
                for team in taken:
                    line.remove(team)
            elif seated:
                alone.append(table)
        # With nobody in line, two winners play each other and do not both sit idle.
        alone.sort(key=lambda table: not self.draw.teams[self.holders[table]].stays)
        for table, other in zip(alone[: len(alone) // 2], reversed(alone), strict=False):
            games.append(self._game(table, self.holders[table], self.holders[other]))
        return games

    def overturned(self, held: Collection[int]) -> set[int]:
        """The games, by id, that a corrected winner unseats. `held` has those in which team A kept the table.

        The true winners get their table back, unless they or it have played since.
        """
        void = set()
        for *_, before, game in (games for games in self.of_table.values() if len(games) > 1):
            winner = before.winner
            if game.id not in held or game.has_sheet or not before.is_in or winner in game.table.pair:
                continue
            if winner is None:
                void.add(game.id)
                continue
            since = [each for each in self.of_team[winner] if each.result.round > before.result.round]
            if (
                any(each.has_sheet for each in since)
                or winner not in self.present
                or self._rejoined(winner, before)
            ):
                continue
            void |= {game.id, *(each.id for each in since if self.run_at_table(winner))}
        return void

    @cached_property
    def _free(self) -> set[int]:
        return {team for team in self.present if self._can_go_on(self.of_team.get(team))}

    @cached_property
    def _winners(self) -> dict[int, int]:
        """The table of each team that has earned the next game there, be it open or not."""
        return {
            team: table
            for table, (*_, game) in self.of_table.items()
            if (team := game.winner) in self._free
            and team is not None
            and self.of_team[team][-1] is game
            and self.run_at_table(team)
            and not self._rejoined(team, game)
        }

    def _can_go_on(self, games: list[Line] | None) -> bool:
        return not games or (games[-1].is_in and games[-1].result.round < self.last_round)

    def _is_free(self, table: int) -> bool:
        return self._can_go_on(self.of_table.get(table))

    def _freed(self, table: int) -> int:
        return self.draw.came_in[self.of_table[table][-1].id] if table in self.of_table else 0

    def _rejoined(self, team: int, game: Line) -> bool:
        """Whether it has joined the line anew since that game's sheet came in."""
        return team in self._moves and self._moves[team][1].after >= self.draw.came_in[game.id]

    def _turn(self, team: int) -> tuple[float, ...]:
        """When it joined the line: after how many sheets, and then in what order."""
        game = self.of_team[team][-1] if team in self.of_team else None
        if team in self._winners:  # its table was closed
            return -1, self._winners[team]
        if game and not self._rejoined(team, game):
            return self.draw.came_in[game.id], 0, team == game.winner, team == game.table.b
        if team in self._moves:
            order, move = self._moves[team]
            return (-2, -order) if move.first else (move.after, 1, order)
        return 0, 0, self.draw.seeds[team] or 0, self.draw.lot(f"line {team}").random()

    def _homes(self, to_fill: list[int]) -> dict[int, int]:
        """A team that cannot move waits for the table at which it last sat, while that one is in use."""
        in_use = {*to_fill, *(n for n, games in self.of_table.items() if not games[-1].is_in)}
        last = {
            team: self.of_team[team][-1].table.number for team in self.draw.wishes.stays & {*self.of_team}
        }
        return {team: n for team, n in last.items() if n and n in in_use and n <= self.tables}

    def _game(self, table: int, a: int, b: int) -> Game:
        """Its round is the first after all that its teams and its table have played."""
        before = (self.of_table.get(table), self.of_team.get(a), self.of_team.get(b))
        number = 1 + max((games[-1].result.round for games in before if games), default=0)
        return Game(number, Table(table, a, b), table in self.holders)
