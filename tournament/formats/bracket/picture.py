"""A bracket as a tree to draw."""

from dataclasses import replace
from itertools import groupby

from tournament.base.wording import after_number
from tournament.formats.bracket.shape import Box, Source
from tournament.formats.bracket.walk import TO_COME, Series, Walk
from tournament.formats.bracket.words import match_name, match_numbers
from tournament.formats.draw import Draw, Line
from tournament.formats.pairing.values import BYE
from tournament.formats.tree import (
    FINALS,
    ROUND_NAMES,
    SIDE_NAMES,
    Feed,
    TreeGame,
    TreeMatch,
    TreeRound,
    TreeTeam,
    points_of,
)


class Picture:
    """Without results it has no points. It marks who won, as the seating shows that; but not who won the last match."""

    def __init__(self, draw: Draw, walk: Walk, *, with_results: bool) -> None:
        self.draw, self.walk, self.with_results = draw, walk, with_results
        boxes = [box for box in walk.boxes if box.stage <= walk.stages]
        columns = [list(column) for _, column in groupby(boxes, key=lambda box: (box.side, box.column))]
        self.columns = [each for each in columns if each[0].stage == 1 or any(box.is_played for box in each)]
        self.column_of = {box.slot: number for number, each in enumerate(self.columns, 1) for box in each}
        played = sorted((box for box in boxes if box.is_played), key=lambda box: box.stage)
        self.numbers = match_numbers(played if walk.is_double else ())
        self.goes_to = {source: box for box in played for source in box.sources}

    def rounds(self) -> list[TreeRound]:
        return [
            TreeRound(
                number,
                self._name(column, sum(each[0].side == column[0].side for each in self.columns[:number])),
                [self._match(box) for box in column],
                column[0].side,
                self.walk.best_of,
            )
            for number, column in enumerate(self.columns, 1)
        ]

    def _name(self, column: list[Box], on_its_side: int) -> str:
        name = match_name(self.walk, column[0])
        if not self.walk.is_double:
            return ROUND_NAMES.get(len(column), name)
        return name.replace("side", f"round {on_its_side}") if name in SIDE_NAMES.values() else name

    def _match(self, box: Box) -> TreeMatch:
        if not box.is_played and box.stage > 1:
            return TreeMatch(box.row, unused=True)
        series = self.walk.at(box)
        if self._is_secret(series):
            series = self._before_its_end(series)
        a, b = (self._team(series, side) for side in (0, 1))
        feeds: list[Feed | None] = [self._feed(source) for source in box.sources] or [None, None]
        is_bye = bool(a or b) if BYE in series.teams else not box.is_played
        if is_bye and b:
            a, b, feeds = b, a, feeds[::-1]
        latest = next(reversed((series.play_off or series).games or series.games), None)
        drops_to = self.goes_to.get(Source(box.slot, loser=True))
        return TreeMatch(
            box.row,
            latest.table.number if latest else None,
            a,
            b,
            forfeit=bool(series.games and series.games[-1].result.forfeit) and series.winner >= BYE,
            is_bye=is_bye,
            number=self.numbers.get(box.slot),
            feeds=(feeds[0], feeds[1]),
            loser_to=self.numbers.get(drops_to.slot) if drops_to and box.side != FINALS else None,
            games=tuple(self._game(series, game) for game in series.games if self._is_series(series)),
            in_play=bool(latest and not latest.is_in),
            note=self._note(series),
        )

    def _is_series(self, series: Series) -> bool:
        return self.walk.best_of > 1 and series.box.is_played

    def _is_secret(self, series: Series) -> bool:
        """Whether it is decided, and would name the champion before the level is posted."""
        if self.with_results or series.winner < BYE:
            return False
        last = self.walk.at(self.walk.boxes[-1])
        return series is last or (series.box.side == FINALS and last.teams == (BYE, BYE))

    def _before_its_end(self, series: Series) -> Series:
        if series.teams == (BYE, BYE):
            return Series(series.box, series.slot, (TO_COME, TO_COME))
        games = series.games[:-1]
        a, b = series.teams
        score = sum(game.winner != b for game in games), sum(game.winner != a for game in games)
        return replace(series, games=games, score=score, winner=TO_COME, loser=TO_COME)

    def _team(self, series: Series, side: int) -> TreeTeam | None:
        team = series.teams[side]
        if team <= BYE:
            return None
        single = series.games[0] if series.games and not self._is_series(series) else None
        return TreeTeam(
            team,
            after_number(self.draw.teams[team]),
            self.draw.seeds.get(team),
            points_of(single, self.with_results).get(team) if single else None,
            team == series.winner,
            series.score[side] if self._is_series(series) and any(series.score) else None,
        )

    def _game(self, series: Series, game: Line) -> TreeGame:
        points, (a, b) = points_of(game, self.with_results), series.teams
        return TreeGame(
            game.result.round,
            game.winner,
            (points[a], points[b]) if points else None,
            bool(game.result.forfeit),
        )

    def _feed(self, source: Source) -> Feed:
        number = self.numbers.get(source.slot)
        label = f"{'Loser' if source.loser else 'Winner'} of match {number}" if number else ""
        return Feed(self.column_of[source.slot], self.walk.boxes[source.slot].row, source.loser, label)

    def _note(self, series: Series) -> str:
        if series.play_off:
            return "Both forfeited: play-off"
        if series.box.side == FINALS and series.box.column == 2 and min(series.teams) <= BYE:
            return "Not needed" if series.teams == (BYE, BYE) else "If needed"
        if series.winner < BYE:
            in_play = self._is_series(series) and series.games and not series.games[-1].is_in
            return f"Game {len(series.games)} of {self.walk.best_of}" if in_play else ""
        gone = [team for team in series.teams if team in self.walk.left and team != series.winner]
        return f"#{gone[0]} left" if gone and series.loser == BYE else ""
