"""Playing a bracket on plain values, one sheet at a time."""

from itertools import count

from scoring.standings.ranking import TeamCard
from scoring.standings.records import Result
from tests.formats.playing import planned
from tournament.formats import format_of
from tournament.formats.draw import DrawRound, Line
from tournament.formats.pairing.values import BYE


class Room:
    def __init__(self, key, teams, rounds=None, stays=(), **house_rules):
        self.draw = draw = planned(key, teams, rounds, **house_rules)
        draw.teams = {n: team._replace(stays=n in stays) for n, team in draw.teams.items()}
        draw.cards, draw.unplaced = [TeamCard(n, n, f"Team {n}") for n in draw.teams], {}
        self.format, self.ids, self.stored = format_of(draw), count(1), {}
        self.store(self.format.seat(draw, range(1, 2)))
        self.follow()

    @property
    def games(self):
        return [line for each in self.draw.rounds for line in each.lines if line.table.number]

    def game_of(self, team):
        return next(line for line in self.draw.in_play if team in line.table.pair)

    def store(self, redraw):
        for seating in redraw.seatings:
            had = {line.table: line for line in self.stored.get(seating.round, ())}
            slot_of = {pair: slot for slot, pair in seating.slots.items()}
            self.stored[seating.round] = [
                had.get(table) or self._line(seating.round, table, slot_of[table.pair])
                for table in seating.tables
            ]
        self.stored = {n: lines for n, lines in self.stored.items() if n <= (redraw.drop_after or n)}
        self.draw.all_rounds = [DrawRound(n, n, lines=lines) for n, lines in sorted(self.stored.items())]
        self.draw.rounds_drawn = len(self.stored)

    def _line(self, number, table, slot):
        result = Result(number, table.a, None if table.b == BYE else table.b)
        return Line(next(self.ids), table, slot, None, False, result)

    def follow(self):
        if redraw := self.format.follow_results(self.draw):
            self.store(redraw)

    def enter(self, game, **result):
        lines = self.stored[game.result.round]
        at = [line.id for line in lines].index(game.id)
        lines[at] = game._replace(result=Result(*game.result[:3], **result))
        self.follow()

    def win(self, team, game=None):
        game = game or self.game_of(team)
        self.enter(game, winner="AB"[game.table.pair.index(team)], points_a=17, points_b=19)

    def withdraw(self, team):
        self.draw.teams[team] = self.draw.teams[team]._replace(left="withdrawn")
        self.draw.unplaced[team] = "withdrawn"
        for game in [line for line in self.draw.in_play if team in line.table.pair]:
            side = game.table.pair.index(team)
            self.enter(game, forfeit="AB"[side], winner="BA"[side])
        self.follow()

    def play_out(self, winner=min):
        while self.draw.in_play:
            self.win(winner(self.draw.in_play[0].table.pair))
        return self

    def places(self):
        return {row.team.number: row.place for row in self.format.rank(self.draw)}

    def tree(self, with_results=True):
        return self.format.tree(self.draw, with_results=with_results)
