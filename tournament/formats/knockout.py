"""A seeded knockout. A slot is a match's place in its round; slots 2n and 2n + 1 feed slot n of the next."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from scoring.standings.ranking import FIGURES, Standing
from tournament.formats.draw import Draw, DrawRound, Line
from tournament.formats.format import Format
from tournament.formats.links import Link, Slot, arrivals, winner_stands
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.values import BYE, Pair, Pairs, Table, in_byes_seats, meeting, only_teams
from tournament.formats.redraw import Redraw, Seating, seating_of
from tournament.formats.tree import TreeRound, tree_round

STOPS_SHORT = "This knockout stops before its final, with more than one team {}. To play it out, change its rounds to “all”."


class Knockout(Format):
    key = "knockout"
    label = "Knockout"
    pitch = "A knockout: winners go on."
    summary = "Winners go on, and losers are out. The top seeds get any byes."
    ranking = "Teams rank by rounds won, then points."
    ranked_by = (FIGURES["wins"], FIGURES["points"])  # points first could crown a team that lost
    round_by_round = runs_its_course = takes_top_seeds = True
    ranks_by_totals = takes_teams_back = False
    house_rules: tuple[str, ...] = ("best_of",)
    cost_of_missing = "That is too late for this knockout, and means no game at all."
    no_more_tables = "A team that loses is out of this knockout. If you won, any next table will show here."

    def link(self, line: Line) -> Link:
        return Link(winner=Slot(line.result.round + 1, line.slot // 2))

    def rounds_for(self, draw: Draw) -> int:
        size = 2 * self._width(draw) if draw.begun else len(draw.playing)
        return min(draw.rounds_asked or size, rounds_to_final(size))

    def most_rounds(self, teams: int) -> int | None:
        return rounds_to_final(teams)

    def sure_games(self, draw: Draw) -> int:
        """None for a team with a bye, if the level stops after one round."""
        return int(self.rounds_for(draw) > 1 or draw.field_size.bit_count() == 1)

    def tables_needed(self, draw: Draw) -> int:
        """The first round's, or with many byes the second's."""
        second_round = 2 ** (rounds_to_final(draw.field_size) - 1)
        return max(draw.field_size - second_round, second_round // 2)

    def seat(self, draw: Draw, rounds: range, *, keep_tables: bool = False) -> Redraw:
        redraw = super().seat(draw, rounds, keep_tables=keep_tables)
        return replace(
            redraw, seatings=[s._replace(slots=self._slots(draw, s.round)) for s in redraw.seatings]
        )

    def pair(self, draw: Draw, rounds: range) -> list[Pairs]:
        return [list(self._slots(draw, number).values()) for number in rounds]

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        """A first round keeps its tree for as long as the field still fits it."""
        to_come = _best_seeds_last(draw, draw.to_come[0])
        if to_come.number == 1:
            pairs, unseated = in_byes_seats(set(draw.playing), to_come.pairs, late)
            kept = zip(to_come.lines, only_teams(draw.playing, pairs), strict=True)
            slots = {line.slot: pair for line, pair in kept if pair != (BYE, BYE)}
            fits = len(slots) == 2 ** (rounds_to_final(len(draw.playing)) - 1)
            if (fits and not unseated) or not draw.playing:
                return Redraw([seating_of(draw, 1, slots)])
        return Redraw([seating_of(draw, to_come.number, self._slots(draw, to_come.number))])

    def join(self, draw: Draw, begun: DrawRound, late: list[int]) -> tuple[Seating, list[int]]:
        return super().join(draw, _best_seeds_last(draw, begun), late)

    def follow_results(self, draw: Draw) -> Redraw | None:
        for earlier, later in pairwise(draw.rounds if draw.rounds_drawn > 1 else ()):
            winners = earlier.winners
            wrong = (later.teams - winners) | (winners.intersection(draw.playing) - later.teams)
            if earlier.tables_out or not wrong:
                continue
            if later.closed:
                raise winner_stands(draw, later, wrong)
            return Redraw(
                [seating_of(draw, later.number, self._slots(draw, later.number))],
                drop_after=later.number,
                words=f"Drew round {later.number} of {draw.level_name} again: a winner changed.",
            )
        return None

    def rounds_for_everyone(self, draw: Draw) -> list[DrawRound]:
        return draw.rounds[:1]

    def slots_for(self, draw: Draw, number: int, tables: Sequence[Table]) -> dict[int, Pair]:
        """A pair's place in the tree follows from the round before if it can, and from the order given if not."""
        pairs = [table.pair for table in tables]
        if stored := draw.round(number):
            kept = {line.slot: line.table.pair for line in stored.lines}
            if {meeting(*pair) for pair in kept.values()} == {meeting(*pair) for pair in pairs}:
                return kept
        before = draw.round(number - 1)
        came_from = {team: line.slot for line in before.lines for team in line.table.pair} if before else {}
        slots = {came_from.get(pair[0], 0) // 2: pair for pair in pairs}
        return slots if len(slots) == len(pairs) else dict(enumerate(pairs))

    def faults_in(self, draw: Draw, number: int, teams: set[int]) -> Iterator[tuple[int | None, str]]:
        before = draw.round(number - 1)
        if before is None or not before.begun:
            return
        undecided = {team for line in before.lines if not line.is_in for team in line.table.pair}
        for team in sorted(teams - before.winners - undecided):
            yield team, f"{draw.teams[team]} did not win round {before.number}, so it is out."
        for team in sorted(before.winners.intersection(draw.playing) - teams):
            yield None, f"this round lacks {draw.teams[team]}, who won round {before.number}."

    def remarks(self, draw: Draw) -> list[str]:
        rounds, asked = self.rounds_for(draw), draw.rounds_asked or 0
        if asked <= rounds:
            return []
        return [
            f"With {draw.field_size} teams this knockout ends after round {rounds}, not the {asked} asked for. "
            "For a best of 3, change “A knockout match” under Setup."
        ]

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        return "club", "second bye"

    def unparted(self, draw: Draw) -> Collection[int]:
        """With no team left unbeaten, those that got furthest. Their points were scored against different teams."""
        if not draw.is_last or self.next_round(draw) or any(each.tables_out for each in draw.rounds):
            return ()
        placed = draw.seeds.keys() - draw.unplaced.keys()
        if not draw.rounds or draw.rounds[-1].winners & placed:
            return ()
        return next((teams for each in reversed(draw.rounds) if (teams := each.teams & placed)), ())

    def title_warning(self, draw: Draw, rows: Iterable[Standing]) -> str:
        is_open = sum(bool(row.place and not row.losses) for row in rows) > 1
        return STOPS_SHORT.format("unbeaten") if is_open else ""

    def tree(self, draw: Draw, *, with_results: bool) -> list[TreeRound]:
        width = 2 ** (rounds_to_final(2 * self._width(draw) if draw.rounds else len(draw.playing)) - 1)
        numbers = range(1, max(self.rounds_for(draw), len(draw.rounds)) + 1)
        return [tree_round(draw, number, width >> (number - 1), with_results) for number in numbers]

    def _width(self, draw: Draw) -> int:
        """How many slots the first round was drawn with."""
        return max((line.slot for line in draw.rounds[0].lines), default=0) + 1

    def _slots(self, draw: Draw, number: int) -> dict[int, Pair]:
        """A match that sends nobody on (both forfeited, or the winner left) gives its neighbor a bye."""
        if number == 1:
            return first_round(draw.seeded())
        lines = sorted(draw.rounds[number - 2].lines, key=lambda line: line.slot)
        slots = {}
        for slot, sent in arrivals(lines, self.link, number).items():
            if teams := [team for team in sent if draw.teams[team].is_playing]:
                slots[slot] = teams[0], teams[1] if teams[1:] else BYE
        return slots


def _best_seeds_last(draw: Draw, first: DrawRound) -> DrawRound:
    """A late team takes the first bye that it comes to, which should be the least deserved."""
    unseeded = len(draw.teams) + 1
    lines = sorted(
        first.lines,
        key=lambda line: 0 if line.table.number else unseeded - (draw.seeds.get(line.table.a) or unseeded),
    )
    return replace(first, lines=lines)


def rounds_to_final(teams: int) -> int:
    return max(1, (teams - 1).bit_length())


def first_round(seeded: Sequence[int]) -> dict[int, Pair]:
    """The top seeds get the byes, and seeds 1 and 2 can meet only in the final."""
    order = [0]
    for _ in range(rounds_to_final(len(seeded))):
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    seats = [seeded[seed] if seed < len(seeded) else BYE for seed in order]
    return dict(enumerate(zip(seats[::2], seats[1::2], strict=True)))
