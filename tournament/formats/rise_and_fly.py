"""Rise and fly: the losers get up, and the next team in line sits down."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil

from scoring.standings.ranking import Figure, Standing, rank
from scoring.text.cells import counted
from tournament.base import limits
from tournament.formats.draw import Draw, DrawRound
from tournament.formats.format import Format
from tournament.formats.line import Game, LineUp, most_wins, runs_of
from tournament.formats.movement import MovementCard
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.values import BYE, Pair, Table
from tournament.formats.redraw import Redraw, Seating

GAMES_WON = Figure(lambda row: row.wins, "games won", "1 more game won", "{} more games won", "Won")


class RiseAndFly(Format):
    """A game's slot is odd if its team A kept the table by a win, which a correction may take back."""

    key = "rise_and_fly"
    label = "Rise and fly: winners stay"
    pitch = "Rise and fly: winners keep the table."
    summary = (
        "Winners keep their table, losers go to the end of the line, and the first team in line sits down. "
        "Teams come and go until the director ends it."
    )
    ranking = "Teams rank by games won, then by their longest run of wins."
    table_by_table = has_line = has_movement_cards = runs_its_course = True
    ranks_by_totals = False
    house_rules = ("tables", "max_run")
    no_more_tables = "You have no table now. Your next one will show here."

    def rounds_for(self, draw: Draw) -> int:
        """With no number of rounds it has no planned length."""
        return draw.rounds_asked or max(1, draw.rounds_drawn)

    def tables_needed(self, draw: Draw) -> int:
        line_up = LineUp(draw)
        return min(line_up.tables, len(line_up.present) // 2)

    def sure_games(self, draw: Draw) -> int:
        """Those of a team that starts last in line and always loses, while the tables keep pace with each other."""
        tables = max(1, self.tables_needed(draw))
        return self.rounds_for(draw) // (1 + ceil((draw.field_size - 2 * tables) / tables))

    def seat(self, draw: Draw, rounds: range, *, keep_tables: bool = False) -> Redraw:
        return _redraw(draw, {line.id for line in draw.lines})

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        playing = set(draw.playing)
        return _redraw(draw, {line.id for line in draw.lines if not playing.issuperset(line.table.pair)})

    def follow_results(self, draw: Draw) -> Redraw | None:
        if not draw.rounds_drawn or draw.is_posted:
            return None
        line_up = LineUp(draw)
        void = line_up.overturned({line.id for line in draw.in_play if line.slot % 2})
        redraw = _redraw(draw, void, None if void else line_up)
        return redraw if redraw.seatings or redraw.drop_after != draw.rounds_drawn else None

    def rounds_for_everyone(self, draw: Draw) -> list[DrawRound]:
        return []

    def slots_for(self, draw: Draw, number: int, tables: Sequence[Table]) -> dict[int, Pair]:
        return {2 * index: table.pair for index, table in enumerate(tables)}

    def faults_in(self, draw: Draw, number: int, teams: set[int]) -> Iterator[tuple[int | None, str]]:
        if number > 1:
            yield None, "the line seats every game after round 1, so only that round can be changed."

    def how(self, draw: Draw) -> str:
        tables = self.tables_needed(draw)
        waiting = len(LineUp(draw).present) - 2 * tables
        return f"{self.summary} It starts at {counted(tables, 'table')}, with {counted(waiting, 'team')} in line."

    def movement(self, draw: Draw, number: int) -> str:
        return "Winners stay. Losers go to the end of the line."

    def movement_cards(self, draw: Draw) -> list[MovementCard]:
        moves = ["Winners stay.", "Losers join the line.", "Next in line sits down."]
        note = "Hand in your sheet as soon as the game ends: that gives you your place."
        if most := most_wins(draw):
            note = f"After {counted(most, 'win')} in a row, the winners go to the line too. {note}"
        return [MovementCard(table, moves, note) for table in range(1, self.tables_needed(draw) + 1)]

    def stakes(self, draw: Draw) -> dict[int, str]:
        line_up = LineUp(draw)
        runs = {line.id: filter(None, map(line_up.run_words, line.table.pair)) for line in draw.in_play}
        return {game: words for game, each in runs.items() if (words := ", and ".join(each))}

    def remarks(self, draw: Draw) -> list[str]:
        if draw.is_posted:
            return []
        line_up = LineUp(draw)
        teams, tables = len(line_up.present), line_up.tables
        if draw.rounds_drawn >= line_up.last_round:
            more = line_up.last_round < limits.ROUNDS
            cure = "give it more rounds in the setup" if more else "post it and start another event"
            return [
                f"A team or a table that has played round {line_up.last_round} gets no more games. "
                f"To play on, {cure}."
            ]
        notes = []
        if draw.rounds_asked and not draw.begun and teams > 2 and not self.sure_games(draw):
            notes.append(
                f"{counted(draw.rounds_asked, 'round')} may end before the last teams in line have played. "
                "Give it more rounds in the setup, or “all”."
            )
        if 2 <= teams < 2 * tables:
            notes.append(f"{teams} teams fill only {teams // 2} of the {tables} tables.")
        if 2 <= teams <= 2 * tables and teams % 2 == 0:
            cure = " Use a table fewer to have a line." if teams > 2 else ""
            notes.append(f"Nobody is left to wait, so the losers sit down again with the same winners.{cure}")
        return notes

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        return "rematch", "second bye", "club"

    def rank(self, draw: Draw) -> list[Standing]:
        def longest_run(row: Standing) -> int:
            return max(runs_of((each.is_win for each in row.rounds), most_wins(draw)), default=0)

        run = Figure(
            longest_run, "longest run", "a run 1 game longer", "a run {} games longer", "Longest run"
        )
        return rank(
            draw.cards,
            draw.results,
            draw.rules,
            left=draw.unplaced,
            settled=draw.settled,
            by=[GAMES_WON, run],
        )


def _redraw(draw: Draw, void: Collection[int], line_up: LineUp | None = None) -> Redraw:
    """The rounds that change when these games go and every free table is filled. Waiting is no bye."""
    void = {*void, *(line.id for line in draw.lines if line.table.b == BYE)}
    added: dict[int, list[Game]] = {}
    for game in (line_up or LineUp(draw, void)).games_to_seat():
        added.setdefault(game.round, []).append(game)
    kept = {each.number: [line for line in each.lines if line.id not in void] for each in draw.rounds}
    last = max([1, *added, *(number for number, lines in kept.items() if lines)])
    changed = {*added, *(each.number for each in draw.rounds if len(kept[each.number]) < len(each.lines))}
    seatings = []
    for number in sorted(each for each in changed if each <= last):
        games = [Game(number, line.table, bool(line.slot % 2)) for line in kept.get(number, ())]
        games += added.get(number, ())
        slots = {2 * (game.table.number or 0) + game.held: game.table.pair for game in games}
        seatings.append(Seating(number, [game.table for game in games], slots))
    return Redraw(seatings, drop_after=last)
