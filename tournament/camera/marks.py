"""What the ink in each circle amounts to. Lengths are in radii, and darkness is from 0 to 1.

Between "surely empty" and "surely made" lies a wide band that is left to the director. The network's verdict stands
only where plain measures allow it, since a hall will show it things that it was never fitted to.
"""

import numpy as np

from scoring.sheets.circles import Circle, Ink
from tournament.camera.around import RADII, Around, Clarity, darkest, share
from tournament.camera.grays import Flags, Floats
from tournament.camera.weighing import chances, describe, has_any_ink
from tournament.printing.scan.form import Form

INSIDE, RIM, NEAR = RADII < 0.85, abs(RADII - 1) < 0.2, RADII < 1.5
UNLIKELY, LIKELY = 0.15, 0.85  # chances
LIGHTEST_FILL, DARKEST_SHADOW = 0.27, 0.55
LIGHTEST_STROKE, MOST_GRAIN = 0.36, 1.2  # against a printed line, which the camera blurs as it does a stroke


def read_marks(around: Around, form: Form, clarity: Clarity) -> dict[Circle, Ink]:
    inks = np.full(len(form.spots), Ink.EMPTY, object)
    is_hidden = hidden(around, clarity)
    if (which := has_any_ink(around, clarity) & ~is_hidden).any():
        empty, made, faint, struck = chances(describe(around, which, clarity, form.radius)).T
        ink = (around.ink - around.creases)[which]
        is_made = (made > UNLIKELY) & (empty + struck < UNLIKELY) & _is_dark_enough(ink, clarity)
        has_a_trace = ((faint > LIKELY) & is_visible(ink, clarity)) | _is_plainly_inked(ink, clarity)
        is_empty = (made + struck < UNLIKELY) & ~has_a_trace
        kinds = (is_made, is_empty, struck > np.maximum(faint + empty, 0.1))
        inks[which] = np.select(kinds, (Ink.MADE, Ink.EMPTY, Ink.STRUCK), Ink.FAINT)
    inks[is_hidden] = Ink.COVERED
    return dict(zip(form.spots, map(Ink, inks), strict=True))


def hidden(around: Around, clarity: Clarity) -> Flags:
    """The circles whose printed rim cannot be seen, or in whose grain a pencil would be lost."""
    rim = (around.print + around.ink)[:, RIM].max(axis=1)
    is_broken = (rim < 0.3 * clarity.line - around.grain[:, None] / 2).mean(axis=1) > 0.25
    is_lost = (around.grain > MOST_GRAIN * clarity.line) | (rim.mean(axis=1) < 0.4 * clarity.line)
    from_outside = np.minimum.accumulate(around.broad[:, ::-1], axis=1)[:, ::-1]
    return is_broken | is_lost | (share(from_outside > DARKEST_SHADOW, NEAR) > 0.1)


def is_visible(ink: Floats, clarity: Clarity) -> Flags:
    """As a stroke, or as a smudge that is lighter and wider."""
    is_smudge = ink[:, INSIDE].mean(axis=(1, 2)) > max(0.04, 0.6 * clarity.grain)
    return is_smudge | (darkest(ink) > max(0.25 * clarity.line, 1.3 * clarity.grain))


def _is_dark_enough(ink: Floats, clarity: Clarity) -> Flags:
    most, stroke = darkest(ink), LIGHTEST_STROKE * clarity.line
    is_filled = share(ink > 0.7 * most[:, None, None], INSIDE) > 0.8
    return most > np.where(is_filled, LIGHTEST_FILL, stroke)


def _is_plainly_inked(ink: Floats, clarity: Clarity) -> Flags:
    """Inside, and more so than around it, where a shadow would show too."""
    is_dark = ink > max(0.7 * clarity.line, 0.12, 1.5 * clarity.grain)
    return share(is_dark, INSIDE) > 0.12 + 3 * share(is_dark, ~NEAR)
