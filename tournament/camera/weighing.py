"""How likely a circle with some ink in it is to be empty, made, faint or crossed out.

A hasty fill differs from a scrawl over a check by no one measure, and so does a pencil from grain or the tip of a
shadow. A small network weighs many. `python -m benchmarks.weights` fits it to generated sheets, and must be run again
after any change to what it is given.
"""

from functools import cache
from pathlib import Path

import numpy as np

from scoring.sheets.circles import Ink
from tournament.camera.around import ANGLES, RADII, Around, Clarity, darkest
from tournament.camera.grays import Flags, Floats

WEIGHTS = Path(__file__).with_name("weights.npz")
KINDS = (Ink.EMPTY, Ink.MADE, Ink.FAINT, Ink.STRUCK)
BANDS = ((0, 0.45), (0.4, 0.8), (0.8, 1.2), (1.15, 1.45), (1.3, 1.7), (1.6, 2))  # of distance, in radii


def has_any_ink(around: Around, clarity: Clarity) -> Flags:
    """The rest are plainly empty."""
    return darkest(around.ink) > max(0.13 * clarity.line, 0.6 * clarity.grain)


def chances(described: Floats) -> Floats:
    """For each row that `describe` gave, one for each of KINDS."""
    *hidden, last = _layers()
    for layer in hidden:
        described = np.maximum(0, described @ layer[:-1] + layer[-1])
    odds = described @ last[:-1] + last[-1]
    odds = np.exp(odds - odds.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def describe(around: Around, which: Flags, clarity: Clarity, radius: float) -> Floats:
    """A row of figures for each of these circles. Few of them depend on how a mark is turned."""
    printed, ink, broad, creases, grain = (each[which] for each in around)
    most, noticeable = darkest(ink).clip(0.02), (0.4 * clarity.line + grain)[:, None, None]
    shape, strokes = (ink / most[:, None, None]).clip(-0.5, 1.5), np.tanh((ink - broad) / noticeable)
    on_paper = np.tanh(ink / noticeable / 2) * (printed < 0.35 * clarity.line)
    parts = [
        np.sort(shape, axis=2)[:, 1:, [7, 36, 54, 64, 70]],
        np.sort(on_paper, axis=2)[:, 1::2, [4, 54, 66, 71]],
        *_by_band(shape),
        *_by_band(strokes),
        _place(shape),
        # A ring drawn on the printed one looks like heavier print.
        (printed.mean(axis=2) - np.median(around.print.mean(axis=2), axis=0))[:, 1::2] / clarity.line,
        (creases.mean(axis=(1, 2)) / most).clip(0, 2),
        np.stack([most, most**0.5, grain / most, clarity.line / most], axis=1).clip(0, 4),
        np.broadcast_to([*clarity, radius / 10, *_raggedness(around, clarity)], (len(ink), 6)),
    ]
    return np.hstack([part.reshape(len(ink), -1) for part in parts], dtype=np.float32)


def _by_band(ink: Floats) -> list[Floats]:
    bands = np.stack([ink[:, (near < RADII) & (far > RADII)].mean(axis=1) for near, far in BANDS], axis=1)
    beside = np.max([np.roll(bands, turn, axis=2) for turn in range(-3, 4)], axis=0)
    through = np.minimum(bands, np.roll(beside, len(ANGLES) // 2, axis=2))  # ink on opposite sides
    waves = np.fft.rfft(bands, axis=2) / len(ANGLES)
    return [
        *(np.sort(each, axis=2)[..., [10, 36, 50, 62, 68, 71]] for each in (bands, through)),
        np.minimum(np.roll(through, len(ANGLES) // 4, axis=2), through).max(axis=2),  # on four sides
        np.minimum(bands[:, 1:], beside[:, :-1]).max(axis=2),  # from one band into the next
        through[..., abs(np.sin(ANGLES)) < 0.35].max(axis=2),
        abs(waves[..., :7]),
        abs(waves[..., 7:]).mean(axis=2),
        waves[..., 2:5:2].real,
    ]


def _place(shape: Floats) -> Floats:
    """How much of the way around has ink at any distance, and how far off center the ink lies."""
    around = np.sort(shape[:, (RADII > 0.5) & (RADII < 1.8)].max(axis=1), axis=1)[:, [2, 8, 16, 30]]
    weights = (shape - 0.3).clip(0) * RADII[:, None] + 1e-4
    middle = weights @ np.exp(1j * ANGLES) @ RADII / weights.sum(axis=(1, 2))
    return np.column_stack([around, abs(middle), middle.imag])


def _raggedness(around: Around, clarity: Clarity) -> list[float]:
    """What is usually left of an empty circle's letter, and of its rim. A black-and-white scan leaves most."""
    parts = (RADII < 0.72, abs(RADII - 1) < 0.28)
    return [float(np.median(around.ink[:, part].max(axis=(1, 2)))) / clarity.line for part in parts]


@cache
def _layers() -> list[Floats]:
    """Each is its weights, with its biases as a last row."""
    with np.load(WEIGHTS) as stored:
        return [stored[name] for name in stored.files]
