"""A level's draw as it is stored, read in a few queries into the plain values that pairing speaks."""

from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from random import Random
from typing import NamedTuple

from tournament.formats.pairing.values import BYE, Pairs, Table, Wishes, by_lot
from tournament.models import Level, Match, Round, Ruling, Team


class Line(NamedTuple):
    """A stored match, with its teams by number."""

    id: int
    kind: str
    table: Table
    slot: int
    sheet_number: int | None
    reprint: bool
    has_sheet: bool
    is_in: bool  # a bye is, from the start
    winner: int | None


@dataclass
class DrawnRound:
    record: Round
    lines: list[Line] = field(default_factory=list)  # tables in order, then byes
    missed: list[Line] = field(default_factory=list)
    begun: bool = False  # it has, or a later round has: its sheets may be on their way to the desk
    gone: bool = False  # a sheet is in, or a later round has begun: too late to join

    @property
    def number(self) -> int:
        return self.record.number

    @property
    def tables(self) -> list[Table]:
        return [line.table for line in self.lines]

    @property
    def pairs(self) -> Pairs:
        return [line.table.pair for line in self.lines]

    @property
    def teams(self) -> set[int]:
        return {team for pair in self.pairs for team in pair} - {BYE}

    @property
    def has_sheet(self) -> bool:
        return any(line.has_sheet for line in self.lines)

    @property
    def tables_out(self) -> list[int]:
        return [line.table.number for line in self.lines if line.table.number and not line.is_in]

    @property
    def winners(self) -> dict[int, int]:
        """By slot."""
        return {line.slot: line.winner for line in self.lines if line.winner is not None}


class Drawn:
    """A snapshot: read it inside the change that relies on it, and afresh after storing."""

    def __init__(self, level: Level) -> None:
        self.level = level

    def afresh(self) -> "Drawn":
        """The level as it is now stored. The event's teams, which no draw changes, are not read again."""
        fresh = Drawn(self.level)
        fresh.teams = self.teams
        return fresh

    @cached_property
    def teams(self) -> dict[int, Team]:
        """Every team of the event."""
        wanted = ("number", "name", "club", "stays", "status", "checked_in", "event")
        return {team.number: team for team in Team.objects.filter(event=self.level.event_id).only(*wanted)}

    @cached_property
    def seeds(self) -> dict[int, int | None]:
        """Every team in this level, those that left during it included."""
        return dict(self.level.entrants.values_list("team__number", "seed"))

    @cached_property
    def playing(self) -> list[int]:
        return sorted(team for team in self.seeds if self.teams[team].is_playing)

    @cached_property
    def wishes(self) -> Wishes:
        teams = [self.teams[number] for number in self.playing]
        return Wishes(
            stays=frozenset(team.number for team in teams if team.stays),
            clubs={team.number: " ".join(team.club.casefold().split()) for team in teams if team.club},
        )

    @cached_property
    def all_rounds(self) -> list[DrawnRound]:
        rounds = {record.pk: DrawnRound(record) for record in self.level.rounds.all()}
        if not rounds:
            return []
        for round_id, line in self._lines():
            drawn = rounds[round_id]
            (drawn.missed if line.kind == Match.Kind.MISSED else drawn.lines).append(line)
        quiet = [pk for pk, drawn in rounds.items() if not drawn.record.begun]
        ruled = set(Ruling.objects.filter(match__round__in=quiet).values_list("match__round", flat=True))
        later_begun = False
        for round_id, drawn in reversed(rounds.items()):
            drawn.gone = later_begun or drawn.has_sheet
            drawn.begun = later_begun = drawn.gone or drawn.record.begun or round_id in ruled
        return list(rounds.values())

    @property
    def rounds(self) -> list[DrawnRound]:
        """Without the championship round."""
        return [drawn for drawn in self.all_rounds if not drawn.record.championship]

    @property
    def begun(self) -> list[DrawnRound]:
        return [drawn for drawn in self.rounds if drawn.begun]

    def round(self, number: int) -> DrawnRound | None:
        return next((drawn for drawn in self.all_rounds if drawn.number == number), None)

    def lot(self, purpose: object) -> Random:
        """From the stored seed and the level's number alone, so every installation draws alike."""
        return Random(f"{self.level.seed}:{self.level.number}:{purpose}")

    def seeded(self) -> list[int]:
        """The teams still playing, best seed first; by lot where there are no standings to seed from."""
        unseeded = len(self.teams) + 1
        return sorted(by_lot(self.playing, self.lot("seeds")), key=lambda team: self.seeds[team] or unseeded)

    def _lines(self) -> list[tuple[int, Line]]:
        rows = Match.objects.of_level(self.level).values_list(
            *("round", "id", "kind", "table", "team_a__number", "team_b__number"),
            *("slot", "number", "reprint", "sheet__winner", "sheet__dispute"),
        )
        lines = []
        for round_id, pk, kind, table, a, b, slot, number, reprint, side, dispute in rows:
            has_sheet = side is not None
            is_in = table is None or (has_sheet and not dispute)
            winner = a if kind == Match.Kind.BYE else {"A": a, "B": b}.get(side) if is_in else None
            seats = Table(table, a, BYE if b is None else b)
            lines.append((round_id, Line(pk, kind, seats, slot, number, reprint, has_sheet, is_in, winner)))
        return sorted(lines, key=lambda each: (each[1].table.number or inf, each[1].table.a))
