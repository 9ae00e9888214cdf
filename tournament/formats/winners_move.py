"""The whist drive's ladder: winners go one table toward the top, and the top table's losers go to the bottom."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from math import ceil

from tournament.formats.draw import Draw, DrawRound, Line
from tournament.formats.format import Format
from tournament.formats.movement import MovementCard
from tournament.formats.pairing.compromises import KINDS, Kind
from tournament.formats.pairing.schedule import draw_rounds
from tournament.formats.pairing.values import BYE, Pair, Table
from tournament.formats.redraw import Redraw, Seating

TOP = 1
STAYING_IS_A = "The team that stays is team A on the next sheet, and the team that comes is team B."


class WinnersMove(Format):
    """A ladder is a list of seats from the top down: two to a table, and then any team that sits out."""

    key = "winners_move"
    label = "Winners move up"
    pitch = "Winners move up a table."
    summary = (
        "After each round the winners move one table toward table 1, and the losers stay. "
        "At table 1 the winners stay, and the losers go to the last table."
    )
    round_by_round = pairs_by_standings = runs_its_course = has_movement_cards = seats_lead_on = True
    may_be_polled = True
    no_more_tables = (
        "If there is another round, play it on paper until it shows here. After a bye, go to the last table."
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
        ladder = _climbed(draw.rounds[number - 2]) if number > 1 else _first_ladder(draw)
        return Redraw([_seating(draw, number, ladder)], drop_after=number)

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        to_come = draw.to_come[0]
        ladder = [team for pair in to_come.pairs for team in pair if team != BYE]
        return Redraw([_seating(draw, to_come.number, ladder)])

    def follow_results(self, draw: Draw) -> Redraw | None:
        """The room has moved already, so the next round is drawn unasked."""
        number = self.next_round(draw) if draw.last_has_ended else None
        if not number or self.waits_for(draw) or len(draw.playing) < 2:
            return None
        words = f"Drew round {number} of {draw.level_name} from the results of round {number - 1}."
        return replace(self.seat(draw, range(number, number + 1)), words=words)

    def misplaced(self, draw: Draw, number: int) -> list[Table]:
        played, following = draw.round(number), draw.round(number + 1)
        if not (played and following):
            return []
        due = {team: table.number for table in following.tables for team in table.pair}
        return [
            line.table
            for line in played.lines
            if line.result.is_in and line.table.number and due.keys() >= set(line.table.pair)
            if [due[team] == line.table.number for team in _stayer_and_mover(line)] == [False, True]
        ]

    def faults_in(self, draw: Draw, number: int, teams: set[int]) -> Iterator[tuple[int | None, str]]:
        before = draw.round(number - 1)
        if number > 1 and (before is None or before.tables_out):
            yield (
                None,
                f"round {number} follows from the results of round {number - 1}, which are not all in.",
            )

    def how(self, draw: Draw) -> str:
        odd = " With an odd number of teams they first sit out a round, which counts as a bye."
        return self.summary + odd * (len(draw.playing) % 2 or not draw.playing)

    def remarks(self, draw: Draw) -> list[str]:
        last = len(draw.rounds)
        remarks = [
            f"Round {last} does not follow the result at table {table.number} in round {last - 1}: "
            f"{draw.named(table.pair)} have each other's seats. If they moved by that result, swap them."
            for table in self.misplaced(draw, last - 1)
        ]
        teams = len(draw.begun[-1].teams) if draw.begun else len(draw.playing)
        if teams != len(draw.playing) and len(draw.begun) < self.rounds_for(draw):
            remarks.append(
                f"With {len(draw.playing)} teams, table 1's {_moves(draw, TOP)[1].lower()} "
                "The lowest team takes any empty seat. Print the movement cards again."
            )
        if stays := sorted(draw.wishes.stays):
            remarks.append(
                f"No team can keep its table when winners move. Marked as unable to: {draw.named(stays)}. "
                "Let such a team keep its chairs, and bring it the card of the table that it is due at."
            )
        return remarks

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        return KINDS

    def movement(self, draw: Draw, number: int) -> str:
        if number >= self.rounds_for(draw):
            return ""
        return f"Winners move one table toward table 1. Table 1's {_moves(draw, TOP)[1].lower()}"

    def moves(self, draw: Draw, number: int, tables: Collection[int]) -> dict[int, Sequence[str]]:
        return {table: _moves(draw, table) for table in tables} if number < self.rounds_for(draw) else {}

    def movement_cards(self, draw: Draw) -> list[MovementCard]:
        return [MovementCard(table, _moves(draw, table), STAYING_IS_A) for table in self.tables_ahead(draw)]

    def tables_ahead(self, draw: Draw) -> range:
        return range(TOP, len(draw.playing) // 2 + 1)


def _stayer_and_mover(line: Line) -> Pair:
    """If both teams forfeit, A stays and B goes."""
    a, b = line.table.pair
    return (a, b) if line.winner is None or (line.winner == a) == (line.table.number == TOP) else (b, a)


def _climbed(played: DrawRound) -> list[int]:
    """The ladder that follows from a round's results."""
    pairs = [_stayer_and_mover(line) for line in played.lines if line.table.number]
    movers = [mover for _, mover in pairs]
    coming = [*movers[1:], *(line.table.a for line in played.lines if not line.table.number), *movers[:1]]
    return [team for (stayer, _) in pairs for team in (stayer, coming.pop(0))] + coming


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
