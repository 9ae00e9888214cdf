"""Sheets made to learn from: far more marks, cross-outs and slips than players make."""

from dataclasses import replace
from itertools import groupby
from random import Random

import numpy as np

from benchmarks.pictures import strokes
from benchmarks.pictures.filling import Filling
from benchmarks.pictures.pens import Pen, choose_pen
from benchmarks.pictures.printed import Pile
from benchmarks.pictures.strokes import STYLES, Path, turned
from scoring.sheets.circles import Circle
from scoring.text.sides import SIDES


def disk(rng: Random, tip: float) -> list[Path]:
    """Filled with care, to an even edge."""
    reach = rng.uniform(0.6, 1.2) - tip / 2
    angles = np.linspace(0, 2 * np.pi, 24)
    rim = np.stack([np.cos(angles), np.sin(angles)], 1)
    return [rim * radius for radius in np.arange(reach, 0, -0.6 * tip)]


def ruled_cross(rng: Random, tip: float) -> list[Path]:
    return [
        turned(np.array([(-1.0, 0), (1, 0)]), way) * size
        for size in [rng.uniform(0.8, 1.75)]
        for way in (45, -45)
    ]


def wide_ring(rng: Random, tip: float) -> list[Path]:
    angles = np.linspace(0, 2 * np.pi, 40)
    return [np.stack([np.cos(angles), np.sin(angles)], 1) * (rng.uniform(1.1, 1.75), rng.uniform(1.1, 1.6))]


def wide_check(rng: Random, tip: float) -> list[Path]:
    corners = np.array([(-0.7, 0), (-0.2, 0.6), (0.9, -0.9)]) * rng.uniform(0.7, 1.4)
    return [corners * (rng.choice((1, 1, -1)), 1)]


def zigzag(rng: Random, tip: float) -> list[Path]:
    """An even back and forth, with paper between its strokes."""
    reach, count = rng.uniform(0.7, 1), rng.randint(5, 14)
    down = np.linspace(-0.9, 0.9, count)
    across = np.sqrt(1 - down**2 * rng.choice((1, 0.4))) * (-1) ** np.arange(count)
    return [turned(np.stack([across, down], 1) * reach, rng.choice((0, 90, rng.uniform(0, 180))))]


def dab(rng: Random, tip: float) -> list[Path]:
    """A small fill, though far more than a dot."""
    size = rng.uniform(0.6, 0.8)
    return [path * size for path in disk(Random(0), tip / size)[1:]]


# More ways than the benchmark's writers have, so that the weights are not fitted to those alone.
WAYS = {**STYLES, disk: 10, ruled_cross: 7, wide_ring: 6, wide_check: 7}
_CROSSED_OUT_AS = {ruled_cross: strokes.cross, wide_check: strokes.check}


