"""The part of a scan sheet that its form decides. The reader draws it too, to tell the printer's ink from a pen's."""

from itertools import pairwise

from scoring.sheets.circles import Circle
from scoring.text.sides import SIDES
from tournament.printing.boxes import Box
from tournament.printing.fonts import width_of
from tournament.printing.pen import BLACK, QUIET, WHITE, Pen
from tournament.printing.scan.form import HEADING, Form, Spot

ADVICE = "Fill one circle in each box. Wrong one? Cross it out, and fill the right one."
HEADINGS = {
    "bidder": "Who bid",
    "number": "Bid",
    "kind": "Kind",
    "result": "Result",
    "books": "Bidders' books",
    "honors_a": "A's honors",
}
WORDS = {"uptown": "Up", "downtown": "Down"}
LETTERS = {"uptown": "U", "downtown": "D", "no trump": "N", "made": "M", "set": "S", "boston": "B", "yes": ""}
LETTER_GRAY = 0.42  # dark enough to read, and light enough that a pencil shows on it


def draw_blank(pen: Pen, form: Form) -> None:
    for corner in form.corners:
        pen.fill(corner, BLACK)
        pen.fill(corner.inset(7, 7), WHITE)
    pen.text(ADVICE, form.advice, 11, bold=True)
    _draw_grid(pen, form)
    _draw_foot(pen, form)
    for circle, spot in form.spots.items():
        _draw_circle(pen, circle, spot)


def _draw_circle(pen: Pen, circle: Circle, spot: Spot) -> None:
    pen.frame(spot.box, 0.9, gray=0.2, radius=spot.r)
    letter = LETTERS.get(circle.value, circle.value)
    size = max(pen.smallest, spot.r * (1.15 if len(letter) < 2 else 1.05))
    pen.write(letter, spot.x - width_of(letter) * size / 2, spot.y - size * 0.59, size, False, LETTER_GRAY)


def _draw_grid(pen: Pen, form: Form) -> None:
    grid = form.grid
    pen.fill(grid.cut_top(HEADING)[0])
    for column, values in form.columns.items():
        strip = form.strips[column]
        pen.line((strip.x, grid.y), (strip.x, grid.bottom), weight=1)
        heading = strip.cut_top(HEADING)[0]
        if column in ("kind", "result"):
            heading, words = heading.cut_top(14)
            _draw_values(pen, form, column, words._replace(y=words.y - 1))
        elif column == "books":
            heading, hint = heading.cut_top(14)
            kitty = ", counting the kitty" * (values[0] == "1")
            pen.text(f"All that they took, made or set{kitty}", hint.cut_top(11)[0], 9, align="center")
        elif column == "honors_a":
            heading, hint = heading.cut_top(14)
            pen.text("Even if B bid", hint.cut_top(11)[0], 9, align="center")
        pen.text(HEADINGS[column], heading.inset(3), 11, bold=True, align="center")
    names = form.strips["hand"]
    pen.text("Hand", names.cut_top(HEADING)[0], 11 if names.width > 30 else 8, bold=True, align="center")
    for hand, row in enumerate(form.rows, 1):
        is_tie_break = hand > form.hands
        pen.line((row.x, row.y), (row.right, row.y), weight=1.4 if is_tie_break else 0.6)
        cell = row.cut_left(names.width)[0]
        if is_tie_break:
            _draw_lines(pen, ("Tie-", "break"), cell, bold=True)
        else:
            pen.text(hand, cell, min(20, 1.6 * form.radius), bold=True, align="center")
    if not form.is_crowded:
        _draw_points(pen, form)
    pen.frame(grid, 1.4)


def _draw_points(pen: Pen, form: Form) -> None:
    grid, points = form.grid, form.strips["points"]
    heading, sides = points.cut_top(HEADING)[0].cut_top(14)
    pen.text("Points", heading, 11, bold=True, align="center")
    for side, box in zip(SIDES, sides.columns(1, 1), strict=True):
        pen.text(side, box, 10, bold=True, align="center")
    pen.line((points.x, grid.y), (points.x, grid.bottom), weight=1)
    pen.line((points.center, sides.y), (points.center, grid.bottom), weight=0.5)
    no_points = form.rows[-1].cut_right(points.width)[1]
    pen.fill(no_points.inset(0.5, 0.7))
    _draw_lines(pen, ("Only if tied.", "No points."), no_points)


def _draw_values(pen: Pen, form: Form, column: str, box: Box) -> None:
    """The word over each of a column's circles, all in one size. A long one takes room from its neighbors."""
    values = form.columns[column]
    words = [WORDS.get(value, value.capitalize()) for value in values]
    if form.pitch < 40:
        words = [word.removesuffix(" trump") for word in words]
    widest = max(width_of(one) + width_of(other) for one, other in pairwise(words)) / 2
    size = max(pen.smallest, min(10, (form.pitch - 3) / widest))
    for value, word in zip(values, words, strict=True):
        x = form.spots[Circle(1, column, value)].x
        pen.write(word, x - width_of(word) * size / 2, box.middle - size * 0.6, size, False)


def _draw_lines(pen: Pen, lines: tuple[str, str], box: Box, bold: bool = False) -> None:
    """Two short lines in one size, in the middle of the box."""
    widest = max(width_of(line, bold) for line in lines)
    size = max(pen.smallest, min(11, (box.width - 6) / widest, (box.height - 4) / 2.2))
    for line, top in zip(lines, (box.middle - 1.15 * size, box.middle - 0.05 * size), strict=True):
        pen.write(line, box.center - width_of(line, bold) * size / 2, top, size, bold)


def _draw_foot(pen: Pen, form: Form) -> None:
    foot = form.foot
    for name in ("note", "time", "winner"):
        pen.frame(foot[name], 0.8, radius=4)
    pen.text("Tech, or note to the director", foot["note"].inset(4, 1), 8, valign="top", gray=QUIET)
    pen.text("Time called", foot["time"].inset(6, 2).cut_left(36)[0], 11, bold=True)
    pen.text("Winner", foot["winner"].inset(6, 2).cut_left(42)[0], 11, bold=True)
    label, cells = foot["total"].cut_right(form.points_width, gap=3)
    pen.text("Total", label, 11, bold=True, align="right")
    for side, cell in zip(SIDES, cells.columns(1, 1), strict=True):
        pen.frame(cell, 1.2)
        pen.text(side, cell.inset(3, 1), 8, valign="top", gray=QUIET)
        words, line = foot[side].cut_left(38)[1].cut_left(46, gap=2)
        pen.text(f"{side} agrees", words, 11, bold=True)
        pen.signature(f"Fill the circle, and sign for {side}", line, 8)
