"""The piece of paper: printed, perhaps smaller or paler than it should be, and written on."""

from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from benchmarks.pictures.conditions import Printer
from benchmarks.pictures.filling import Filling
from benchmarks.pictures.pens import lay_ink
from benchmarks.pictures.printed import Pile


@dataclass(frozen=True)
class Paper:
    pile: Pile
    index: int  # of its page
    printer: Printer
    filling: Filling

    @property
    def size(self) -> np.ndarray:
        return np.array(self.pile.form.page[2:], float)

    def place(self, points: object) -> np.ndarray:
        """Where the printer put these points of the page."""
        shrink = self.printer.shrink
        return np.asarray(points) * shrink + self.size * (1 - shrink) / 2 * self.printer.centered

    def picture(self, scale: float, mode: str, rng: Random) -> Image.Image:
        printer = self.printer
        page = self.pile.page(self.index, scale * printer.shrink)
        page = page.point([round(255 - (255 - gray) * printer.toner) for gray in range(256)])
        if printer.streaks:
            bands = bytes(round(255 * printer.streaks * rng.random() ** 3) for _ in range(40))
            page = ImageChops.screen(
                page, Image.frombytes("L", (1, 40), bands).resize(page.size, Image.BILINEAR)
            )
        paper = Image.new("L", tuple(np.ceil(self.size * scale).astype(int)), 255)
        paper.paste(page, tuple(np.round(self.place((0, 0)) * scale).astype(int)))
        paper = paper.convert(mode)
        for pen, paths in self.filling.ink:
            lay_ink(paper, scale, pen, [self.place(path) for path in paths], rng)
        return paper


def crease(paper: Image.Image, ends: np.ndarray, scale: float, rng: Random) -> None:
    """The line that a fold leaves: a shadow on one side, and toner cracked off on the other."""
    mask = Image.new("L", paper.size)
    along = np.linspace(ends[0], ends[1], 30) * scale
    for shift, color, strongest in ((0, "black", 70), (scale, "white", 110)):
        mask.paste(0, (0, 0, *mask.size))
        for start, end in zip(along[:-1] + shift, along[1:] + shift, strict=True):
            ImageDraw.Draw(mask).line(
                (*start, *end), rng.randint(strongest // 3, strongest), max(1, round(scale))
            )
        box = mask.getbbox()
        paper.paste(color, box, mask.crop(box))
