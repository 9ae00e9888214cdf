"""A knockout whose games are seated one by one, each as soon as its two teams are known."""

from collections.abc import Iterable, Iterator, Sequence

from scoring.standings.ranking import Standing
from tournament.base.errors import Refused
from tournament.formats.bracket import words
from tournament.formats.bracket.picture import Picture
from tournament.formats.bracket.places import places
from tournament.formats.bracket.seating import seat_what_is_due
from tournament.formats.bracket.shape import Box, shape
from tournament.formats.bracket.walk import Walk
from tournament.formats.draw import Draw, Line
from tournament.formats.format import Format
from tournament.formats.knockout import STOPS_SHORT, Knockout, first_round, rounds_to_final
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.values import BYE, Pair, Table
from tournament.formats.redraw import Redraw
from tournament.formats.tree import TreeRound


class SeriesKnockout(Knockout):
    """No director chooses it by name: it is the knockout, under the house rule `best_of`."""

    summary = (
        "Each match is a series, and its winner goes on. A game is seated as soon as its two teams are known. "
        "The top seeds get any byes."
    )
    ranking = "Places go by how long a team lasted. Teams that go out at the same step share a place."
    table_by_table = True
    is_double = False

    @staticmethod
    def is_played_in(draw: Draw, chosen: Format) -> bool:
        return chosen.key == Knockout.key and _best_of(draw) > 1

    def rounds_for(self, draw: Draw) -> int:
        """The most that it can take."""
        return self._stages(draw, self._boxes(draw, draw.lines)) * _best_of(draw)

    def most_rounds(self, teams: int) -> int | None:
        return None

    def sure_games(self, draw: Draw) -> int:
        boxes = self._boxes(draw, [])
        has_byes = any(box.stage == 1 and not box.is_played for box in boxes)
        return min(1 + self.is_double, self._stages(draw, boxes) - has_byes) * (_best_of(draw) // 2 + 1)

    def follow_results(self, draw: Draw) -> Redraw | None:
        """Takes back the games that the results no longer lead to, and seats those that they do."""
        if not draw.rounds_drawn:
            return None
        stored = draw.lines
        walk = self._walk(draw, stored)
        if played := [line for line in walk.strays if line.has_sheet]:
            raise _it_stands(draw, played[0])
        anyone_stays = any(team.stays for team in draw.teams.values())  # it spares a save a query
        return seat_what_is_due(walk, stored, draw.homes(draw.rounds) if anyone_stays else {})

    def slots_for(self, draw: Draw, number: int, tables: Sequence[Table]) -> dict[int, Pair]:
        """Byes that are listed last, as an export has them, go where a seeded tree has its byes."""
        games, byes = ([table for table in tables if (table.b == BYE) == is_bye] for is_bye in (False, True))
        seeded = first_round(range(2 * len(games) + len(byes)))
        if len(seeded) == len(tables) and list(tables) == games + byes:
            tables = [(byes if BYE in pair else games).pop(0) for pair in seeded.values()]
        return super().slots_for(draw, number, tables)

    def faults_in(self, draw: Draw, number: int, teams: set[int]) -> Iterator[tuple[int | None, str]]:
        if number > 1:
            yield None, f"round {number} follows from the results. Only round 1 can be changed."

    def stakes(self, draw: Draw) -> dict[int, str]:
        return words.stakes(self._walk(draw, draw.lines))

    def why_no_table(self, draw: Draw, team: int) -> str:
        return words.where_it_stands(self._walk(draw, draw.lines), team)

    def remarks(self, draw: Draw) -> list[str]:
        return []

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        return "rematch", *super().intended(draw)

    def rank(self, draw: Draw) -> list[Standing]:
        return places(draw, self._walk(draw, draw.lines))

    def title_warning(self, draw: Draw, rows: Iterable[Standing]) -> str:
        walk = self._walk(draw, draw.lines)
        still_in = walk.latest.keys() - walk.out.keys() - set(walk.left)
        return (
            STOPS_SHORT.format("still in") if walk.stages < walk.boxes[-1].stage and len(still_in) > 1 else ""
        )

    def tree(self, draw: Draw, *, with_results: bool) -> list[TreeRound]:
        return Picture(draw, self._walk(draw, draw.lines), with_results=with_results).rounds()

    def _boxes(self, draw: Draw, lines: Sequence[Line]) -> tuple[Box, ...]:
        pairs = {line.slot: line.table.pair for line in lines if line.result.round == 1}
        pairs = pairs or first_round(range(max(2, len(draw.playing))))
        width = 2 ** (rounds_to_final(2 * max(pairs) + 2) - 1)
        opening = tuple(2 - pairs.get(slot, (BYE, BYE)).count(BYE) for slot in range(width))
        return shape(opening, double=self.is_double, second_final=draw.rules["second_final"] == "yes")

    def _stages(self, draw: Draw, boxes: Sequence[Box]) -> int:
        return min(draw.rounds_asked or boxes[-1].stage, boxes[-1].stage)

    def _walk(self, draw: Draw, lines: Sequence[Line]) -> Walk:
        boxes = self._boxes(draw, lines)
        left = {number for number, team in draw.teams.items() if team.left}
        return Walk(boxes, lines, best_of=_best_of(draw), stages=self._stages(draw, boxes), left=left)


def _best_of(draw: Draw) -> int:
    return int(draw.rules["best_of"])


def _it_stands(draw: Draw, played: Line) -> Refused:
    return Refused(
        f"That would take back a game that has been played: {draw.named(played.table.pair)} already have "
        f"sheet {played.sheet_number} in. So the results before it stand. A sheet's points can still be corrected."
    )
