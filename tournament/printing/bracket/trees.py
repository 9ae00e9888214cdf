"""A knockout level in the bracket, as a tree. One too large for a page is cut into whole branches."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tournament.formats import format_of
from tournament.formats.tree import TreeMatch, TreeRound, TreeTeam
from tournament.printing.boxes import Box
from tournament.printing.bracket.panels import HEAVY, NARROWEST, Ends, MatchKey, Panel
from tournament.printing.fitting import LEADING, SMALLEST, height_of
from tournament.printing.fonts import width_of
from tournament.printing.pen import BLACK, FAINT, QUIET, WHITE, Pen
from tournament.subjects.draws.stored import planned_draw, tree_of
from tournament.subjects.standings.bracket import Stage
from tournament.subjects.standings.public import shown_tree

GAP, MATCH_GAP = 12, 2.5  # between rounds, and between the matches of one
NAMES = 15  # the height of the rounds' names
TALLEST_MATCH = 52
POINTER = 12  # the height of the words that lead to another part
KEPT_TOGETHER = 2  # the rounds of this many matches or fewer stay beside the champion if they can


def stage_tree(stage: Stage) -> list[TreeRound]:
    """The level's tree. Empty for a ranked level, and for one that has its teams but no draw."""
    if stage.size < 2:
        return []
    if stage.lines:
        is_public = stage.level.is_posted or stage.so_far
        return shown_tree(stage.level) if is_public else tree_of(stage.level, with_results=False)
    planned = planned_draw(stage.level, stage.size, is_last=False)
    return format_of(planned).tree(planned, with_results=False)


