"""Pictures as arrays: the few filters that reading needs."""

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


def bare_paper(picture: Image.Image, widest: float, coarseness: int) -> Floats:
    """How bright the paper would be with no ink on it. Whatever is dark and under `widest` pixels across is ink.

    The edge of a shadow stays where it is, to within `coarseness` pixels.
    """
    small, reach = floats(picture.reduce(coarseness)), round(widest / coarseness / 2)
    closed = spread(spread(small, reach), reach, np.minimum)
    whole = (0, 0, picture.width / coarseness, picture.height / coarseness)
    return np.maximum(
        floats(Image.fromarray(closed).resize(picture.size, Image.Resampling.BILINEAR, whole)), 1
    )


def _shifts(values: Floats, reach: int, axis: int) -> list[Floats]:
    edges = [(0, 0)] * values.ndim
    edges[axis] = (reach, reach)
    padded, length = np.pad(values, edges, mode="edge"), values.shape[axis]
    return [
        padded.swapaxes(0, axis)[start : start + length].swapaxes(0, axis) for start in range(2 * reach + 1)
    ]
