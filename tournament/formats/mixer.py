"""A mixer: people enter alone, change partners every round, and are ranked as players."""

from collections.abc import Iterable, Mapping

from tournament.base.errors import Refused
from tournament.formats.draw import Draw, DrawRound
from tournament.formats.format import Format
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.partners import MixedRound, full_length, mix_rounds, nearness
from tournament.formats.pairing.partners_mending import mend_mixed_rounds, with_new_tables
from tournament.formats.pairing.partners_seating import give_mixed_tables, kept_apart
from tournament.formats.redraw import Redraw, Seating

AT_A_TABLE = 4


class Mixer(Format):
    key = "mixer"
    label = "Mixer: people enter alone"
    pitch = "Come alone: you get a new partner every round."
    summary = (
        "People enter alone and have a new partner every round. "
        "Each has their side's win or loss and its points, and sitting out counts as a bye."
    )
    singles = True
    fewest = AT_A_TABLE
    runs_its_course = may_be_polled = True

    def rounds_for(self, draw: Draw) -> int:
        """It ends early when too few players are left to fill a table."""
        if draw.begun and len(draw.playing) < AT_A_TABLE:
            return len(draw.begun)
        return draw.rounds_asked or max(1, full_length(draw.field_size))

    def seat(self, draw: Draw, rounds: range, *, keep_tables: bool = False) -> Redraw:
        if len(draw.playing) < AT_A_TABLE:
            raise Refused(self.too_few(draw))
        before = draw.rounds[: rounds[0] - 1]
        mixed = mix_rounds(draw.playing, len(rounds), draw.lot(rounds[0]), _mixed(before))
        if not before:
            mixed = kept_apart(draw.wishes.stays, mixed)
        homes = draw.homes(draw.rounds if keep_tables else before)
        seatings = [
            _seating(number, each, homes, draw.round(number) if keep_tables else None)
            for number, each in zip(rounds, mixed, strict=True)
        ]
        return Redraw(seatings, drop_after=rounds[-1])

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        if len(draw.playing) < AT_A_TABLE:
            return Redraw(drop_after=len(draw.begun))
        if not draw.begun and (planned := self.rounds_for(draw)) >= full_length(len(draw.playing)):
            return self.seat(draw, range(1, planned + 1), keep_tables=True)  # it can still be perfect
        mended = mend_mixed_rounds(draw.playing, _mixed(draw.to_come), draw.lot("mend"), _mixed(draw.begun))
        homes = draw.homes(draw.rounds)
        return Redraw(
            [_seating(was.number, now, homes, was) for was, now in zip(draw.to_come, mended, strict=True)]
        )

    def has_free_seat(self, draw: Draw, begun: DrawRound) -> bool:
        """A late player makes a fourth for three who sit out."""
        return len(set(_mixed([begun])[0].out).intersection(draw.playing)) == AT_A_TABLE - 1

    def join(self, draw: Draw, begun: DrawRound, late: list[int]) -> tuple[Seating, list[int]]:
        others = _mixed(each for each in draw.rounds if each is not begun)
        mixed, left_over = with_new_tables(_mixed([begun])[0], draw.playing, late, others)
        return _seating(begun.number, mixed, draw.free_homes(begun), begun), left_over

    def how(self, draw: Draw) -> str:
        out = draw.field_size % AT_A_TABLE if draw.field_size > AT_A_TABLE else 0
        sitting = ("", " One player sits", " Two players sit", " Three players sit")[out]
        return self.summary + (sitting and f"{sitting} out each round, in turn.")

    def nearness(self, draw: Draw) -> list[str]:
        return nearness(_mixed(draw.rounds))

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        """Who meets whom again is told by `nearness`, and members of one club mix like anyone else."""
        return ("rematch", "club")


def _mixed(rounds: Iterable[DrawRound]) -> list[MixedRound]:
    """The tables are in the order of the schedule, which their slots keep whatever their numbers."""
    mixed = []
    for each in rounds:
        tables = [line.table for line in sorted(each.lines, key=lambda line: line.slot)]
        fours = [(t.a, t.partner_a, t.b, t.partner_b) for t in tables if t.partner_a and t.partner_b]
        mixed.append(MixedRound(fours, [table.a for table in tables if table.number is None]))
    return mixed


def _seating(number: int, mixed: MixedRound, homes: Mapping[int, int], before: DrawRound | None) -> Seating:
    tables = give_mixed_tables(mixed, homes, before.tables if before else ())
    return Seating(number, tables, {slot: table.pair for slot, table in enumerate(tables)})
