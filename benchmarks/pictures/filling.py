"""A played game as its players put it on the sheet, with the slip that they may have made."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from benchmarks.pictures import strokes
from benchmarks.pictures.pens import Pen, choose_pen
from benchmarks.pictures.playing import play
from benchmarks.pictures.printed import Pile
from benchmarks.pictures.strokes import STYLES, Path, Style
from scoring import Entry, score_sheet
from scoring.sheets.circles import Circle
from scoring.text.sides import SIDES, other
from tests.camera.pictures import SIGNED, circles_of
from tournament.printing.boxes import Box

# After these the sheet has no one meaning, so any acceptance is wrong.
MUST_ASK = ("two marks", "struck alone", "unsigned", "note")
TRAPS = (
    *MUST_ASK,
    "corrected",
    "struck time",
    "struck winner",
    "struck row",
    "dot",
    "erased",
    "faint pencil",
)
TIME = Circle(None, "time", "yes")
TWO_WRITERS, OUT_OF_HABIT, POINTS_WRITTEN = 0.3, 0.06, 0.85


@dataclass(frozen=True)
class Writer:
    pen: Pen
    habit: Style

    def __str__(self) -> str:
        return f"{self.habit.__name__}, {self.pen.name}, {self.pen.width} wide, flow {self.pen.flow}"


def _choose_style(rng: Random) -> Style:
    return rng.choices(list(STYLES), list(STYLES.values()))[0]


class Filling:
    """`entry` is what the players mean, `states` what is in each circle that is not empty, and `ink` every stroke."""

    def __init__(self, pile: Pile, rng: Random, trap: str = "") -> None:
        self.pile, self.rng, self.rules = pile, rng, pile.event.rules
        self.states: dict[Circle, str] = {}
        self.ink: list[tuple[Pen, list[Path]]] = []
        self.writers = [self._writer(trap) for _ in range(1 + (rng.random() < TWO_WRITERS))]
        self.entry = self._play(trap)
        self._takes_over = rng.randint(2, 5)  # the row from which the second writer keeps the score
        hands = sum(not hand.tiebreak for hand in self.entry.hands)
        self._spoiled_row = rng.randint(1, hands + 1) if trap == "struck row" else None

        made = [each._replace(hand=self._row(each.hand)) for each in circles_of(self.entry, self.rules)]
        chosen = rng.choice([each for each in made if each.hand])
        unsigned = rng.choice((SIGNED, SIGNED[:1], SIGNED[1:])) if trap == "unsigned" else ()
        for circle in made:
            if circle not in unsigned and (trap, circle) != ("struck alone", chosen):
                self._mark(circle, "faint" if trap == "faint pencil" else "made")
        self._write_points()
        for side in SIDES:
            if Circle(None, "signed", side) not in unsigned:
                self._sign(side)
        self._slip(trap, chosen)

    def _writer(self, trap: str) -> Writer:
        pen = choose_pen(self.rng, "pencil" if trap in ("erased", "faint pencil") else "")
        if trap == "faint pencil":
            pen = replace(pen, flow=round(self.rng.uniform(0.12, 0.5), 2))
        return Writer(pen, _choose_style(self.rng))

    def _play(self, trap: str) -> Entry:
        while True:
            entry = play(self.rules, self.rng, cut_short=trap == "struck row")
            if not (trap == "struck time" and entry.time_called):
                return entry

    def _row(self, hand: int | None) -> int | None:
        """Hands after a spoiled row are a row further down."""
        is_after = hand and self._spoiled_row and self._spoiled_row <= hand <= self.rules.rows
        return hand + 1 if hand and is_after else hand

    def _writer_of(self, circle: Circle) -> Writer:
        is_second = circle.hand >= self._takes_over if circle.hand else circle != SIGNED[0]
        return self.writers[-1 if is_second else 0]

    def _put(self, circle: Circle, pen: Pen, paths: list[Path], state: str) -> None:
        x, y, r = self.pile.spots[circle]
        self.ink.append((pen, [path * r + (x, y) for path in paths]))
        self.states[circle] = state

    def _mark(self, circle: Circle, state: str) -> Style:
        writer = self._writer_of(circle)
        style = _choose_style(self.rng) if self.rng.random() < OUT_OF_HABIT else writer.habit
        pen = writer.pen
        paths = style(self.rng, pen.width / self.pile.spots[circle].r)
        if state == "erased":
            pen = replace(pen, width=pen.width * 2, flow=self.rng.uniform(0.03, 0.14))
        self._put(circle, pen, paths, state)
        return style

    def _strike(self, circle: Circle) -> None:
        paths = strokes.cross_out(self.rng, self._mark(circle, "struck"))
        self._put(circle, self._writer_of(circle).pen, paths, "struck")

    def _slip(self, trap: str, chosen: Circle) -> None:
        rng = self.rng
        beside = rng.choice([each for each in self.pile.spots if each[:2] == chosen[:2] and each != chosen])
        empty = beside if self.entry.time_called or rng.random() < 0.6 else TIME
        match trap:
            case "two marks":
                self._mark(beside, "made")
            case "struck alone":
                self._strike(chosen)
            case "corrected":
                self._strike(beside)
            case "struck time":
                self._strike(TIME)
            case "struck winner":
                winner = score_sheet(self.entry, self.rules).winner
                self._strike(Circle(None, "winner", other(winner)))
            case "struck row":
                self._strike_row()
            case "dot":
                self._put(empty, self.writers[0].pen, strokes.dot(rng), "dot")
            case "erased":
                self._mark(empty, "erased")
            case "note":
                box, high = self.pile.form.foot["note"], rng.uniform(10, 16)
                length = rng.uniform(2, max(2, (box.width - 20) / high))
                self._write(
                    self.writers[0].pen, strokes.longhand(rng, length), high, box.x + 8, box.bottom - 8
                )

    def _strike_row(self) -> None:
        """One or two lines along the row, or each of its marks crossed out."""
        rng, row = self.rng, self._spoiled_row
        hand = Entry((self.rules.sample_hand(rng),))
        circles = [each._replace(hand=row) for each in circles_of(hand, self.rules, signed=False)]
        if rng.random() < 0.3:
            for circle in circles:
                self._strike(circle)
            return
        for circle in circles:
            self._mark(circle, "struck")
        spots = [spot for circle, spot in self.pile.spots.items() if circle.hand == row]
        (left, y, r), right = min(spots), max(spots).x
        for _ in range(rng.choice((1, 1, 2))):
            points = [
                (x, y + r * rng.uniform(-0.9, 0.9)) for x in np.linspace(left - 2 * r, right + 2 * r, 6)
            ]
            self.ink.append((self._writer_of(circles[0]).pen, [strokes.rounded(points)]))

    def _write(self, pen: Pen, paths: list[Path], high: float, x: float, y: float) -> None:
        slant = self.rng.uniform(-3, 2)
        self.ink.append((pen, [strokes.turned(path, slant) * high + (x, y) for path in paths]))

    def _write_number(self, pen: Pen, number: int, cell: Box) -> None:
        rng = self.rng
        high = min(cell.height * 0.7, cell.width * 0.5, 24) * rng.uniform(0.7, 1.1)
        x, y = cell.center + rng.uniform(-4, 4), cell.middle + rng.uniform(-3, 3)
        self._write(pen, strokes.figures(rng, str(number)), high, x, y)

    def _write_points(self) -> None:
        if self.rng.random() > POINTS_WRITTEN:
            return
        form, score = self.pile.form, score_sheet(self.entry, self.rules)
        width = form.strips["points"].width
        for number, (hand, award) in enumerate(zip(self.entry.hands, score.hands, strict=True), 1):
            row = self._row(number) or number
            for points, cell in zip(
                award.points, form.rows[row - 1].cut_right(width)[1].columns(1, 1), strict=True
            ):
                if points and not hand.tiebreak:
                    self._write_number(self._writer_of(Circle(row, "", "")).pen, points, cell)
        cells = form.foot["total"].cut_right(width)[1].columns(1, 1)
        for total, cell in zip((score.points_a, score.points_b), cells, strict=True):
            self._write_number(self.writers[-1].pen, total, cell)

    def _sign(self, side: str) -> None:
        rng, line = self.rng, self.pile.form.foot[side].cut_left(88)[1]
        high = rng.uniform(14, 30)
        paths = strokes.longhand(rng, line.width * rng.uniform(0.45, 0.95) / high)
        pen = self._writer_of(Circle(None, "signed", side)).pen
        self._write(pen, paths, high, line.x + rng.uniform(0, 10), line.bottom - rng.uniform(8, 13))
