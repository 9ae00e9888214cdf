"""A stored level, read into the plain values that the formats speak."""

# mypy: disable-error-code="override"
# Each attribute of a Draw is a cached property here, which mypy takes for one that cannot be set.

from math import inf
from typing import Any

from django.utils.functional import cached_property

from scoring.standings.ranking import SettledTie, Standing, TeamCard
from scoring.standings.records import Result
from tournament.base.wording import partnership_name
from tournament.formats import FORMATS, format_of
from tournament.formats.draw import Draw, DrawRound, DrawTeam, Line, LineMove
from tournament.formats.format import Format
from tournament.formats.pairing.values import BYE, Table
from tournament.formats.tree import TreeRound
from tournament.models import Level, Match, Round, SheetVersion, Team
from tournament.subjects.draws.partnered import as_one, is_partnered
from tournament.subjects.players.lineups import Lineups, lineups_of


class StoredDraw(Draw):
    """A snapshot: read it inside the change that relies on it, and afresh after storing.

    Each part is fetched when it is first asked for, so a format pays only for what it reads.
    """

    def __init__(self, level: Level) -> None:
        self.level, self.level_name, self.level_number = level, level.name, level.number
        self.format_key, self.rounds_asked, self.seed = level.format, level.round_count, level.seed
        self.rules = level.event.rules
        self.settled = [SettledTie(**tie) for tie in level.settled_ties]

    def afresh(self) -> "StoredDraw":
        """The level as it is now stored. The event's teams, which no draw changes, are not read again."""
        fresh = StoredDraw(self.level)
        vars(fresh).update({key: value for key, value in vars(self).items() if key in ("entered", "lineups")})
        return fresh

    @cached_property
    def format(self) -> Format:
        return format_of(self)

    @cached_property
    def is_last(self) -> bool:
        return not self.level.later_levels().exists()

    @cached_property
    def teams(self) -> dict[int, DrawTeam]:
        entered = self.entered
        return entered | {n: as_one(entered[n], entered[second]) for n, second in self._seconds.items()}

    def goes_by(self, number: int) -> int:
        """The number of the team that this entrant plays in: their own, unless they are its second player."""
        return next((first for first, second in self._seconds.items() if second == number), number)

    @cached_property
    def entered(self) -> dict[int, DrawTeam]:
        """The event's list: its teams, or its single players each alone."""
        rows = Team.objects.filter(event=self.level.event_id).values_list(
            "id", "number", "name", "club", "stays", "checked_in", "status"
        )
        return {
            number: DrawTeam(
                pk, number, name, club, stays, here, "" if status == Team.Status.PLAYING else status
            )
            for pk, number, name, club, stays, here, status in rows
        }

    @cached_property
    def lineups(self) -> Lineups:
        return lineups_of(self.level.event_id)

    @cached_property
    def seeds(self) -> dict[int, int | None]:
        return {team: seed for team, seed, _, first in self._entrants if first is None}

    @cached_property
    def cards(self) -> list[TeamCard]:
        """The teams to rank: before the first draw, the whole list. A first level adds those that left unseated."""
        is_first = self.level_number == 1

        def card(team: DrawTeam) -> TeamCard:
            return TeamCard(team.id, team.number, team.name, self.lineups.names_of(team.id), team.club)

        return [
            card(self.entered[number]).with_partner(card(self.entered[team.partner]))
            if team.partner
            else card(team)
            for number, team in self.teams.items()
            if number in self.seeds or (is_first and (team.left or not self.seeds))
        ]

    @cached_property
    def unplaced(self) -> dict[int, str]:
        stayed = {team for team, _, left, _ in self._entrants if not left}
        stayed -= {first for first, second in self._seconds.items() if second not in stayed}
        return {
            number: team.left for number, team in self.teams.items() if team.left and number not in stayed
        }

    @cached_property
    def carried(self) -> list[Standing]:
        """Players who have only now become a team start from nothing."""
        before = self._before
        return before.format.rank(before) if before and before.format.singles == self.format.singles else []

    @cached_property
    def tables_before(self) -> list[list[Table]]:
        """A team of two single players is where the one of them sat who cannot move."""
        rounds = [each.tables for each in reversed(self._before.all_rounds)] if self._before else []
        if self._seconds and self._before and self._before.format.singles:
            trade = {
                first: second for first, second in self._seconds.items() if not self.entered[first].stays
            }
            trade |= {second: first for first, second in trade.items()}
            return [[table.with_traded(trade) for table in tables] for tables in rounds]
        return rounds

    @cached_property
    def rounds_drawn(self) -> int:
        return len(self._round_rows)

    @cached_property
    def results(self) -> list[Result]:
        """Every match's result, read without the rounds, which the standings do not need."""
        return [result for result, _ in self._matches]

    @cached_property
    def all_rounds(self) -> list[DrawRound]:
        rounds = {number: DrawRound(pk, number, for_title) for pk, number, for_title, _ in self._round_rows}
        lines = [
            Line(pk, self._table(table, result), slot, sheet, reprint, result)
            for result, (pk, table, slot, sheet, reprint) in (self._matches if rounds else ())
        ]
        for line in sorted(lines, key=lambda line: (line.table.number or inf, line.table.a)):
            if each := rounds.get(line.result.round):  # a page reads while a draw may be changing
                (each.missed if line.result.missed else each.lines).append(line)
        later_begun = False
        for _, number, _, state in reversed(self._round_rows):
            each = rounds[number]
            each.closed = later_begun or each.has_sheet
            each.begun = later_begun = each.closed or state != Round.State.DRAWN
        return list(rounds.values())

    @cached_property
    def is_posted(self) -> bool:
        return self.level.is_posted

    @cached_property
    def last_has_ended(self) -> bool:
        return bool(self._round_rows) and self._round_rows[-1][3] == Round.State.ENDED

    @cached_property
    def came_in(self) -> dict[int, int]:
        """By a sheet's first version that counted, so a correction moves nobody in the line."""
        counted = SheetVersion.objects.filter(match__round__level=self.level, dispute="").order_by("pk")
        return {pk: n for n, pk in enumerate(dict.fromkeys(counted.values_list("match", flat=True)), 1)}

    @cached_property
    def line_moves(self) -> list[LineMove]:
        moves = Level.objects.values_list("line_moves", flat=True).get(pk=self.level.pk)
        return [LineMove(self._numbers[pk], *move) for pk, *move in moves if pk in self._numbers]

    def as_seated(self, line: Line) -> list[str]:
        """Each side in words, with the partners that the stored match has."""
        result = line.result
        sides = ((result.a, result.partner_a), (result.b, result.partner_b))
        return [
            partnership_name(str(self.entered[each]) for each in side if each is not None)
            for side in sides
            if side[0] is not None
        ]

    def _table(self, number: int | None, result: Result) -> Table:
        """A partner who stays for the whole level is part of a team, and no business of its format."""
        if result.partner_a is not None and result.b is not None and FORMATS[self.format_key].singles:
            return Table(number, result.a, result.b, result.partner_a, result.partner_b)
        return Table(number, result.a, BYE if result.b is None else result.b)

    @cached_property
    def _before(self) -> "StoredDraw | None":
        before = self.level.before()
        return StoredDraw(before) if before else None

    @cached_property
    def _entrants(self) -> list[tuple[int, int | None, bool, int | None]]:
        return list(self.level.entrants.values_list("team__number", "seed", "left", "partner_of_id"))

    @cached_property
    def _seconds(self) -> dict[int, int]:
        """The second player of each team of single players, by the first."""
        if not is_partnered(self.level):
            return {}
        return {self._numbers[first]: team for team, _, _, first in self._entrants if first is not None}

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return {team.id: number for number, team in self.entered.items()}

    @cached_property
    def _round_rows(self) -> list[tuple[int, int, bool, str]]:
        return list(self.level.rounds.values_list("id", "number", "championship", "state"))

    @cached_property
    def _matches(self) -> list[tuple[Result, tuple[Any, ...]]]:
        """Each match's result, with its id, table, slot, sheet number, and whether it is to be printed again."""
        partners = ("partner_a_id", "partner_b_id", "walked_out_id") if self.level.event.singles else ()
        rows: Any = Match.objects.of_level(self.level).values_list(
            *("id", "table", "slot", "number", "reprint"),
            *("kind", "sheet__dispute", "round__number", "team_a__number", "team_b__number"),
            *("sheet__winner", "sheet__forfeit", "sheet__points_a", "sheet__points_b"),
            *("sheet__bostons_a", "sheet__bostons_b"),
            *partners,
        )
        matches = []
        for row in rows:
            kind, dispute, number, a, b = row[5:10]
            if dispute == "":
                result = Result(number, a, b, False, *row[10:16])
            else:
                result = Result(number, a, b, missed=kind == Match.Kind.MISSED, disputed=bool(dispute))
            if partners and row[16] is not None:
                partner_a, partner_b, walked_out = map(self._numbers.get, row[16:])
                result = result._replace(partner_a=partner_a, partner_b=partner_b, walked_out=walked_out)
            matches.append((result, row[:5]))
        return matches


def planned_draw(level: Level, teams: int, *, is_last: bool) -> Draw:
    """The level as it would be with so many teams and nothing drawn, for timetables and empty brackets."""
    return Draw(level.format, level.event.rules, teams=teams, rounds=level.round_count, is_last=is_last)


def tree_of(level: Level, *, with_results: bool) -> list[TreeRound]:
    """The level as a tree, if it is drawn and its format has one."""
    draw = StoredDraw(level)
    return draw.format.tree(draw, with_results=with_results) if draw.rounds_drawn else []