class Lesson(Filling):
    """Its `states` are "made", "struck" and "faint". Its `entry` means nothing."""

    def __init__(self, pile: Pile, rng: Random, trap: str = "") -> None:
        super().__init__(pile, rng)
        self.states, self.ink = {}, []
        self._write_points()
        for side in SIDES:
            self._sign(side)
        for _, group in groupby(pile.spots, key=lambda circle: circle[:2]):
            circle, luck = rng.choice(list(group)), rng.random()
            if luck < 0.12:
                self._trace(circle)
            elif luck < 0.9:
                self._any_mark(circle, is_struck=luck < 0.37)
        if rng.random() < 0.08:
            self._rule_out(rng.randint(1, pile.form.hands))

    def _draw(self, circle: Circle, pen: Pen, state: str) -> strokes.Style:
        way = self.rng.choices(list(WAYS), list(WAYS.values()))[0]
        self._put(circle, pen, way(self.rng, pen.width / self.pile.spots[circle].r), state)
        return way

    def _any_mark(self, circle: Circle, is_struck: bool) -> None:
        rng, pen = self.rng, choose_pen(self.rng)
        if (luck := rng.random()) < 0.1:
            pen = replace(
                pen, color=(rng.randint(95, 160),) * 3, width=rng.uniform(1.1, 2.4), flow=4, grain=0
            )
        elif luck < 0.17 and "ballpoint" in pen.name:
            pen = replace(pen, width=rng.uniform(0.6, 0.9), flow=3)
        way = self._draw(circle, pen, "made")
        if is_struck:
            self._put(circle, pen, strokes.cross_out(rng, _CROSSED_OUT_AS.get(way, way)), "struck")

    def _trace(self, circle: Circle) -> None:
        """A rested pen, a mark rubbed out, or one too light to go by."""
        rng, pencil = self.rng, choose_pen(self.rng, "pencil")
        if (luck := rng.random()) < 0.3:
            self._put(circle, choose_pen(rng), strokes.dot(rng), "faint")
        elif luck < 0.65:
            self._draw(circle, replace(pencil, width=2 * pencil.width, flow=rng.uniform(0.03, 0.15)), "faint")
        else:
            self._draw(
                circle, replace(pencil, color=(rng.randint(190, 230),) * 3, flow=3, grain=0.1), "faint"
            )

    def _rule_out(self, hand: int) -> None:
        rng, row = self.rng, {circle: spot for circle, spot in self.pile.spots.items() if circle.hand == hand}
        (left, y, r), right = min(row.values()), max(row.values()).x
        points = [
            (x, y + r * rng.uniform(-0.7, 0.7)) for x in np.linspace(left - 2.5 * r, right + 2.5 * r, 6)
        ]
        self.ink.append((choose_pen(rng), [strokes.rounded(points)]))
        self.states |= dict.fromkeys(row, "struck")


class PlainLesson(Lesson):
    """By a steady hand with a fine pen, on paper that may be creased at any slant."""

    def __init__(self, pile: Pile, rng: Random, trap: str = "") -> None:
        super().__init__(pile, rng)
        if rng.random() < 0.3:
            middle = np.array([pile.form.grid.center, pile.form.grid.middle]) + rng.uniform(-120, 120)
            line = turned(np.array([(-900.0, 0), (900, 0)]), rng.uniform(0, 180)) + middle
            on_paper = np.linspace(*line, 900)
            on_paper = on_paper[((on_paper > 4) & (on_paper < np.array(pile.form.page[2:]) - 4)).all(axis=1)]
            gray = (rng.randint(165, 230),) * 3
            self.ink.append((Pen("crease", gray, rng.uniform(0.7, 2.2), 4, 0, 0), [on_paper]))

    def _any_mark(self, circle: Circle, is_struck: bool) -> None:
        rng = self.rng
        gray = rng.choice((0, 20, 40, 60, rng.randint(60, 140)))
        pen = Pen(
            "plain", (gray,) * 3, rng.uniform(0.6 if gray <= 60 else 1.1, 2.3), 5, 0, rng.choice((0, 0.1))
        )
        way = rng.choice((disk, disk, ruled_cross, ruled_cross, wide_ring, wide_check, zigzag, dab))
        self._put(circle, pen, way(rng, pen.width / self.pile.spots[circle].r), "made")
        if is_struck and way in (disk, zigzag, wide_ring):
            reach = rng.uniform(1.4, 2.1)
            line = np.array([(-reach, 0), (reach, 0)])
            paths = rng.choice(
                ([turned(line, 45), turned(line, -45)], [line + np.array([0, y]) for y in (-0.3, 0.3)])
            )
            self._put(circle, pen, paths, "struck")


class ScannedLesson(Lesson):
    """With what a black-and-white scan leaves of a crease: pieces of an upright line, which are no marks."""

    def __init__(self, pile: Pile, rng: Random, trap: str = "") -> None:
        super().__init__(pile, rng)
        empty = [spot for circle, spot in pile.spots.items() if circle.hand and circle not in self.states]
        for x, y, r in rng.sample(empty, min(8, len(empty))):
            pen = Pen("crease", (rng.randint(0, 120),) * 3, rng.uniform(0.4, 1.2), 4, 0, 0)
            piece = turned(np.array([(0, -9.0), (0, rng.choice((9, 9, 27)))]), rng.uniform(-3, 3))
            start = np.array((x + r * rng.uniform(-1.2, 1.2), y + r * rng.uniform(-1.5, 1)))
            self.ink.append((pen, [start + piece]))
