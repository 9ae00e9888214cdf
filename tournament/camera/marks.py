"""What the ink in and around each circle amounts to. Lengths are in radii, and darkness is from 0 to 1.

Between "surely empty" and "surely made" lies a wide band that is left to the director.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scoring.sheets.circles import Circle, Ink
from tournament.camera.grays import Flags, Floats, blurred, spread
from tournament.camera.pen_ink import AROUND, Circles, Layers
from tournament.printing.scan.form import Form

ANGLES = np.linspace(0, 2 * np.pi, 72, endpoint=False)
RADII = np.arange(0.05, AROUND - 0.1, 0.1)
POINTS = np.outer(RADII, np.exp(1j * ANGLES)).astype(np.complex64)
CENTER, INSIDE, RIM = RADII < 0.6, RADII < 0.9, abs(RADII - 1) < 0.2
NEAR, BEYOND = RADII < 1.5, RADII > 1.5

LIGHTEST_FILL = 0.25
# Against a printed line, which the camera blurs as it does a stroke.
LEAST_INK, LIGHTEST_STROKE, MOST_GRAIN = 0.2, 0.36, 0.75


class Clarity(NamedTuple):
    """How well this picture shows ink."""

    smoothing: float  # the further blur that its grain calls for, in pixels
    line: float  # how dark a printed line then is
    grain: float  # and the darkness that grain alone hardly reaches


class Measures(NamedTuple):
    """Of one circle. Each but the last two is a share."""

    missing: float  # of its printed rim, that cannot be seen
    center: float  # of each part, that has ink
    inside: float
    beyond: float
    ringed: float  # of the way around, that has ink
    own: float  # of it and its edge, with ink that is no marked neighbor's
    arms: int  # strokes that reach well beyond it
    strength: float  # of its ink, where 1 is the lightest that is taken for a mark


def clarity_of(circles: Circles) -> Clarity:
    sample = slice(None, None, 1 + len(circles.across) // 60)
    is_rim = abs(np.hypot(circles.across[sample], circles.down[sample]) - 1) < 0.05
    for smoothing in (0.6, 1.0, 1.4):
        printed, ink = (blurred(each[sample], smoothing) for each in circles.layers[:2])
        clarity = Clarity(smoothing, float(np.median(printed[is_rim])), float(np.median(_grain(ink))))
        if clarity.grain < LIGHTEST_STROKE * clarity.line:
            break
    return clarity


def read_marks(circles: Circles, form: Form, clarity: Clarity) -> dict[Circle, Ink]:
    return dict(zip(form.spots, map(_judge, measure(circles, form, clarity)), strict=True))


def read_note(page: Layers, form: Form, clarity: Clarity) -> Ink:
    """Whether the box for a tech or a note has writing in it. A signature may stray into its foot."""
    box = form.foot["note"]
    part = np.s_[round(box.y) - 2 : round(box.bottom) + 2, round(box.x) - 2 : round(box.right) + 2]
    printed, ink = (blurred(each[part], clarity.smoothing) for each in page[:2])
    is_frame = printed > 0.8 * clarity.line
    if is_frame.any() and (spread(printed + ink, 2)[is_frame] < 0.3 * clarity.line).mean() > 0.2:
        return Ink.COVERED
    strokes = ink - spread(spread(ink, 5, np.minimum), 5) - 2 * spread(printed, 2) - page.creases[part]
    least = max(LIGHTEST_STROKE * clarity.line, 2 * clarity.grain)
    return Ink.MADE if (strokes[6:-12, 6:-6] > least).sum() > 30 else Ink.EMPTY


def _judge(it: Measures) -> Ink:
    if it.missing > 0.2 or (it.beyond > 0.7 and it.inside > 0.5):
        return Ink.COVERED
    if not _is_marked(it.inside, it.center, it.ringed):
        return Ink.FAINT if it.own > 0.025 else Ink.EMPTY
    if it.strength < 1:
        return Ink.FAINT
    return Ink.STRUCK if it.inside > 0.75 and it.arms >= 3 else Ink.MADE


def _is_marked(inside: float, center: float, ringed: float) -> bool:
    return (inside > 0.1 and center > 0.03) or inside > 0.25 or ringed > 0.7


def measure(circles: Circles, form: Form, clarity: Clarity) -> list[Measures]:
    printed, ink = (blurred(each, clarity.smoothing) for each in circles.layers[:2])
    line, grain = clarity.line, _grain(ink).clip(clarity.grain, 2 * clarity.grain)
    slack = 0.08 * printed + 0.2 * np.hypot(*np.gradient(printed, axis=(1, 2))) + circles.layers.creases
    seen, ink = _polar(np.stack([printed + ink, ink - slack]), circles)
    strongest = np.partition(ink[:, RADII < 1.7].reshape(len(ink), -1), -25, axis=1)[:, -25]
    least = np.maximum(np.maximum(LEAST_INK * line, grain), 0.4 * strongest)
    has_ink = ink > least[:, None, None]

    missing = (seen[:, RIM].max(axis=1) < 0.3 * line - grain[:, None] / 2).mean(axis=1)
    missing[(grain > MOST_GRAIN * line) | (seen[:, RIM].max(axis=1).mean(axis=1) < 0.45 * line)] = 1
    center, inside, beyond = (_share(has_ink, part) for part in (CENTER, INSIDE, BEYOND))
    ringed = has_ink[:, RADII > 0.5].any(axis=1).mean(axis=1)
    is_marked = np.array([_is_marked(*each) for each in zip(inside, center, ringed, strict=True)])
    is_own = has_ink & ~_neighbors_reach(form, is_marked)
    is_far = is_own[:, BEYOND].any(axis=1)
    arms = (is_far & ~np.roll(is_far, 1, axis=1)).sum(axis=1)
    stroke = LIGHTEST_STROKE * line
    strength = strongest / (stroke + max(0, LIGHTEST_FILL - stroke) * ((inside - 0.6) / 0.35).clip(0, 1))
    parts = (missing, center, inside, beyond, ringed, _share(is_own, NEAR) * 1.5**2, arms, strength)
    return [Measures(*each) for each in zip(*(part.tolist() for part in parts), strict=True)]


def _grain(ink: Floats) -> Floats:
    """Of each square. Ink only darkens, so the grain shows in how much lighter than paper it gets."""
    return -2.6 * np.percentile(ink[:, ::2, ::2], 10, axis=(1, 2))


def _polar(layers: Floats, circles: Circles) -> Floats:
    """By layer, circle, radius and angle."""
    pixel = (circles.across[:, 0, 1] - circles.across[:, 0, 0])[:, None, None]
    columns, rows = (
        ((wanted - places[:, :1, :1]) / pixel + 0.5).astype(np.int16).clip(0, layers.shape[-1] - 1)
        for wanted, places in ((POINTS.real, circles.across), (POINTS.imag, circles.down))
    )
    return layers[:, np.arange(len(rows))[:, None, None], rows, columns]


def _share(has_ink: Flags, part: Flags) -> Floats:
    return has_ink[:, part].sum(axis=2) @ RADII[part] / (RADII[part].sum() * len(ANGLES))


def _neighbors_reach(form: Form, is_marked: Flags) -> Flags:
    """Where a marked neighbor's ring, or the tail of its check, may lie."""
    reach = np.zeros((len(is_marked), *POINTS.shape), bool)
    for circle, neighbor, apart in _neighbors(form):
        if is_marked[neighbor]:
            reach[circle] |= abs(POINTS - apart) < 2.35
    return reach


@lru_cache(maxsize=4)
def _neighbors(form: Form) -> list[tuple[int, int, complex]]:
    x, y, r = np.array(list(form.spots.values())).T
    apart = ((x + 1j * y) - (x + 1j * y)[:, None]) / r[:, None]
    return [
        (one, other, apart[one, other]) for one, other in np.argwhere((abs(apart) > 0) & (abs(apart) < 4.3))
    ]
