"""Drawing in black and grays, measured from the top of the page. Text is never read as markup."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from reportlab.pdfgen.canvas import Canvas

from tournament.printing.boxes import Box
from tournament.printing.fitting import LEADING, SMALLEST, fit, height_of
from tournament.printing.fonts import missing_letters, runs, width_of

Align = Literal["left", "center", "right"]
BLACK, QUIET, FAINT, PALE, WHITE = 0.0, 0.3, 0.62, 0.92, 1.0
_ALONG = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_BASELINE = 0.92  # below the top of a line, in font sizes: capitals then sit in its middle


class Pen:
    """The canvas's origin is the page's top left corner, so a distance down the page is -y to reportlab."""

    def __init__(self, canvas: Canvas, floor: float = SMALLEST) -> None:
        self.canvas = canvas
        self.smallest = floor  # the least size of any text, in the units being drawn in
        self.has_left_out = False  # a letter that no font has

    def needs(self, text: object, width: float, bold: bool = False) -> float:
        """The least height that holds all of the text."""
        return height_of(str(text), width, self.smallest, bold)

    def text(
        self,
        text: object,
        box: Box,
        size: float = 11,
        *,
        bold: bool = False,
        align: Align = "left",
        valign: Literal["top", "middle", "bottom"] = "middle",
        gray: float = BLACK,
    ) -> None:
        """All of the text, inside the box: at `size` if it fits, and else wrapped or smaller, down to the floor."""
        if text is None or text == "":
            return
        self.notice(str(text))
        size, lines = fit(str(text), box.width, box.height, size, bold, self.smallest)
        top = box.y + (box.height - len(lines) * size * LEADING) * _ALONG[valign]
        for index, line in enumerate(lines):
            spare = box.width - width_of(line, bold) * size if align != "left" else 0
            self.write(line, box.x + spare * _ALONG[align], top + index * size * LEADING, size, bold, gray)

    def headline(
        self, text: object, box: Box, height: float, size: float, *, bold: bool = False, gray: float = BLACK
    ) -> Box:
        """Writes across the top of the box, in a strip that grows to hold the text. Gives the rest."""
        strip, rest = box.cut_top(max(height, self.needs(text, box.width, bold)))
        self.text(text, strip, size, bold=bold, gray=gray)
        return rest

    def notice(self, text: str) -> None:
        self.has_left_out |= not text.isascii() and bool(missing_letters(text))

    def write(self, line: str, x: float, top: float, size: float, bold: bool, gray: float = BLACK) -> None:
        """Writes one line that the caller has measured."""
        assert size >= self.smallest - 1e-6, f"{line!r} is below the smallest size"
        self.canvas.addLiteral(f"{gray} g")
        writing = self.canvas.beginText(x, -top - size * _BASELINE)
        for font, letters in runs(line, bold):
            writing.setFont(font.fontName, size)
            writing.textOut(letters)
        self.canvas.drawText(writing)

    def line(
        self, *points: tuple[float, float], weight: float = 0.6, gray: float = BLACK, dashed: bool = False
    ) -> None:
        path = " ".join(f"{x:.2f} {-y:.2f} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))
        self.canvas.addLiteral(f"q {weight:.2f} w {gray} G {'[4 3] 0 d ' if dashed else ''}{path} S Q")

    def underline(self, box: Box, weight: float = 0.6, gray: float = BLACK) -> None:
        """Draws a line along the bottom of the box."""
        self.line((box.x, box.bottom), (box.right, box.bottom), weight=weight, gray=gray)

    def frame(
        self,
        box: Box,
        weight: float = 0.6,
        *,
        gray: float = BLACK,
        fill: float | None = None,
        radius: float = 0,
    ) -> None:
        """A weight of 0 draws no edge. A radius of half the height makes the ends round."""
        self.canvas.addLiteral(f"{weight:.2f} w {gray} G {fill or 0} g")
        shape = (box.x, -box.bottom, box.width, box.height)
        if radius:
            self.canvas.roundRect(*shape, radius, stroke=int(weight > 0), fill=int(fill is not None))
        else:
            self.canvas.rect(*shape, stroke=int(weight > 0), fill=int(fill is not None))

    def fill(self, box: Box, gray: float = PALE, radius: float = 0) -> None:
        self.frame(box, 0, fill=gray, radius=radius)

    def signature(self, label: str, box: Box, size: float = 9) -> None:
        """A line to write on, with what belongs there under it."""
        room, caption = box.cut_bottom(max(size * LEADING, self.needs(label, box.width)) + 1)
        self.underline(room)
        self.text(label, caption, size, gray=QUIET, valign="bottom")

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        """Within the block, (0, 0) is this point and everything is `scale` times as large."""
        self.canvas.saveState()
        self.canvas.transform(scale, 0, 0, scale, x, -y)
        outside, self.smallest = self.smallest, self.smallest / scale
        yield
        self.smallest = outside
        self.canvas.restoreState()

    def stamp(self, name: str, box: Box, draw: Callable[[], None]) -> None:
        """What `draw` puts in the box is kept once in the file, however often this name is stamped."""
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, int(box.x) - 5, -int(box.bottom) - 5, box.right + 5, -box.y + 5)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(name)