@dataclass(frozen=True, kw_only=True)
class Tree(Panel):
    level: int
    rounds: list[TreeRound]
    champion: int | None
    comes_from_others: bool = False
    goes_to_others: bool = False

    @property
    def share(self) -> float:
        return 1.1 * len(self.rounds)

    def matches(self) -> list[MatchKey]:
        return [(self.level, each.number, match.slot) for each in self.rounds for match in each.matches]

    def fits(self, body: Box) -> bool:
        width, height = self._columns(body)[0].width, body.height - NAMES
        if width < NARROWEST + 10 or len(self.rounds[0].matches) * 2 * SMALLEST * LEADING > height:
            return False
        return sum(self._needs(width)[-1]) <= height

    def split(self, page: Box) -> list[Panel]:
        """Branches of as many rounds as a page holds, and then of as many matches."""
        early = max(1, sum(len(each.matches) > KEPT_TOGETHER for each in self.rounds))
        for depth in range(early, 0, -1):
            ends = 1 << (len(self.rounds[depth - 1].matches) - 1).bit_length()
            while ends:
                pieces = self._branches(depth, ends)
                if depth == ends == 1 or all(piece.fits_column(page) for piece in pieces):
                    rest = replace(self, rounds=self.rounds[depth:], comes_from_others=True)
                    return [*pieces, rest] if rest.rounds else pieces
                ends //= 2
        raise AssertionError("A single match is always taken.")

    def draw(self, pen: Pen, body: Box, parts: Mapping[MatchKey, int]) -> Ends:
        columns = self._columns(body)
        boxes = self._boxes([column.cut_top(NAMES)[1] for column in columns])
        for index, each in enumerate(self.rounds):
            name = columns[index].cut_top(NAMES - 2)[0]
            pen.text(each.name, name, 9.5, bold=True, align="center")
            pen.underline(name, 0.5)
            following = boxes[index + 1] if index + 1 < len(boxes) else []
            for slot, (match, place) in enumerate(zip(each.matches, boxes[index], strict=True)):
                if slot // 2 < len(following):
                    goal, turn = following[slot // 2], place.right + GAP / 2
                    path = (
                        (place.right, place.middle),
                        (turn, place.middle),
                        (turn, goal.middle),
                        (goal.x, goal.middle),
                    )
                    is_champions = any(team and team.number == self.champion for team in match.sides)
                    pen.line(*path, weight=HEAVY if is_champions else 0.7)
                _draw_match(pen, match, place)
        self._draw_pointers(pen, boxes, parts)
        entering, leaving = (
            {
                team.number: place.middle
                for match, place in zip(each.matches, places, strict=True)
                for team in match.sides
                if team
            }
            for each, places in ((self.rounds[0], boxes[0]), (self.rounds[-1], boxes[-1]))
        )
        entries, exits = ([place.middle for place in places] for places in (boxes[0], boxes[-1]))
        return Ends(body.cut_top(NAMES)[1], entries, exits, entering, leaving)

    def _branches(self, depth: int, ends: int) -> list[Panel]:
        """The first `depth` rounds, in pieces that each end in this many matches."""
        pieces: list[Panel] = []
        for first in range(0, len(self.rounds[depth - 1].matches), ends):
            rounds = [
                replace(each, matches=each.matches[first << back : (first + ends) << back])
                for each, back in zip(self.rounds, range(depth - 1, -1, -1), strict=False)
            ]
            pieces.append(
                replace(self, rounds=rounds, is_piece=True, goes_to_others=depth < len(self.rounds))
            )
        return pieces

    def _columns(self, body: Box) -> list[Box]:
        return body.columns(*[1] * len(self.rounds), gap=GAP)

    def _margin(self, index: int) -> float:
        """What a match of this round needs above and below it, together."""
        points = (index == 0 and self.comes_from_others) or (
            index == len(self.rounds) - 1 and self.goes_to_others
        )
        return MATCH_GAP + 2 * POINTER * points

    def _needs(self, width: float) -> list[list[float]]:
        """By round, the height of each match with all that lead to it."""
        needs: list[list[float]] = [[]]
        for index, each in enumerate(self.rounds):
            own = (sum(_side_needs(match, width)) + self._margin(index) for match in each.matches)
            needs.append([max(need, sum(needs[-1][2 * n : 2 * n + 2])) for n, need in enumerate(own)])
        return needs[1:]

    def _boxes(self, columns: list[Box]) -> list[list[Box]]:
        """Each match is in the middle of a span, which the two that lead to it divide."""
        needs = self._needs(columns[0].width)
        spans = [columns[-1].rows_holding(needs[-1])]
        for earlier in reversed(needs[:-1]):
            spans.insert(
                0,
                [
                    part
                    for n, span in enumerate(spans[0])
                    for part in span.rows_holding(earlier[2 * n : 2 * n + 2])
                ],
            )
        boxes = []
        for index, (each, column) in enumerate(zip(self.rounds, columns, strict=True)):
            usual = min(column.height / len(each.matches) * 0.2 + 20, TALLEST_MATCH)
            boxes.append(
                [
                    span._replace(x=column.x).centered(
                        column.width,
                        max(
                            sum(_side_needs(match, column.width)),
                            min(usual, span.height - self._margin(index)),
                        ),
                    )
                    for match, span in zip(each.matches, spans[index], strict=True)
                ]
            )
        return boxes

    def _draw_pointers(self, pen: Pen, boxes: list[list[Box]], parts: Mapping[MatchKey, int]) -> None:
        first, last = self.rounds[0], self.rounds[-1]
        for match, box in zip(first.matches, boxes[0], strict=True) if self.comes_from_others else ():
            one, other = (parts[self.level, first.number - 1, 2 * match.slot + side] for side in (0, 1))
            words = f"From part {one}" if one == other else f"From parts {one} and {other}"
            pen.text(words, Box(box.x, box.y - POINTER, box.width, POINTER), 9.5, bold=True)
        for match, box in zip(last.matches, boxes[-1], strict=True) if self.goes_to_others else ():
            words = f"Winner to part {parts[self.level, last.number + 1, match.slot // 2]} →"
            pen.text(words, Box(box.x, box.bottom, box.width, POINTER), 9.5, bold=True, align="right")


def _score(match: TreeMatch, team: TreeTeam) -> str:
    return "forfeit" if match.forfeit and not team.won else "" if team.points is None else str(team.points)


def _cells(match: TreeMatch, team: TreeTeam, row: Box, size: float) -> tuple[Box, Box]:
    """For the name and the score."""
    return row.inset(3).cut_right((width_of(_score(match, team), bold=True) + 0.3) * size)


def _need(match: TreeMatch, team: TreeTeam | None, width: float, size: float = SMALLEST) -> float:
    if team is None:
        return SMALLEST * LEADING + 1
    room = _cells(match, team, Box(0, 0, width, 0), size)[0].width
    return height_of(f"#{team.number} {team.name}", room, bold=team.won) + 1


def _side_needs(match: TreeMatch, width: float) -> list[float]:
    return [_need(match, team, width) for team in match.sides]


def _draw_match(pen: Pen, match: TreeMatch, box: Box) -> None:
    halves = box.rows_holding(_side_needs(match, box.width))
    pen.fill(box, WHITE)
    for team, row in zip(match.sides, halves, strict=True):
        size = max(SMALLEST, min(11, box.height * 0.38, row.width / 12))
        if team is None:
            pen.text("bye" if match.is_bye else "", row.inset(3), min(9, size), gray=QUIET)
            continue
        if team.won:
            pen.fill(row)
        if _need(match, team, row.width, size) > row.height:
            size = SMALLEST
        name, score = _cells(match, team, row, size)
        pen.text(_score(match, team), score, size, bold=team.won, align="right")
        pen.text(f"#{team.number} {team.name}", name, size, bold=team.won)
    pen.underline(halves[0], 0.3, FAINT)
    pen.frame(box, 0.7, gray=BLACK if match.a else FAINT)
