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
RADII = np.arange(0.05, AROUND, 0.1)
POINTS = np.outer(RADII, np.exp(1j * ANGLES)).astype(np.complex64)
CENTER, INSIDE, RIM = RADII < 0.6, RADII < 0.9, abs(RADII - 1) < 0.2
NEAR, LEVEL = RADII < 1.5, abs(np.sin(ANGLES)) < 0.35

LIGHTEST_FILL = 0.25
# Against a printed line, which the camera blurs as it does a stroke.
LEAST_INK, LIGHTEST_STROKE, MOST_GRAIN = 0.2, 0.36, 1.2


class Clarity(NamedTuple):
    """How well this picture shows ink."""

    smoothing: float  # the further blur that its grain calls for, in pixels
    line: float  # how dark a printed line then is
    grain: float  # and the darkness that grain alone hardly reaches


class Measures(NamedTuple):
    """Of one circle."""

    missing: float  # the share of its printed rim that cannot be seen
    center: float  # the share of its center that has ink
    inside: float  # and of all its inside
    edge: float  # and of the paper just around it, leaving out what may be a marked neighbor's
    ringed: float  # the share of the way around it that has ink
    length: float  # of the ink in it, by its spread
    span: float  # of its ink from end to end, through the center
    level: float  # the same, from left to right
    strength: float  # of its ink, where 1 is the lightest that is taken for a mark

    @property
    def is_marked(self) -> bool:
        is_stroke = self.center > 0.02 and self.inside > 0.05 and self.length > 0.27
        return is_stroke or self.inside > 0.25 or self.ringed > 0.65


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
    if it.missing > 0.25:
        return Ink.COVERED
    if not it.is_marked:
        return Ink.FAINT if (it.inside > 0.025 and it.strength > 0.7) or it.inside > 0.06 or (it.edge > 0.08 and it.strength > 1) else Ink.EMPTY
    if it.strength < 1:
        return Ink.FAINT
    is_ring = it.center < 0.08
    if not is_ring and (it.span > 3.6 or it.level > 2.8 or (it.span > 2.85 and it.ringed > 0.62)):
        return Ink.STRUCK
    return Ink.MADE


def measure(circles: Circles, form: Form, clarity: Clarity) -> list[Measures]:
    printed, ink = (blurred(each, clarity.smoothing) for each in circles.layers[:2])
    line, grain = clarity.line, _grain(ink).clip(clarity.grain, 1.5 * clarity.grain)
    broad = spread(spread(ink, 3, np.minimum), 3).clip(0)
    printed, ink, broad, creases = _polar(np.stack([printed, ink, broad, circles.layers.creases]), circles)
    rim = (printed + ink)[:, RIM].max(axis=1)
    missing = (rim < 0.3 * line - grain[:, None] / 2).mean(axis=1)
    missing[(grain > MOST_GRAIN * line) | (rim.mean(axis=1) < 0.4 * line)] = 1

    shadow = np.minimum.accumulate(broad[:, ::-1], axis=1)[:, ::-1]  # it comes in from outside, as no mark does
    missing[_share(shadow > 0.55, NEAR) > 0.1] = 1
    shadow = (1.15 * shadow - clarity.grain / 2).clip(0)
    ink = ink - creases - _roughness(ink, printed, clarity) - shadow
    strongest = np.partition(ink[:, RADII < 1.7].reshape(len(ink), -1), -25, axis=1)[:, -25]
    least, most = np.maximum(LEAST_INK * line, 0.85 * grain)[:, None, None], strongest[:, None, None]
    has_ink = ink > np.maximum(least, np.minimum(0.4 * most, line))
    center, inside = _share(has_ink, CENTER), _share(has_ink, INSIDE)
    ringed, length = has_ink[:, RADII > 0.6].any(axis=1).mean(axis=1), _length(has_ink)
    stroke = LIGHTEST_STROKE * line
    strength = strongest / (stroke + max(0, LIGHTEST_FILL - stroke) * ((inside - 0.6) / 0.35).clip(0, 1))
    none = np.zeros(len(ink))
    parts = (missing, center, inside, none, ringed, length, none, none, strength)
    alone = [Measures(*each) for each in zip(*(part.tolist() for part in parts), strict=True)]

    is_own = ~_neighbors_reach(form, np.array([each.is_marked for each in alone]))
    is_stroke = is_own & (ink + shadow - broad > np.maximum(1.3 * least, np.minimum(0.22 * most, 0.5 * line)))
    spans = _spans(is_stroke | is_own & has_ink & (ink > 0.6 * most))
    parts = (_share(is_stroke, NEAR & ~INSIDE), spans.max(axis=1), spans[:, LEVEL].max(axis=1))
    return [
        each._replace(edge=edge, span=span, level=level)
        for each, edge, span, level in zip(alone, *(part.tolist() for part in parts), strict=True)
    ]


def _roughness(ink: Floats, printed: Floats, clarity: Clarity) -> Floats:
    """What is left of the print in an empty circle: a black-and-white scan, above all, is ragged."""
    worst = np.zeros(len(RADII), np.float32)
    for part in (RADII < 0.72, RADII >= 0.72):
        worst[part] = np.percentile(ink[:, part & NEAR].max(axis=(1, 2)), 45)
    worst = (1.4 * worst - 0.9 * clarity.grain).clip(0) + 0.05 * clarity.line
    return (printed / (0.6 * clarity.line)).clip(0, 1) * worst[:, None]


def _length(has_ink: Flags) -> Floats:
    """The standard deviation of the ink along its longest way."""
    part = RADII < 1.2
    points, weights = POINTS[part].ravel(), (has_ink * RADII[:, None])[:, part].reshape(len(has_ink), -1)
    weights /= weights.sum(axis=1, keepdims=True) + 1e-6
    middle = weights @ points
    return np.sqrt(abs(weights @ abs(points) ** 2 - abs(middle) ** 2 + abs(weights @ points**2 - middle**2)) / 2)


def _spans(has_ink: Flags) -> Floats:
    """By angle: how far the ink reaches that way, and about the opposite way, together."""
    joined = has_ink.copy()
    for ring in np.flatnonzero(RADII > 1.25):  # a signature or a figure nearby is no part of the mark
        joined[:, ring] &= np.any([np.roll(joined[:, ring - 1], turn, axis=1) for turn in range(-3, 4)], axis=0)
    reach = (joined * RADII[:, None]).max(axis=1)
    opposite = np.max([np.roll(reach, len(ANGLES) // 2 + turn, axis=1) for turn in range(-4, 5)], axis=0)
    return reach + opposite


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
