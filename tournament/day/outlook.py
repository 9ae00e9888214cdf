"""An event as a director sees it at one moment, in plain values."""

from scoring import Rules
from scoring.standings.ranking import deciding_tie
from scoring.text.cells import counted
from scoring.text.sides import SIDES
from tournament.base.wording import listed
from tournament.formats.draw import Line
from tournament.models import Event, Level, PhoneSheet, Scan
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.standings.ranking import left_out_by_the_cut, standings_and_cut


def sheet_form(rules: Rules) -> tuple[object, ...]:
    """What a score sheet is printed from."""
    return rules.game, rules.rows, rules.fields, str(rules.ends), rules.ends.raise_in_words


class LevelView:
    """Reads everything at once, since the change that follows alters what is stored."""

    def __init__(self, level: Level) -> None:
        self.level, self.draw = level, StoredDraw(level)
        self.rounds = {each.number: each for each in self.draw.all_rounds}
        self.lines = {line.id: (each, line) for each in self.rounds.values() for line in each.lines}
        self.teams, self.seeds, self.playing = self.draw.teams, self.draw.seeds, set(self.draw.playing)
        self.tied: list[int] = []
        self.through: list[int] = []  # with no level to follow, the champion
        self.left_out: list[int] = []
        self.records: dict[int, str] = {}
        self.following: Level | None = None
        if level.is_posted:
            rows, cut = standings_and_cut(level)
            self.following = cut.level
            self.records = {row.team.number: f"{row.wins}–{row.losses}" for row in rows}
            self.left_out = [row.team.number for row in left_out_by_the_cut(level, rows)]
            if level.stale:
                self.tied = [row.team.number for row in deciding_tie(rows, cut.places)]
            if after := level.after():
                self.through = sorted(
                    self.seeds.keys() & after.entrants.values_list("team__number", flat=True)
                )
            elif not level.stale:
                self.through = [row.team.number for row in rows if row.place == 1]

    def named(self, teams: list[int]) -> str:
        return listed([str(self.teams[team]) for team in teams], most=12)

    def pair(self, line: Line) -> str:
        table = line.table
        if table.number is None:
            return f"{self.teams[table.a]} has a bye"
        return " against ".join(self.draw.side_names(table))

    def result(self, line: Line) -> str:
        result = line.result
        if not result.is_in:
            return "parked as disputed" if result.disputed else "no sheet is in"
        sides = dict(zip(SIDES, self.draw.side_names(line.table), strict=False))
        if result.forfeit:
            losers = [name for side, name in sides.items() if side != result.winner]
            return f"forfeited by {listed(losers)}{self._spared(line)}"
        points = (result.points_a, result.points_b)[:: 1 if result.winner == "A" else -1]
        bostons = result.bostons_a + result.bostons_b
        circled = f", with {counted(bostons, 'Boston')} on the sheet" if bostons else ""
        winners, win = sides["A" if result.winner == "A" else "B"], "win" if result.partner_a else "wins"
        return f"{winners} {win}, {points[0]} to {points[1]}{circled}"

    def _spared(self, line: Line) -> str:
        left = line.result.walked_out
        for side, players in zip(SIDES, line.table.sides, strict=False):
            if left in players and side != line.result.winner:
                partner = self.named([each for each in players if each != left])
                wins = f"{self.draw.side_names(line.table)[side == 'A']} win, and " if line.winner else ""
                return f". {wins}{partner} has a bye and no loss"
        return ""


class Outlook:
    def __init__(self, event: Event) -> None:
        event = Event.objects.get(pk=event.pk)
        rules = event.rules
        self.rules = {"Game": f"{rules.game.title}.", **dict(rules.in_words())}
        self.sheet_form = sheet_form(rules)
        unsigned = PhoneSheet.objects.filter(match__round__level__event=event, match__sheet=None)
        self.tables_tapping = unsigned.exclude(rows={}).count()
        self.pictured = set(Scan.objects.waiting().filter(event=event).values_list("number", flat=True))
        self.levels = {level.position: LevelView(level) for level in event.reached_levels()}
        self.sides = {
            side.name: Outlook(side) for view in self.levels.values() if (side := view.level.side_event())
        }
