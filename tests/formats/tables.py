"""A level played on plain values, while teams come and go."""

from scoring.standings.ranking import TeamCard
from scoring.standings.records import Result
from tests.formats.playing import planned
from tournament.formats import format_of
from tournament.formats.draw import DrawRound, DrawTeam, Line
from tournament.formats.pairing.values import BYE


class Room:
    def __init__(self, key, teams, rounds=None, *, seed=1, stays=(), clubs=None):
        self.draw = draw = planned(key, teams, rounds)
        draw.seed, draw.is_last, draw.all_rounds = seed, False, []
        draw.seeds = dict.fromkeys(draw.seeds)
        for number, team in draw.teams.items():
            draw.teams[number] = team._replace(stays=number in stays, club=(clubs or {}).get(number, ""))
        self.format = format_of(draw)
        self.store(self.format.seat(draw, self.format.rounds_to_draw(draw)))

    def store(self, redraw):
        rounds = {each.number: each for each in self.draw.all_rounds}
        for seating in redraw.seatings:
            slot_of = {pair: slot for slot, pair in seating.slots.items()}
            rounds[seating.round] = stored = DrawRound(seating.round, seating.round)
            for table in sorted(seating.tables, key=lambda table: table.number or 9999):
                result = Result(seating.round, table.a, None if table.b == BYE else table.b)
                stored.lines.append(Line(0, table, slot_of.get(table.pair, 0), None, False, result))
        self.draw.all_rounds = [rounds[n] for n in sorted(rounds) if n <= (redraw.drop_after or n)]
        self.draw.rounds_drawn = len(self.draw.all_rounds)

    def play(self, winner=lambda table: "A"):
        """Plays the next round. `winner` gives a table's winning side, or "" if both forfeit."""
        played = self.draw.to_come[0]
        played.begun = played.closed = True
        for place, line in enumerate(played.lines):
            if line.table.number:
                side = winner(line.table)
                result = line.result._replace(winner=side, forfeit="" if side else "both")
                played.lines[place] = line._replace(result=result)
        if redraw := self.format.follow_results(self.draw):
            self.store(redraw)
        return played

    def leave(self, *teams):
        for team in teams:
            self.draw.teams[team] = self.draw.teams[team]._replace(left="withdrawn")
            self._reseat([])

    def arrive(self, team, **marks):
        self.draw.teams[team], self.draw.seeds[team] = DrawTeam(team, team, "", **marks), None
        self._reseat([team])

    def _reseat(self, late):
        for stale in ("playing", "wishes"):
            vars(self.draw).pop(stale, None)
        if self.draw.to_come:
            self.store(self.format.reseat(self.draw, late))

    def seats(self, number):
        """(table, team A, team B), with None for a bye's table and its opponent."""
        return [(t.number, t.a, None if t.b == BYE else t.b) for t in self.draw.round(number).tables]

    def standings(self):
        self.draw.cards = [TeamCard(number, number, "", (), "") for number in self.draw.teams]
        self.draw.unplaced = {number: team.left for number, team in self.draw.teams.items() if team.left}
        return self.format.rank(self.draw)


def play_with_mishaps(room, rng):
    """To its end, with forfeits, withdrawals and late teams. Yields each round once it is played."""
    draw = room.draw
    while draw.to_come:
        if rng.random() < 0.4 and len(draw.playing) > 2:
            room.leave(*rng.sample(draw.playing, rng.choice([1, 1, min(3, len(draw.playing) - 2)])))
        if rng.random() < 0.3:
            gone = [number for number, team in draw.teams.items() if team.left]
            room.arrive(rng.choice([*gone[-1:], max(draw.teams) + 1]), stays=rng.random() < 0.2)
        played = room.play(lambda table: rng.choice(["A", "B"] * 8 + [""]))
        assert sorted(team for pair in played.pairs for team in pair if team != BYE) == draw.playing
        numbers = [table.number for table in played.tables if table.b != BYE]
        assert None not in numbers and len(set(numbers)) == len(numbers)
        yield played
