"""Team A keeps its table, and team B moves up one each round."""

from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import count
from math import ceil

from scoring.text.cells import counted
from tournament.base.wording import listed, numbered
from tournament.formats.draw import Draw, DrawRound, Line
from tournament.formats.format import Format
from tournament.formats.movement import MovementCard, Visit
from tournament.formats.pairing.compromises import Kind, compromises
from tournament.formats.pairing.ring import Ring, first_ring
from tournament.formats.pairing.values import BYE, Pair, Table, bye_last, meetings
from tournament.formats.redraw import Redraw, Seating

EMPTY = "Nobody: a bye"
FEW = 3  # teams out of step that the projector can name


class Moving(Format):
    """A bye has no table, so a match's slot keeps its place: two to a table, the second for a mover alone."""

    key = "moving"
    label = "Moving: A stays, B moves up"
    pitch = "You meet new opponents each round."
    summary = (
        "Every round is drawn at once. Team A keeps its table, and team B moves up one table after each "
        "round, from the last table to the first."
    )
    runs_its_course = has_movement_cards = seats_lead_on = may_be_polled = True

    def rounds_for(self, draw: Draw) -> int:
        return draw.rounds_asked or self.tables_needed(draw)

    def sure_games(self, draw: Draw) -> int:
        rounds = self.rounds_for(draw)
        return rounds - ceil(rounds / self.tables_needed(draw)) * (draw.field_size % 2)

    def tables_needed(self, draw: Draw) -> int:
        """A team with a bye is at its own table."""
        return max(1, (draw.field_size + 1) // 2)

    def seat(self, draw: Draw, rounds: range, *, keep_tables: bool = False) -> Redraw:
        """Once round 1 stands, the later rounds follow from it and owe nothing to chance."""
        if rounds[0] > 1 or (keep_tables and draw.rounds):
            ring = _mended(draw, rounds)
        else:
            ring = first_ring(draw.playing, draw.wishes, draw.homes([]), draw.lot(1))
            ring = ring.arranged(len(rounds), meetings([]), draw.wishes, draw.lot("clubs"), settled=False)
        return Redraw([_seating(n, ring.after(n - rounds[0])) for n in rounds], drop_after=rounds[-1])

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        to_come, playing = draw.to_come, set(draw.playing)
        left = [_ring_of(each, to_come).only(playing) for each in to_come]
        if not late and (left[0].empty_seats < 2 or not playing):
            return Redraw([_seating(each.number, ring) for each, ring in zip(to_come, left, strict=True)])
        last = to_come[-1].number if draw.rounds_asked or draw.begun else self.rounds_for(draw)
        return self.seat(draw, range(to_come[0].number, last + 1), keep_tables=True)

    def join(self, draw: Draw, begun: DrawRound, late: list[int]) -> tuple[Seating, list[int]]:
        """A late team sits in the empty seat, on whichever side that is."""
        ring, waiting = _ring_of(begun, [begun]), list(late)
        for side, facing in ((ring.stayers, ring.movers), (ring.movers, ring.stayers)):
            for place, team in enumerate(side):
                if waiting and team == BYE and draw.teams[facing[place]].is_playing:
                    side[place] = waiting.pop(0)
        return _seating(begun.number, ring), waiting

    def slots_for(self, draw: Draw, number: int, tables: Sequence[Table]) -> dict[int, Pair]:
        """A team with a bye stays at the table that it had, or else is at the lowest that is free."""
        slots = {2 * (table.number - 1): table.pair for table in tables if table.number}
        seats = _seats_of(before) if (before := draw.round(number - 1)) else {}
        for bye in (table for table in tables if not table.number):
            had, moves = seats.get(bye.a, (0, False))
            taken = {slot // 2 + 1 for slot in slots}
            at = (
                had if had and not moves and had not in taken else next(n for n in count(1) if n not in taken)
            )
            slots[2 * (at - 1) + moves] = bye.pair
        return slots

    def remarks(self, draw: Draw) -> list[str]:
        if not draw.rounds:
            return []
        remarks, ring = [], _ring_of(draw.rounds[-1], draw.rounds[-2:])
        if again := _comes_around_in(draw):
            remarks.append(
                f"There are {len(draw.rounds)} rounds and only {counted(len(ring.numbers), 'table')}, "
                f"so from round {again} on, teams meet again."
            )
        if ring.empty_seats > 1:
            remarks.append(
                f"{ring.empty_seats} seats are empty, and whoever faces one has a bye. "
                "Closing a table would bring a rematch, or move a team that cannot move."
            )
        if len(stays := draw.wishes.stays) > len(ring.numbers) > 1:
            remarks.append(
                f"{len(stays)} teams are marked as unable to move, and only {len(ring.numbers)} can stay. "
                f"These have to move: {draw.named(sorted(stays.intersection(ring.movers)))}."
            )
        if draw.begun and (ahead := draw.to_come):
            was, now = (set(_ring_of(each[0], each).numbers) for each in (draw.begun[::-1], ahead))
            remarks += [
                f"Table {table} {'opens' if table in now else 'closes'} with round {ahead[0].number}. "
                "Print the movement cards again."
                for table in sorted(was ^ now)
            ]
        for number in range(max(1, len(draw.begun)), len(draw.rounds)):
            if strays := sorted(_out_of_step(draw, number).items()):
                seats = listed([f"{draw.teams[team]} at table {table}" for team, table in strays])
                remarks.append(f"Round {number + 1} does not follow the cards. It has {seats}.")
        return remarks

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        """What the remarks say once is not said again for each round."""
        repeats: tuple[Kind, ...] = ("rematch", "second bye") if _comes_around_in(draw) else ()
        return (*repeats, "moved") if len(draw.wishes.stays) > (len(draw.playing) + 1) // 2 else repeats

    def movement(self, draw: Draw, number: int) -> str:
        if number >= draw.rounds_drawn:
            return ""
        strays = sorted(_out_of_step(draw, number).items())
        if len(strays) > FEW:
            return "Some teams change places. Look for your table."
        numbers = _ring_of(draw.rounds[number], draw.rounds[number:]).numbers
        closed = sorted(set(range(1, max(numbers, default=0))) - set(numbers))
        skip = [f"Skip {numbered('table', closed)}."] if closed else []
        sent = [f"#{team}: go to table {table}." for team, table in strays]
        return " ".join(["B teams: move up one table.", *skip, *sent])

    def moves(self, draw: Draw, number: int, tables: Collection[int]) -> dict[int, Sequence[str]]:
        if number >= draw.rounds_drawn:
            return {}
        played, following = draw.rounds[number - 1 : number + 1]
        due = _tables_of(following)
        return {
            table: [
                f"{side} stays." if due[team] == table else f"{side} goes to table {due[team]}."
                for side, team in (("A", a), ("B", b))
                if team in due
            ]
            for table, a, b, *_ in played.tables
            if table and table in tables
        }

    def movement_cards(self, draw: Draw) -> list[MovementCard]:
        """The move is that of the rounds still to come, so a card printed after a change has the new one."""
        ahead = draw.to_come or draw.rounds[-1:]
        numbers = _ring_of(ahead[0], ahead).numbers if ahead else []
        visits: dict[int, list[Visit]] = {number: [] for number in numbers}
        for each in draw.rounds:
            for table, *seats in zip(*_ring_of(each, [each]), strict=True):
                a, b = (EMPTY if team == BYE else str(draw.teams[team]) for team in seats)
                visits.get(table, []).append(Visit(each.number, a, b))
        return [
            MovementCard(table, ("A stays.", f"B goes to table {onward}."), visits=visits[table])
            for table, onward in zip(numbers, numbers[1:] + numbers[:1], strict=True)
        ]


def _out_of_step(draw: Draw, number: int) -> dict[int, int]:
    """The teams that the cards would send to the wrong table after this round, each with its right one."""
    played, *ahead = draw.rounds[number - 1 :]
    numbers, due = _ring_of(ahead[0], ahead).numbers, _tables_of(ahead[0])
    return {
        team: due[team]
        for team, (table, moves) in _seats_of(played).items()
        if team in due and due[team] != (numbers[bisect(numbers, table) % len(numbers)] if moves else table)
    }


def _mended(draw: Draw, rounds: range) -> Ring:
    """The ring for the first of these rounds, with every team that is playing and no other."""
    before, stays = draw.rounds[: rounds[0] - 1], draw.wishes.stays
    if stored := draw.rounds[len(before) :]:
        ring = _ring_of(stored[0], stored)
    else:
        ring = _ring_of(before[-1], before[-1:]).after(1)
    ring = ring.only(set(draw.playing))
    for team in sorted(set(draw.playing) - ring.teams):
        ring = _back_in_its_seat(ring, team, before) or ring.joined_by(team)
    met, lot = meetings(each.pairs for each in before), draw.lot("mend")
    ring = ring.keeping_still(stays).arranged(len(rounds), met, draw.wishes, lot)
    while ring.empty_seats > 1 and (smaller := ring.less_a_table(stays)):
        smaller = smaller.keeping_still(stays).arranged(len(rounds), met, draw.wishes, lot)
        repeats_anyway = rounds[-1] > len(ring.numbers)
        if (
            before
            and not repeats_anyway
            and smaller.rematches(len(rounds), met) > ring.rematches(len(rounds), met)
        ):
            break
        ring = smaller
    return ring if before else ring.without_gaps(stays)


def _back_in_its_seat(ring: Ring, team: int, before: Sequence[DrawRound]) -> Ring | None:
    """With a team that has sat before in the seat that it would have come to, if that is empty."""
    for since, each in enumerate(reversed(before), 1):
        if team in each.teams:
            table, moves = _seats_of(each)[team]
            if table not in ring.numbers:
                return None
            ring = ring.only(ring.teams)
            side = ring.movers if moves else ring.stayers
            place = (ring.numbers.index(table) + since * moves) % len(side)
            if side[place] != BYE:
                return None
            side[place] = team
            return ring
    return None


def _seating(number: int, ring: Ring) -> Seating:
    seated = [(table, a, b) for table, a, b in zip(*ring, strict=True) if a != b]
    return Seating(
        number,
        [Table(None if BYE in (a, b) else table, *bye_last(a, b)) for table, a, b in seated],
        {2 * (table - 1) + (a == BYE): bye_last(a, b) for table, a, b in seated},
    )


def _table_of(line: Line) -> int:
    return line.table.number or line.slot // 2 + 1


def _seats_of(round_: DrawRound) -> dict[int, tuple[int, bool]]:
    """Each team's table, which a bye has too, and whether the team moves."""
    return {
        team: (_table_of(line), bool(side or (line.table.b == BYE and line.slot % 2)))
        for line in round_.lines
        for side, team in enumerate(line.table.pair)
        if team != BYE
    }


def _tables_of(round_: DrawRound) -> dict[int, int]:
    return {team: table for team, (table, _) in _seats_of(round_).items()}


def _ring_of(round_: DrawRound, alike: Sequence[DrawRound]) -> Ring:
    """A table at which two empty seats meet has no match, and is known from the rounds `alike`."""
    numbers = sorted({_table_of(line) for each in (round_, *alike[:3]) for line in each.lines})
    teams = {seat: team for team, seat in _seats_of(round_).items()}
    return Ring(numbers, *([teams.get((table, moves), BYE) for table in numbers] for moves in (False, True)))


def _comes_around_in(draw: Draw) -> int:
    """With more rounds than tables, the first in which teams meet again. Otherwise 0."""
    rounds = draw.rounds
    if not rounds or len(rounds) <= len(_ring_of(rounds[-1], rounds[-2:]).numbers):
        return 0
    found = compromises({each.number: each.tables for each in rounds}, ())
    return next((each.round for each in found if each.kind == "rematch"), 0)
