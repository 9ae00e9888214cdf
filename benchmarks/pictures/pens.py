"""Pens and pencils, and the ink that one leaves along a path."""

from dataclasses import dataclass
from math import ceil
from random import Random

import numpy as np
from PIL import Image, ImageChops

from benchmarks.pictures.strokes import Path

FINEST = 3.2  # pixels a point, at least, in which ink is laid
_PENS = {  # its share, color, least and most width in points, least and most flow, and grain
    "blue ballpoint": (36, (30, 45, 140), (0.9, 1.4), (1.5, 2.8), 0.25),
    "black ballpoint": (28, (35, 33, 40), (0.9, 1.4), (1.5, 2.8), 0.25),
    "red ballpoint": (6, (200, 35, 50), (0.9, 1.4), (1.5, 2.8), 0.25),
    "felt pen": (10, (20, 20, 30), (1.8, 3.0), (3.0, 4.5), 0.05),
    "pencil": (20, (72, 72, 78), (1.1, 1.9), (0.9, 1.8), 0.55),
}


@dataclass(frozen=True)
class Pen:
    name: str
    color: tuple[int, int, int]
    width: float
    flow: float  # one pass leaves 1 - exp(-flow) of the color
    grain: float
    tremor: float  # of the hand that holds it, in points


def choose_pen(rng: Random, name: str = "") -> Pen:
    name = name or rng.choices(list(_PENS), [share for share, *_ in _PENS.values()])[0]
    _, color, widths, flows, grain = _PENS[name]
    tremor = rng.choice((0.1, 0.15, 0.25, 0.45))
    return Pen(name, color, round(rng.uniform(*widths), 2), round(rng.uniform(*flows), 2), grain, tremor)


def lay_ink(paper: Image.Image, scale: float, pen: Pen, paths: list[Path], rng: Random) -> None:
    """The paths are in points, and the paper has `scale` pixels to each."""
    noise, finer = np.random.default_rng(rng.getrandbits(32)), ceil(FINEST / scale)
    fine, width = scale * finer, pen.width * scale * finer
    traced = [_trace(path, pen, 0.7 / fine, noise) for path in paths]
    points, pressure = (np.concatenate(each) for each in zip(*traced, strict=True))
    corner = np.floor((points.min(0) - pen.width) * scale).astype(int) - 1
    size = np.ceil((points.max(0) + pen.width) * scale).astype(int) + 2 - corner
    x, y = (points * fine - corner * finer).astype(int).T
    across, down = size * finer
    laid = np.bincount(y * across + x, pressure * 0.7, across * down).reshape(down, across).astype(np.float32)
    laid = _spread(_spread(laid, width).T, width).T * (pen.flow / width)
    laid *= 1 + pen.grain * (3.4 * noise.random(laid.shape, np.float32) - 1.7)
    cover = Image.fromarray((255 * (1 - np.exp(-laid))).astype(np.uint8)).reduce(finer)
    box = (*corner.tolist(), *(corner + size).tolist())
    under = paper.crop(box)
    ink = Image.new("RGB", under.size, pen.color).convert(paper.mode)
    paper.paste(ImageChops.multiply(under, ink), box, cover)


def _trace(path: Path, pen: Pen, step: float, noise: np.random.Generator) -> tuple[Path, np.ndarray]:
    """Evenly spaced points that wobble, and the pressure at each. It eases off as the pen lifts."""
    lengths = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path, axis=0).T))])
    along = np.arange(0, lengths[-1] + step, step)

    def wander(every: float) -> np.ndarray:
        knots = noise.standard_normal(int(along[-1] / every) + 2)
        return np.interp(along / every, np.arange(len(knots)), knots)

    points = np.stack([np.interp(along, lengths, axis) + pen.tremor * wander(4) for axis in path.T], 1)
    lifting = np.clip(0.35 + (along[-1] - along) / min(6, along[-1] / 4), 0, 1)
    return points, np.clip(1 + 0.22 * wander(9), 0.4, 1.6) * lifting


def _spread(laid: np.ndarray, width: float) -> np.ndarray:
    """Down the rows, over the width of the tip."""
    spread = laid.copy()
    for shift in range(1, ceil(width / 2 + 0.5)):
        part = min(1, width / 2 + 0.5 - shift)
        spread[shift:] += part * laid[:-shift]
        spread[:-shift] += part * laid[shift:]
    return spread
