"""Who stands where in a bracket, worked out from its first round and the sheets that are in."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from tournament.formats.bracket.shape import Box, Source
from tournament.formats.draw import Line
from tournament.formats.pairing.values import BYE, Pair
from tournament.formats.tree import FINALS, WINNERS

# What stands in a seat in place of a team. BYE is nobody, now or later.
TO_COME, IN_DOUBT = -2, -3  # the match that fills it is not over; or a sheet of it is disputed


@dataclass(slots=True)
class Series:
    """One match as it stands: one game, or up to `best_of`."""

    box: Box
    slot: int
    teams: Pair
    games: list[Line] = field(default_factory=list)
    score: Pair = (0, 0)  # a game that both teams forfeit is lost by each, and so counts for each
    winner: int = TO_COME
    loser: int = TO_COME
    is_due: bool = False  # its next game can be seated now
    play_off: "Series | None" = None  # both lost it, and they play for its one place on the losers' side

    @property
    def is_play_off(self) -> bool:
        return self.slot != self.box.slot


class Walk:
    """A stored game that the results do not lead to is left in `strays`."""

    def __init__(
        self, boxes: Sequence[Box], lines: Iterable[Line], *, best_of: int, stages: int, left: Collection[int]
    ) -> None:
        self.boxes, self.best_of, self.stages, self.left = boxes, best_of, stages, left
        self.to_win = best_of // 2 + 1
        self.is_double = boxes[-1].side == FINALS
        self.has_second_final = self.is_double and boxes[-1].column == 2
        self.series: dict[int, Series] = {}  # by slot, once either of its seats is filled
        self.latest: dict[int, Line] = {}  # each team's last game or bye
        self.out: dict[int, Series] = {}  # the match that put each team out
        self.dropped: dict[int, Series] = {}  # the match that each team lost without going out
        self._games: dict[int, list[Line]] = defaultdict(list)
        for line in lines:  # in the order of their rounds
            self._games[line.slot].append(line)
        reached = self.series
        for box in boxes if self._games else ():
            if box.stage == 1 or (
                box.is_played and (box.sources[0].slot in reached or box.sources[1].slot in reached)
            ):
                self._play(box)
        self.strays = [line for games in self._games.values() for line in games]

    def at(self, box: Box) -> Series:
        return self.series.get(box.slot) or Series(box, box.slot, (TO_COME, TO_COME))

    def _play(self, box: Box) -> None:
        teams = self._teams(box)
        if teams == (TO_COME, TO_COME):
            return
        series = self._settle(Series(box, box.slot, teams), box.stage)
        if series.winner < BYE or not series.games:
            return
        losers = self._losers(series)
        for team in losers:
            (self.dropped if self._may_lose(series, team) else self.out)[team] = series
        if len(losers) == 2 and self.is_double and box.side == WINNERS:
            series.play_off = self._settle(
                Series(box, len(self.boxes) + box.slot, series.teams), box.stage + 1
            )
            series.loser = series.play_off.winner
            self.out |= dict.fromkeys(self._losers(series.play_off), series.play_off)

    def _losers(self, series: Series) -> list[int]:
        (a, b), (for_a, for_b) = series.teams, series.score
        return [a] * (for_b >= self.to_win) + [b] * (for_a >= self.to_win)

    def _may_lose(self, series: Series, team: int) -> bool:
        if series.box.side == FINALS:
            return self.has_second_final and series.box.column == 1 and team == series.teams[0]
        return self.is_double and series.box.side == WINNERS

    def _teams(self, box: Box) -> Pair:
        games = self._games.get(box.slot)
        if box.stage == 1:
            return games[0].table.pair if games and games[0].result.round == 1 else (BYE, BYE)
        a, b = self._from(box.sources[0]), self._from(box.sources[1])
        if box.side == FINALS and box.column == 2 and a >= BYE and (a in self.out or BYE in (a, b)):
            return BYE, BYE  # the first final has decided it
        if games and IN_DOUBT in (a, b) and {a, b} - {IN_DOUBT} <= set(games[0].table.pair):
            return games[0].table.pair  # it was seated before the dispute, and stands until that is settled
        return a, b

    def _from(self, source: Source) -> int:
        series = self.series.get(source.slot)
        return TO_COME if series is None else series.loser if source.loser else series.winner

    def _settle(self, series: Series, stage: int) -> Series:
        self.series[series.slot] = series
        a, b = series.teams
        if stage > self.stages:
            return series
        if a < BYE or b < BYE:
            series.winner = series.loser = IN_DOUBT if IN_DOUBT in (a, b) else TO_COME
            return series
        self._take_games(series)
        won_a, won_b = series.score[0] >= self.to_win, series.score[1] >= self.to_win
        if BYE in (a, b):
            series.winner, series.loser = max(a, b), BYE
        elif any(game.result.disputed for game in series.games):
            series.winner = series.loser = IN_DOUBT
        elif won_a or won_b:
            series.winner, series.loser = (BYE, BYE) if won_a and won_b else (a, b) if won_a else (b, a)
        elif not series.games or series.games[-1].is_in:
            if a in self.left or b in self.left:
                series.winner, series.loser = self._stayed_longer(a, b), BYE
            else:
                series.is_due = True
        return series

    def _take_games(self, series: Series) -> None:
        """The stored games of these two teams, as far as the one that decides it."""
        a, b = series.teams
        stored, for_a, for_b = self._games.get(series.slot), 0, 0
        while stored and stored[0].table.pair in ((a, b), (b, a)) and max(for_a, for_b) < self.to_win:
            game = stored.pop(0)
            series.games.append(game)
            self.latest[a] = self.latest[b] = game
            if game.result.is_in:
                winner = game.winner
                for_a, for_b = for_a + (winner != b), for_b + (winner != a)
        series.score = for_a, for_b

    def _stayed_longer(self, a: int, b: int) -> int:
        """Who goes on without playing. If both have left, one may have gone on and played before it did."""
        if here := [team for team in (a, b) if team not in self.left]:
            return here[0]
        later = (game for games in self._games.values() for game in games)
        return next((team for game in later for team in game.table.pair if team in (a, b)), BYE)
