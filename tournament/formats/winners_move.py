"""The whist drive's ladder: winners go one table toward the top, and the top table's losers go to the bottom."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from math import ceil

from tournament.formats.draw import Draw, DrawRound, Line
from tournament.formats.format import Format, Redraw, Seating
from tournament.formats.movement import MovementCard
from tournament.formats.pairing.compromises import KINDS, Kind
from tournament.formats.pairing.schedule import draw_rounds
from tournament.formats.pairing.values import BYE, Table

TOP = 1
STAYING_IS_A = "The team that stays is team A on the next sheet, and the team that comes is team B."


class WinnersMove(Format):
    """A ladder is a list of seats from the top down: two to a table, and then any team that sits out."""

    key = "winners_move"
    label = "Winners move up"
    summary = (
        "After each round the winners move one table toward table 1, and the losers stay. "
        "At table 1 the winners stay, and the losers go to the last table."
    )
    round_by_round = pairs_by_standings = runs_its_course = has_movement_cards = seats_lead_on = True
    no_more_tables = (
        "You have no table in the draw just now. Your next one shows here when every sheet is in."
    )

    def rounds_for(self, draw: Draw) -> int:
        """With no number asked, enough for a team to climb from the bottom and play at the top."""
        return draw.rounds_asked or max(1, (draw.field_size + 1) // 2)

    def sure_games(self, draw: Draw) -> int:
        """At worst a team sits out, climbs straight to the top, loses there and sits out again."""
        rounds = self.rounds_for(draw)
        return rounds - ceil(rounds / (self.tables_needed(draw) + 1)) * (draw.field_size % 2)

    def seat(self, draw: Draw, rounds: range, *, keep_tables: bool = False) -> Redraw:
        [number] = rounds
        ladder = self._climbed(draw.rounds[number - 2]) if number > 1 else _first_ladder(draw)
        return Redraw([_seating(draw, number, ladder)], drop_after=number)

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        to_come = draw.to_come[0]
        ladder = [team for pair in to_come.pairs for team in pair if team != BYE]
        return Redraw([_seating(draw, to_come.number, ladder)])

    def follow_results(self, draw: Draw) -> Redraw | None:
        """The room has moved already, so the next round is drawn unasked."""
        number = self.next_round(draw)
        if not number or number == 1 or draw.rounds[-1].tables_out or not draw.rounds[-1].has_sheet:
            return None
        if self.waits_for(draw) or len(draw.playing) < 2:
            return None
        words = f"Drew round {number} of {draw.level_name} from the results of round {number - 1}."
        return replace(self.seat(draw, range(number, number + 1)), words=words)

    def mover(self, line: Line) -> int:
        """If both teams forfeit, B goes and A stays."""
        table, (a, b) = line.table.number, line.table.pair
        return b if line.winner is None or (line.winner == a) == (table == TOP) else a

    def _climbed(self, played: DrawRound) -> list[int]:
        tables = [line for line in played.lines if line.table.number]
        movers = [self.mover(line) for line in tables]
        stayers = [team for line in tables for team in line.table.pair if team != self.mover(line)]
        rested = [line.table.a for line in played.lines if not line.table.number]
        coming = [*movers[1:], *rested, *movers[:1]]
        return [team for pair in zip(stayers, coming, strict=False) for team in pair] + coming[len(stayers) :]

    def faults_in(self, draw: Draw, number: int, teams: set[int]) -> Iterator[tuple[int | None, str]]:
        yield (
            None,
            f"in this format the ladder seats round {number}, so a file cannot. Draw it and swap any two "
            "teams, or change the level's format to “At random” in the setup.",
        )

    def how(self, draw: Draw) -> str:
        odd = " With an odd number of teams they first sit out a round, which counts as a bye."
        return self.summary + odd * (len(draw.playing) % 2 or not draw.playing)

    def remarks(self, draw: Draw) -> list[str]:
        if not draw.wishes.stays:
            return []
        return [
            f"No team can keep its table when winners move. Marked as unable to: {draw.named(sorted(draw.wishes.stays))}. "
            "Let such a team keep its chairs, and bring it the card of the table that it is due at."
        ]

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        return KINDS

    def movement(self, draw: Draw, number: int) -> str:
        if number >= self.rounds_for(draw):
            return ""
        return "Winners: move one table toward table 1. Table 1's losers: " + (
            "sit out a round." if len(draw.playing) % 2 else f"go to table {len(draw.playing) // 2}."
        )

    def moves(self, draw: Draw, number: int, tables: Collection[int]) -> dict[int, Sequence[str]]:
        return {table: _moves(draw, table) for table in tables} if number < self.rounds_for(draw) else {}

    def movement_cards(self, draw: Draw) -> list[MovementCard]:
        return [MovementCard(table, _moves(draw, table), STAYING_IS_A) for table in self.tables_ahead(draw)]

    def tables_ahead(self, draw: Draw) -> range:
        return range(TOP, len(draw.playing) // 2 + 1)


def _moves(draw: Draw, table: int) -> tuple[str, str]:
    if table != TOP:
        return f"Winners go to table {table - 1}.", "Losers stay."
    last, odd = divmod(len(draw.playing), 2)
    return "Winners stay.", f"Losers {'sit out a round, then ' * odd}go to table {max(TOP, last)}."


def _first_ladder(draw: Draw) -> list[int]:
    """By seed, with the best at the top. Without seeds it goes by lot, with club mates apart."""
    if any(draw.seeds.values()):
        return draw.seeded()
    [pairs] = draw_rounds(draw.playing, 1, draw.lot(1), draw.wishes)
    return [team for pair in sorted(pairs, key=lambda pair: BYE in pair) for team in pair if team != BYE]


def _seating(draw: Draw, number: int, ladder: list[int]) -> Seating:
    """A late team takes an empty seat or joins at the bottom. Any seat still empty goes to the lowest team."""
    playing, before = set(draw.playing), draw.round(number - 1)
    late = sorted(playing.difference(ladder))
    seats = [team if team in playing else late.pop(0) if late else BYE for team in ladder]
    seats[-1:-1] = late  # ahead of table 1's losers
    resting = []
    if len(playing) % 2:
        played = {team for pair in before.pairs if BYE not in pair for team in pair} if before else ladder
        resting = [
            min((team for team in reversed(seats) if team != BYE), key=lambda team: team not in played)
        ]
        seats.remove(resting[0])
    while BYE in seats:
        if (lowest := seats.pop()) != BYE:
            seats[seats.index(BYE)] = lowest
    tables = [
        Table(table, *pair) for table, pair in enumerate(zip(seats[::2], seats[1::2], strict=True), TOP)
    ]
    return Seating(number, [*tables, *(Table(None, team, BYE) for team in resting)])
