"""How likely a circle with some ink in it is to be empty, made, faint or crossed out.

A hasty fill differs from a scrawl over a check by no one measure, and so does a pencil from grain or the tip of a
shadow. So a small convolutional network looks at it. `python -m benchmarks.weights` fits that to generated sheets, and
must be run again after any change to what it is given.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from scoring.sheets.circles import Ink
from tournament.camera.around import RADII, Around, Clarity, darkest
from tournament.camera.grays import Flags, Floats
from tournament.camera.pen_ink import AROUND, Circles

WEIGHTS = Path(__file__).with_name("weights.npz")
KINDS = (Ink.EMPTY, Ink.MADE, Ink.FAINT, Ink.STRUCK)
SIDE = 32  # of a circle's picture, in pixels
STRIDES = (2, 2, 1, 2)  # of the layers that slide over it. Two more take in the whole, and the figures


class Described(NamedTuple):
    pictures: Floats  # by circle, row, column and layer
    figures: Floats  # by circle


def has_any_ink(around: Around, clarity: Clarity) -> Flags:
    """The rest are plainly empty."""
    return darkest(around.ink) > max(0.13 * clarity.line, 0.6 * clarity.grain)


def chances(described: Described) -> Floats:
    """For each circle, one for each of KINDS. Looking in a mirror too evens out the network's own quirks."""
    pictures, figures = described
    odds = np.mean([_odds(np.flip(pictures, axes), figures) for axes in ((), 1, 2, (1, 2))], axis=0)
    odds = np.exp(odds - odds.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def _odds(seen: Floats, figures: Floats) -> Floats:
    *sliding, whole, last = _layers()
    for (weights, biases), stride in zip(sliding, STRIDES, strict=True):
        reach = len(weights) // 2
        padded = np.pad(seen, ((0, 0), (reach, reach), (reach, reach), (0, 0)))
        windows = sliding_window_view(padded, weights.shape[:2], axis=(1, 2))[:, ::stride, ::stride]
        seen = np.maximum(0, np.tensordot(windows, weights, ((4, 5, 3), (0, 1, 2))) + biases)
    seen = np.maximum(0, np.hstack([seen.reshape(len(seen), -1), figures]) @ whole[0] + whole[1])
    return seen @ last[0] + last[1]


def describe(circles: Circles, around: Around, which: Flags, clarity: Clarity) -> Described:
    """Each at one size, with its ink measured both against its own darkest and against the grain."""
    rows, columns = _resizing(circles.down[which, :, 0]), _resizing(circles.across[which, 0])
    printed, ink, creases = (rows @ layer[which] @ columns.transpose(0, 2, 1) for layer in circles.layers)
    most, grain = darkest(around.ink[which]).clip(0.02), around.grain[which]
    noticeable = (0.4 * clarity.line + grain)[:, None, None]
    layers = [
        (ink / most[:, None, None]).clip(-1, 2),
        np.tanh(ink / noticeable),
        (printed / clarity.line).clip(-1, 3) / 2,
        np.tanh(creases / noticeable),
    ]
    of_sheet = [clarity.smoothing, 4 * clarity.line, 10 * clarity.grain, circles.across.shape[1] / SIDE]
    figures = [
        np.stack([most, most**0.5, grain / most, clarity.line / most], axis=1).clip(0, 4),
        np.broadcast_to([*of_sheet, *_raggedness(around, clarity)], (len(most), 6)),
    ]
    return Described(np.stack(layers, axis=-1, dtype=np.float32), np.hstack(figures, dtype=np.float32))


def _resizing(places: Floats) -> Floats:
    """For each circle, what share each old pixel has in each new one."""
    step = 2 * AROUND / SIDE
    wanted = np.arange(step / 2 - AROUND, AROUND, step, dtype=np.float32)
    reach = np.maximum(step, places[:, 1] - places[:, 0])[:, None, None]
    shares = (1 - abs(wanted[:, None] - places[:, None]) / reach).clip(0)
    return shares / shares.sum(axis=2, keepdims=True).clip(0.01)


def _raggedness(around: Around, clarity: Clarity) -> list[float]:
    """What is usually left of an empty circle's letter, and of its rim. A black-and-white scan leaves most."""
    parts = (RADII < 0.72, abs(RADII - 1) < 0.28)
    return [float(np.median(around.ink[:, part].max(axis=(1, 2)))) / clarity.line for part in parts]


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    """The weights and the biases of each."""
    with np.load(WEIGHTS) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
