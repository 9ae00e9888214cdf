"""Pictures as arrays: the few filters that reading needs."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.floating]
Flags = NDArray[np.bool_]


def floats(picture: Image.Image) -> Floats:
    return np.asarray(picture, np.float32)


def blurred(values: Floats, sigma: float) -> Floats:
    """A Gaussian blur over the last two axes, by `sigma` pixels."""
    reach = max(1, round(2.5 * sigma))
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2).astype(np.float32)
    kernel /= kernel.sum()
    for axis in (-1, -2):
        shifts = _shifts(values, reach, axis)
        values = kernel[reach] * shifts[reach]
        for at in range(reach):
            values += kernel[at] * (shifts[at] + shifts[-1 - at])
    return values


def spread(values: Floats, reach: int, how: np.ufunc = np.maximum) -> Floats:
    """The greatest value within `reach` pixels, or with `np.minimum` the least."""
    for axis in (-1, -2):
        first, *others = _shifts(values, reach, axis)
        values = first.copy()
        for each in others:
            how(values, each, out=values)
    return values


def closed(values: Floats, reach: int) -> Floats:
    """With whatever is dark, and too small to hold a square of this reach, filled in. An edge stays where it is."""
    return spread(spread(values, reach), reach, np.minimum)


def closed_along(values: Floats, reach: int, down: int, across: int) -> Floats:
    """The same, for whatever is too short to hold a line of this reach, in steps of `down` and `across`."""
    height, width = values.shape
    for how in (np.maximum, np.minimum):
        padded = np.pad(values, reach, mode="edge")
        corners = ((reach + step * down, reach + step * across) for step in range(-reach, reach + 1))
        values = reduce(how, (padded[y : y + height, x : x + width] for y, x in corners))
    return values


def enlarged(values: Floats, size: tuple[int, int], times: int) -> Floats:
    """Undoes a picture's `reduce(times)`."""
    whole = (0, 0, size[0] / times, size[1] / times)
    return floats(Image.fromarray(values).resize(size, Image.Resampling.BILINEAR, whole))


def _shifts(values: Floats, reach: int, axis: int) -> list[Floats]:
    edges = [(0, 0)] * values.ndim
    edges[axis] = (reach, reach)
    padded, length = np.pad(values, edges, mode="edge"), values.shape[axis]
    return [
        padded.swapaxes(0, axis)[start : start + length].swapaxes(0, axis) for start in range(2 * reach + 1)
    ]
