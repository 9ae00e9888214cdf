"""What the ink in and around each circle amounts to. Lengths are in radii, and darkness is from 0 to 1.

Between "surely empty" and "surely made" lies a wide band that is left to the director.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scoring.sheets.circles import Circle, Ink
from tournament.camera.grays import Flags, Floats
from tournament.camera.pen_ink import AROUND, Circles
from tournament.printing.scan.form import Form

ANGLES = np.linspace(0, 2 * np.pi, 72, endpoint=False)
RADII = np.arange(0.05, AROUND - 0.08, 0.075)
INSIDE, CENTER = RADII < 0.85, RADII < 0.55
RIM, OUTSIDE, BEYOND = abs(RADII - 1) < 0.12, RADII > 1.15, RADII > 1.4
AREAS = np.broadcast_to(RADII[:, None], (len(RADII), len(ANGLES)))

LEAST_INK = 0.05  # lighter than this is paper, in the cleanest picture
LIGHTEST_FILL = 0.27
LIGHTEST_STROKE = 0.3  # against a printed line, which the camera blurs alike


class Measures(NamedTuple):
    """Of one circle. Each but the last two is a share."""

    missing: float  # of its printed rim, that cannot be seen
    center: float  # of each part, that has ink
    inside: float
    outside: float
    beyond: float
    ringed: float  # of the way around, that has ink near the rim
    own: float  # of its inside and outside, with ink that is no marked neighbor's
    arms: int  # strokes that reach well beyond it
    strength: float  # of its ink, where 1 is the lightest that is taken for a mark


def read_marks(circles: Circles, form: Form) -> dict[Circle, Ink]:
    return {circle: _judge(each) for circle, each in zip(form.spots, measure(circles, form), strict=True)}


def _judge(it: Measures) -> Ink:
    if it.missing > 0.2 or it.beyond > 0.55:
        return Ink.COVERED
    if not _is_marked(it.inside, it.center, it.ringed):
        return Ink.FAINT if it.own > 0.02 else Ink.EMPTY
    if it.strength < 1:
        return Ink.FAINT
    return Ink.STRUCK if it.inside > 0.75 and it.arms >= 3 else Ink.MADE


def _is_marked(inside: float, center: float, ringed: float) -> bool:
    return (inside > 0.1 and center > 0.03) or inside > 0.25 or ringed > 0.7


def measure(circles: Circles, form: Form) -> list[Measures]:
    slack = 0.1 * circles.print + 0.4 * np.hypot(*np.gradient(circles.print, axis=(1, 2)))
    printed, ink = _polar(np.stack([circles.print, circles.ink - slack]), circles)
    line = float(np.median(printed[:, RIM].max(axis=1)))  # how dark a printed line comes out
    grain = -np.percentile(circles.ink[:, ::2, ::2], 12, axis=(1, 2))
    grain = np.clip(grain, np.median(grain), 2 * np.median(grain))
    least = np.maximum(LEAST_INK, 3 * grain)[:, None, None]
    strongest = np.sort(ink.reshape(len(ink), -1), axis=1)[:, -40]
    has_ink = ink > np.maximum(least, 0.35 * strongest[:, None, None].clip(0, line))
    missing = ((printed + ink)[:, RIM].max(axis=1) < 0.3 * line).mean(axis=1)
    missing[least[:, 0, 0] > 0.6 * line] = 1  # a pencil would be lost in the grain
    center, inside, outside, beyond = (_share(has_ink, part) for part in (CENTER, INSIDE, OUTSIDE, BEYOND))
    ringed = has_ink[:, (RADII > 0.5) & (RADII < 1.75)].any(axis=1).mean(axis=1)
    marked = np.array([_is_marked(*each) for each in zip(inside, center, ringed, strict=True)])
    own = has_ink & ~_neighbors_reach(form, marked) & (RADII < 1.5)[:, None]
    far = (has_ink & ~_neighbors_reach(form, marked))[:, BEYOND].any(axis=1)
    arms = (far & ~np.roll(far, 1, axis=1)).sum(axis=1)
    stroke = LIGHTEST_STROKE * line
    strength = strongest / (stroke + max(0, LIGHTEST_FILL - stroke) * ((inside - 0.4) / 0.5).clip(0, 1))
    parts = (
        missing,
        center,
        inside,
        outside,
        beyond,
        ringed,
        _share(own, RADII < 1.5) * 2.25,
        arms,
        strength,
    )
    return [Measures(*each) for each in zip(*(part.tolist() for part in parts), strict=True)]


def _polar(squares: Floats, circles: Circles) -> Floats:
    """By circle, radius and angle."""
    pixel = circles.across[:, 0, 1] - circles.across[:, 0, 0]
    columns, rows = (
        ((np.outer(RADII, way(ANGLES)).astype(np.float32) - first[:, :1, :1]) / pixel[:, None, None] + 0.5)
        .astype(np.int16)
        .clip(0, squares.shape[-1] - 1)
        for way, first in ((np.cos, circles.across), (np.sin, circles.down))
    )
    return squares[:, np.arange(len(rows))[:, None, None], rows, columns]


def _share(has_ink: Flags, part: Flags) -> Floats:
    return has_ink[:, part].sum(axis=2) @ RADII[part] / (RADII[part].sum() * len(ANGLES))


def _neighbors_reach(form: Form, is_marked: Flags) -> Flags:
    """Where a marked neighbor's ring, or the tail of its check, may lie."""
    reach = np.zeros((len(is_marked), *AREAS.shape), bool)
    points = np.outer(RADII, np.exp(1j * ANGLES))
    for circle, neighbor, apart in _neighbors(form):
        if is_marked[neighbor]:
            reach[circle] |= abs(points - apart) < 2.35
    return reach


@lru_cache(maxsize=4)
def _neighbors(form: Form) -> list[tuple[int, int, complex]]:
    x, y, r = np.array(list(form.spots.values())).T
    apart = ((x + 1j * y) - (x + 1j * y)[:, None]) / r[:, None]
    return [
        (one, other, apart[one, other]) for one, other in np.argwhere((abs(apart) > 0) & (abs(apart) < 4.3))
    ]
