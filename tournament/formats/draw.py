"""A level as the formats see it: its teams, its rounds and their results. A team goes by its number."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from scoring import Rules
from scoring.standings.ranking import SettledTie, Standing, TeamCard
from scoring.standings.records import Result
from tournament.base.wording import listed, partnership_name
from tournament.formats.pairing.seating import home_tables
from tournament.formats.pairing.values import BYE, Pairs, Table, Wishes, by_lot


def round_title(number: int, championship: bool) -> str:
    return "Championship round" if championship else f"Round {number}"


class DrawTeam(NamedTuple):
    id: int
    number: int
    name: str
    club: str = ""
    stays: bool = False
    checked_in: bool = True
    left: str = ""  # "withdrawn" or "removed"
    # Two single players who are a team for a whole level go by the first one's id and number.
    partner: int | None = None  # the second one's number
    title: str = ""  # such as "#3 Ann Lee & #9 Bo Ray"

    def __str__(self) -> str:
        return self.title or f"#{self.number} {self.name}"

    @property
    def is_playing(self) -> bool:
        return not self.left


class Line(NamedTuple):
    """One match of a round: a table, a bye, or a round that a team missed."""

    id: int
    table: Table
    slot: int  # its place in the round, which the links of a format name
    sheet_number: int | None
    reprint: bool
    result: Result

    @property
    def has_sheet(self) -> bool:
        return self.result.is_in or self.result.disputed

    @property
    def is_in(self) -> bool:
        """Whether nothing more is awaited from it, which is true of a bye from the start."""
        return self.table.number is None or self.result.is_in

    @property
    def winner(self) -> int | None:
        result = self.result
        if result.b is None:
            return None if result.missed else result.a
        return {"A": result.a, "B": result.b}.get(result.winner)

    @property
    def losers(self) -> list[int]:
        """Both teams, if both forfeited. Like `winner`, it leaves out the partners of single players."""
        return [team for team in self.table.pair if team != self.winner] if self.result.is_in else []


class LineMove(NamedTuple):
    """A team joins a level's line, or steps out of it."""

    team: int
    after: int  # how many sheets had come in
    out: bool
    first: bool = False  # the director put it at the head of the line


@dataclass
class DrawRound:
    id: int
    number: int
    championship: bool = False
    lines: list[Line] = field(default_factory=list)  # tables in order, then byes
    missed: list[Line] = field(default_factory=list)
    begun: bool = False  # it has, or a later round has, so no draw may move its teams
    closed: bool = False  # a sheet is in, or a later round has begun, so no team may join it

    def __str__(self) -> str:
        return round_title(self.number, self.championship)

    @property
    def tables(self) -> list[Table]:
        return [line.table for line in self.lines]

    @property
    def pairs(self) -> Pairs:
        return [line.table.pair for line in self.lines]

    @property
    def teams(self) -> set[int]:
        return {team for line in self.lines for team in line.table.entrants}

    @property
    def has_sheet(self) -> bool:
        return any(line.has_sheet for line in self.lines)

    @property
    def tables_out(self) -> list[int]:
        return [line.table.number for line in self.lines if line.table.number and not line.is_in]

    @property
    def winners(self) -> set[int]:
        return {winner for line in self.lines if (winner := line.winner) is not None}


