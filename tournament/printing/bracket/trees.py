"""A knockout level in the bracket, as a tree. One too large for a page is cut into whole branches."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate

from tournament.formats import format_of
from tournament.formats.tree import FINALS, TreeRound
from tournament.formats.tree_layout import Key, Spot, Wing, games_in_words, winner_of, won_in
from tournament.printing.boxes import Box
from tournament.printing.bracket.matches import draw_match, side_needs
from tournament.printing.bracket.panels import HEAVY, NARROWEST, Ends, MatchKey, Panel
from tournament.printing.fitting import LEADING, SMALLEST
from tournament.printing.pen import QUIET, Pen
from tournament.subjects.draws.stored import planned_draw, tree_of
from tournament.subjects.standings.bracket import Stage
from tournament.subjects.standings.public import shown_tree

GAP, MATCH_GAP, WING_GAP = 12, 2.5, 6  # between rounds, the matches of one, and the two sides
NAMES = 15  # the height of the rounds' names
TALLEST_MATCH = 52
CAPTION = 11  # the height of words above or below a match
KEPT_TOGETHER = 2  # the rounds of this many matches or fewer stay beside the champion if they can

Parts = Mapping[MatchKey, int]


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
    """Its wings stand one above the other, in the same columns."""

    level: int
    wings: list[Wing]
    champion: int | None
    whole: frozenset[Key]  # every match of the level, in whichever part
    asides: bool = False  # where a loser goes, and the games of a series: given if there is room

    @property
    def share(self) -> float:
        return 1.1 * self._across

    def matches(self) -> list[MatchKey]:
        return [(self.level, *key) for wing in self.wings for key in wing.matches]

    def fits(self, body: Box) -> bool:
        width, height = self._columns(body)[0].width, body.height - self._names()
        if (
            width < NARROWEST + 10
            or sum(wing.height for wing in self.wings) * 2 * SMALLEST * LEADING > height
        ):
            return False
        return sum(sum(self._needs(wing, width)) for wing in self.wings) <= height

    def split(self, page: Box) -> list[Panel]:
        """The early rounds of each wing in branches, and the closing rounds together."""

        def piece(wing: Wing) -> "Tree":
            return replace(self, wings=[wing], is_piece=True)

        early = [
            max((n for n, each in enumerate(wing.rounds, 1) if len(each.matches) > KEPT_TOGETHER), default=0)
            for wing in self.wings
        ]
        if not any(early) and self.wings[0].name:  # then only the finals stay beside the champion
            early = [sum(each.side != FINALS for each in wing.rounds) for wing in self.wings]
        if not any(early):
            early[0] = 1
        pieces: list[Panel] = []
        closing = []
        for wing, depth in zip(self.wings, early, strict=True):
            branches, rest = (
                wing.cut(depth, lambda each: piece(each).fits_column(page)) if depth else ([], wing)
            )
            pieces += map(piece, branches)
            closing += [rest] if rest else []
        return [*pieces, replace(self, wings=closing)] if closing else pieces

    def draw(self, pen: Pen, body: Box, parts: Parts) -> Ends:
        if not self.asides and (fuller := replace(self, asides=True)).fits(body):
            return fuller.draw(pen, body, parts)
        columns = self._columns(body)
        needs = [self._needs(wing, columns[0].width) for wing in self.wings]
        rows = body._replace(height=body.height - self._names()).rows_holding(
            [n for each in needs for n in each]
        )
        heights, top, ends = iter(row.height for row in rows), body.y, []
        for wing in self.wings:
            edges = list(accumulate((next(heights) for _ in range(wing.height)), initial=top + NAMES))
            for each, column in zip(wing.rounds, columns, strict=False):
                name = Box(column.x, top, column.width, NAMES - 2)
                pen.text(each.name, name, 9.5, bold=True, align="center")
                pen.underline(name, 0.5)
            boxes = self._boxes(wing, columns, edges)
            self._draw_wing(pen, wing, boxes, parts)
            ends.append(
                _ends(wing, boxes, Box(body.x, edges[0], body.width, edges[-1] - edges[0] - self._foot(wing)))
            )
            top = edges[-1] + WING_GAP
        return ends[0]

    @property
    def _across(self) -> int:
        return max(len(wing.rounds) for wing in self.wings)

    def _names(self) -> float:
        return (NAMES + WING_GAP) * len(self.wings) - WING_GAP

    def _columns(self, body: Box) -> list[Box]:
        return body.columns(*[1] * self._across, gap=GAP)

    def _foot(self, wing: Wing) -> float:
        """What every row of the wing keeps free under its match."""
        return CAPTION * (self.asides and any(self._aside(spot) for spot in wing.spots.values()))

    def _margin(self, wing: Wing, spot: Spot, foot: float) -> float:
        """What a match needs above and below it, together. It stays in the middle of its rows."""
        leaves, aside = self._leaves(wing, spot), self._aside(spot)
        has_more = self._sources(spot) or (leaves and aside) or ((leaves or aside) and not foot)
        return MATCH_GAP + foot + 2 * CAPTION * bool(has_more)

    def _needs(self, wing: Wing, width: float) -> list[float]:
        """The height of each row."""
        needs, foot = [0.0] * wing.height, self._foot(wing)
        for spot in wing.spots.values():
            share = (sum(side_needs(spot.match, width)) + self._margin(wing, spot, foot)) / len(spot.rows)
            for row in spot.rows:
                needs[row] = max(needs[row], share)
        return needs

    def _boxes(self, wing: Wing, columns: list[Box], edges: list[float]) -> dict[Key, Box]:
        boxes, foot = {}, self._foot(wing)
        for key, spot in wing.spots.items():
            column, top, bottom = columns[spot.column], edges[spot.rows.start], edges[spot.rows.stop]
            usual = (bottom - top) * 0.2 + 20
            if wing.name:  # matches of one size, as a row here may pass through several rounds
                usual = (edges[-1] - edges[0]) / wing.height * 0.6 + 8
            height = min(usual, TALLEST_MATCH, bottom - top - self._margin(wing, spot, foot))
            span = Box(column.x, top, column.width, bottom - top - foot)
            boxes[key] = span.centered(column.width, max(height, sum(side_needs(spot.match, column.width))))
        return boxes

    def _draw_wing(self, pen: Pen, wing: Wing, boxes: dict[Key, Box], parts: Parts) -> None:
        for key, spot in wing.spots.items():
            box, winner = boxes[key], winner_of(spot.match)
            if spot.leads_to:
                goal = boxes[spot.leads_to]
                turn = goal.x - GAP / 2
                path = (
                    (box.right, box.middle),
                    (turn, box.middle),
                    (turn, goal.middle),
                    (goal.x, goal.middle),
                )
                pen.line(*path, weight=HEAVY if winner and winner.number == self.champion else 0.7)
            draw_match(pen, wing, spot.match, box, is_series=wing.rounds[0].best_of > 1)
            above, below = (Box(box.x, y, box.width, CAPTION) for y in (box.y - CAPTION, box.bottom))
            here = parts[self.level, *key]
            if sources := sorted({parts[self.level, *each] for each in self._sources(spot)} - {here}):
                words = f"From part{'s' * (len(sources) > 1)} {' and '.join(map(str, sources))}"
                pen.text(words, above, 9, bold=True)
            if self._leaves(wing, spot):
                onward, match = wing.onward[key]
                part = parts[self.level, *onward]
                where = [*([str(match.number)] if match.number else []), *([f"part {part}"] * (part != here))]
                pen.text(f"Winner to {', '.join(where)} →", below, 9, bold=True, align="right")
            aside = self._aside(spot)
            if aside and not (self._leaves(wing, spot) and sources):
                place = above if self._leaves(wing, spot) else below
                pen.text(aside, place, max(pen.smallest, 6.5), align="right", gray=QUIET)

    def _sources(self, spot: Spot) -> list[Key]:
        """The matches in other panels whose winners come here."""
        return [
            key
            for key in won_in(spot.match)
            if key in self.whole and not any(key in each.matches for each in self.wings)
        ]

    def _leaves(self, wing: Wing, spot: Spot) -> bool:
        """Whether its winner goes on where no line can lead."""
        return spot.leads_to is None and spot.key in wing.onward

    def _aside(self, spot: Spot) -> str:
        match = spot.match
        if match.note and not match.in_play:
            return match.note
        drop = f"Loser to {match.loser_to}" if match.loser_to else ""
        return (games_in_words(match) or drop) if self.asides else ""


def _ends(wing: Wing, boxes: dict[Key, Box], box: Box) -> Ends:
    first = [key for key, spot in wing.spots.items() if spot.column == 0]
    entering, leaving = (
        {team.number: boxes[key].middle for key in keys for team in wing.matches[key].sides if team}
        for keys in (first, wing.roots)
    )
    right = max(boxes[key].right for key in wing.roots)
    entries, exits = ([boxes[key].middle for key in keys] for keys in (first, wing.roots))
    return Ends(box._replace(width=right - box.x), entries, exits, entering, leaving)
