"""The ink in and around each circle, by distance from its center and by angle. Distances are in radii."""

from typing import NamedTuple

import numpy as np

from tournament.camera.grays import Flags, Floats, blurred, spread
from tournament.camera.pen_ink import AROUND, Circles

ANGLES = np.linspace(0, 2 * np.pi, 72, endpoint=False)
RADII = np.arange(0.05, AROUND, 0.1, dtype=np.float32)
POINTS = np.outer(RADII, np.exp(1j * ANGLES)).astype(np.complex64)
CLEAR_ENOUGH = 0.36  # the grain, against a printed line, that needs no more smoothing


class Clarity(NamedTuple):
    """How well this picture shows ink. Darkness is from 0 to 1."""

    smoothing: float  # the further blur that its grain calls for, in pixels
    line: float  # how dark a printed line then is
    grain: float  # and the darkness that grain alone hardly reaches


class Around(NamedTuple):
    """By circle, distance and angle; but the grain, which is by circle."""

    print: Floats
    ink: Floats
    broad: Floats  # the part of the ink that is wider than a stroke
    creases: Floats  # already taken off the ink
    grain: Floats


def clarity_of(circles: Circles) -> Clarity:
    sample = slice(None, None, 1 + len(circles.across) // 60)
    is_rim = abs(np.hypot(circles.across[sample], circles.down[sample]) - 1) < 0.05
    for smoothing in (0.6, 1.0, 1.4):
        printed, ink = (blurred(each[sample], smoothing) for each in circles.layers[:2])
        clarity = Clarity(smoothing, float(np.median(printed[is_rim])), float(np.median(_grain(ink))))
        if clarity.grain < CLEAR_ENOUGH * clarity.line:
            break
    return clarity


def look_around(circles: Circles, clarity: Clarity) -> Around:
    printed, ink = (blurred(each, clarity.smoothing) for each in circles.layers[:2])
    ink -= ink.clip(0, circles.layers.creases)
    broad = spread(spread(ink, 3, np.minimum), 3).clip(0)
    pixel = (circles.across[:, 0, 1] - circles.across[:, 0, 0])[:, None, None]
    side = ink.shape[-1]
    columns, rows = (
        ((wanted - places[:, :1, :1]) / pixel + 0.5).astype(np.int32).clip(0, side - 1)
        for wanted, places in ((POINTS.real, circles.across), (POINTS.imag, circles.down))
    )
    at = (np.arange(len(ink))[:, None, None] * side + rows) * side + columns
    grain = _grain(ink).clip(clarity.grain, 1.5 * abs(clarity.grain))
    return Around(printed.take(at), ink.take(at), broad.take(at), circles.layers.creases.take(at), grain)


def share(has_ink: Flags, part: Flags) -> Floats:
    """How much of the area at these distances has ink, for each circle."""
    return has_ink[:, part].sum(axis=2) @ RADII[part] / (RADII[part].sum() * len(ANGLES))


def darkest(ink: Floats) -> Floats:
    """How dark each circle's ink is, passing over a speck."""
    return np.partition(ink[:, RADII < 1.7].reshape(len(ink), -1), -25, axis=1)[:, -25]


def _grain(ink: Floats) -> Floats:
    """Of each square. Ink only darkens, so the grain shows in how much lighter than paper it gets."""
    return -2.6 * np.percentile(ink[:, ::2, ::2], 10, axis=(1, 2))