class Draw:
    """Made here, it is a level still to come, with so many unnamed teams. A subclass reads a stored one."""

    format_key: str
    rules: Rules
    rounds_asked: int | None  # None: as many as the format takes
    is_last: bool  # no level is planned after it
    level_name: str = ""
    level_number: int | None = None
    seed: int | None = None  # of the lot
    teams: Mapping[int, DrawTeam]  # every team of the event
    seeds: Mapping[int, int | None]  # the seeding of every team in this level, those that left included
    all_rounds: Sequence[DrawRound] = ()
    rounds_drawn: int = 0  # how many are in `all_rounds`
    tables_before: Sequence[Sequence[Table]] = ()  # the rounds of the level before, the last one first
    is_posted: bool = False
    # What a line of waiting teams is worked out from.
    came_in: Mapping[int, int] = {}  # by a match's id: its sheet was the first to come in, the second…
    line_moves: Sequence[LineMove] = ()
    # What ranking takes besides the results.
    cards: Sequence[TeamCard] = ()  # the teams to list
    unplaced: Mapping[int, str] = {}  # those of them that take no place, and how each left
    carried: Sequence[Standing] = ()  # the standings of the level before
    settled: Sequence[SettledTie] = ()

    def __init__(self, format_key: str, rules: Rules, *, teams: int, rounds: int | None, is_last: bool):
        self.format_key, self.rules, self.rounds_asked, self.is_last = format_key, rules, rounds, is_last
        self.teams = {number: DrawTeam(number, number, "") for number in range(1, teams + 1)}
        self.seeds = {number: number for number in self.teams}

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

    @property
    def rounds(self) -> list[DrawRound]:
        """Without the championship round."""
        return [each for each in self.all_rounds if not each.championship]

    @property
    def begun(self) -> list[DrawRound]:
        return [each for each in self.rounds if each.begun]

    @property
    def to_come(self) -> list[DrawRound]:
        return [each for each in self.rounds if not each.begun]

    @property
    def lines(self) -> list[Line]:
        """The tables and byes of every round, in order."""
        return [line for each in self.all_rounds for line in each.lines]

    @property
    def in_play(self) -> list[Line]:
        """The tables of every round whose sheet is missing or disputed, in table order."""
        out = (line for line in self.lines if not line.is_in)
        return sorted(out, key=lambda line: line.table.number or 0)

    @property
    def last_has_ended(self) -> bool:
        """Whether the room has finished the last round drawn. A stored level knows without reading its matches."""
        return bool(self.all_rounds) and self.all_rounds[-1].begun and not self.all_rounds[-1].tables_out

    @property
    def field_size(self) -> int:
        """Once play has begun, teams that come and go no longer change the shape of the level."""
        return len(self.rounds[0].teams) if self.begun else len(self.playing)

    @property
    def results(self) -> Sequence[Result]:
        return [line.result for each in self.all_rounds for line in (*each.lines, *each.missed)]

    def round(self, number: int) -> DrawRound | None:
        return next((each for each in self.all_rounds if each.number == number), None)

    def lot(self, purpose: object) -> Random:
        """From the stored seed and the level's number alone, so every installation draws alike."""
        return Random(f"{self.seed}:{self.level_number}:{purpose}")

    def seeded(self) -> list[int]:
        """The teams still playing, best seed first; by lot where there are no standings to seed from."""
        unseeded = len(self.teams) + 1
        return sorted(by_lot(self.playing, self.lot("seeds")), key=lambda team: self.seeds[team] or unseeded)

    def homes(self, rounds: Collection[DrawRound]) -> dict[int, int]:
        """The table of each team that cannot move: as in these rounds, or as last in the level before."""
        if not self.wishes.stays:
            return {}
        ordered = [*reversed([r for r in rounds if r.begun]), *(r for r in rounds if not r.begun)]
        return home_tables(self.wishes.stays, [*(r.tables for r in ordered), *self.tables_before])

    def free_homes(self, begun: DrawRound) -> dict[int, int]:
        """Those of the `homes` at which nobody is playing in this round."""
        in_use = {table.number for table in begun.tables}
        return {team: table for team, table in self.homes(self.rounds).items() if table not in in_use}

    def partners(self, table: Table) -> tuple[int | None, int | None]:
        """The second player on each side, where single players enter."""
        if table.partner_a is not None:
            return table.partner_a, table.partner_b
        return self.teams[table.a].partner, None if table.b == BYE else self.teams[table.b].partner

    def side_names(self, table: Table) -> list[str]:
        """Each side in words, such as "#3 Aces" or "#3 Ann Lee & #9 Bo Ray". A bye has one."""
        return [partnership_name(str(self.teams[each]) for each in side) for side in table.sides]

    def company(self, team: int, table: Table) -> str:
        """Such as "against #9 Kings", or "with #4 Cy Poe against #3 Ann Lee & #9 Bo Ray"."""
        side = int(team in table.sides[1])
        partner = "".join(f"with {self.teams[each]} " for each in table.sides[side] if each != team)
        return f"{partner}against {self.side_names(table)[1 - side]}"

    def named(self, teams: Iterable[int]) -> str:
        """Such as "#3 Aces and #9 Kings"."""
        return listed([str(self.teams[team]) for team in teams])
