"""What the ink in each circle amounts to. Lengths are in radii, and darkness is from 0 to 1.

Between "surely empty" and "surely made" lies a wide band that is left to the director. The network's verdict stands
only where plain measures allow it, since a hall will show it things that it was never fitted to.
"""

import numpy as np

from scoring.sheets.circles import Circle, Ink
from tournament.camera.around import ANGLES, RADII, Around, Clarity, darkest, look_around, share
from tournament.camera.grays import Flags, Floats
from tournament.camera.pen_ink import Circles
from tournament.camera.weighing import chances, describe, has_any_ink
from tournament.printing.scan.form import Form

INSIDE, RIM, NEAR = RADII < 0.85, abs(RADII - 1) < 0.2, RADII < 1.5
# Chances. They lean toward a cross-out, since a quarter of the marks that the network learned from are crossed out.
HARDLY, UNLIKELY, MAYBE, EVEN, LIKELY, CERTAIN = 0.03, 0.2, 0.33, 0.5, 0.95, 0.998
LIGHTEST_FILL, LIGHT_FILL, DARK, DARKEST_SHADOW = 0.25, 0.36, 0.45, 0.55
AS_DARK = 0.72  # against the lighter marks of the same sheet
# Against a printed line, which the camera blurs as it does a stroke.
LIGHTEST_STROKE, FIRM_STROKE, MOST_GRAIN = 0.36, 0.48, 1.3


def read_marks(circles: Circles, form: Form, clarity: Clarity) -> dict[Circle, Ink]:
    around = look_around(circles, clarity)
    inks = np.full(len(form.spots), Ink.EMPTY, object)
    columns = np.array([circle.column for circle in form.spots])
    is_covered = covered(around, clarity)
    if (which := has_any_ink(around, clarity) & ~is_covered).any():
        odds = chances(describe(circles, around, which, clarity))
        inks[which] = _judge(odds, around.ink[which], around.broad[which], clarity, columns[which])
    inks[_is_ruled_out(around, form, clarity, inks == Ink.EMPTY)] = Ink.STRUCK
    inks[is_covered | ((inks == Ink.EMPTY) & ~_is_in_plain_sight(around, clarity))] = Ink.COVERED
    return dict(zip(form.spots, map(Ink, inks), strict=True))


def covered(around: Around, clarity: Clarity) -> Flags:
    """The circles whose printed rim is gone, or under something dark that is larger than any fill."""
    rim = (around.print + around.ink)[:, RIM].max(axis=1)
    is_broken = (rim < 0.3 * clarity.line - around.grain[:, None] / 2).mean(axis=1) > 0.25
    from_outside = np.minimum.accumulate(around.broad[:, ::-1], axis=1)[:, ::-1]
    is_solid = around.ink > np.maximum(0.7 * darkest(around.ink), 0.2)[:, None, None]
    is_blotted = share(is_solid, RADII < 1.3) > 0.97
    return is_broken | is_blotted | (share(from_outside > DARKEST_SHADOW, NEAR) > 0.1)


def is_visible(ink: Floats, clarity: Clarity) -> Flags:
    """As a stroke, or as a smudge that is lighter and wider."""
    is_smudge = ink[:, INSIDE].mean(axis=(1, 2)) > max(0.04, 0.6 * clarity.grain)
    return is_smudge | (darkest(ink) > max(0.3 * clarity.line, 1.3 * clarity.grain))


def _judge(odds: Floats, ink: Floats, broad: Floats, clarity: Clarity, columns: np.ndarray) -> np.ndarray:
    is_time = columns == "time"
    empty, made, faint, struck = odds.T
    most = darkest(ink)
    filled = share(ink > 0.7 * most[:, None, None], INSIDE)
    # A light mark is judged beside the sheet's others: it may be as the rest are, or one that was rubbed out.
    lighter, usual = np.percentile(most[made > LIKELY], (20, 50)) if (made > LIKELY).any() else (1, 0)
    is_firm = (most > AS_DARK * lighter) | ((filled < 0.65) & (most > FIRM_STROKE * clarity.line))
    is_pale = (filled > 0.65) & (most < min(LIGHT_FILL, 0.45 * usual))
    # No other circle bears out a mark for time called, so it gets no benefit of the doubt.
    leeway = np.where(is_time, UNLIKELY, EVEN)
    is_made = (
        (made > np.where(is_firm, HARDLY, UNLIKELY)) & (made > empty) & (empty + struck < leeway) & ~is_pale
    )
    is_made &= struck < MAYBE
    is_made &= most > np.where(filled > 0.8, LIGHTEST_FILL, LIGHTEST_STROKE * clarity.line)
    is_made &= ~is_time | (made > EVEN) & is_firm | (made > CERTAIN) & (most > DARK)
    has_a_trace = faint > np.where(is_visible(ink, clarity), LIKELY, CERTAIN)
    # Nor does an empty circle for the winner, since a sheet may go without one and no rule would miss it.
    is_empty = (
        (made + struck < np.where(columns == "winner", UNLIKELY, leeway) * empty + 0.01)
        & ~has_a_trace
        & ~_is_plainly_inked(ink, broad, clarity, is_time)
    )
    is_struck = struck > np.maximum(faint + empty, UNLIKELY)
    return np.select((is_made, is_empty, is_struck), (Ink.MADE, Ink.EMPTY, Ink.STRUCK), Ink.FAINT)


def _is_plainly_inked(ink: Floats, broad: Floats, clarity: Clarity, is_time: Flags) -> Flags:
    """By a stroke through it; or by a fill, which unlike a shadow stops at its edge."""
    is_dark = ink > max(0.7 * clarity.line, 0.12, 1.5 * clarity.grain)
    is_filled = share(is_dark, INSIDE) > np.where(is_time, 0.12, 0.3) + 3 * share(is_dark, ~NEAR)
    return is_filled | _is_crossed(ink - broad > max(0.5 * clarity.line, 1.6 * clarity.grain))


def _is_ruled_out(around: Around, form: Form, clarity: Clarity, is_empty: Flags) -> Flags:
    """A line too light to trouble one circle still crosses out a hand, if it runs through many of its empty ones."""
    is_crossed = is_empty & _is_crossed(around.ink - around.broad > max(0.22 * clarity.line, clarity.grain))
    hands = np.array([circle.hand or 0 for circle in form.spots])
    shares = np.bincount(hands, is_crossed) / np.bincount(hands, is_empty).clip(1)
    return is_crossed & (shares[hands] > 0.45) & (hands > 0)


def _is_crossed(is_stroke: Flags) -> Flags:
    """An upright line is left to the network: a black-and-white scan breaks a crease into such pieces."""
    to_the_sides = is_stroke & (abs(np.cos(ANGLES)) > 0.55)
    return (share(is_stroke, INSIDE) > 0.04) & (share(to_the_sides, NEAR & (RADII > 1.2)) > 0.015)


def _is_in_plain_sight(around: Around, clarity: Clarity) -> Flags:
    """Only a circle whose printed rim shows in each quarter, over the grain, can be called empty."""
    quarters = (around.print + around.ink).reshape(len(around.ink), len(RADII), 4, -1).mean(axis=3)
    beside = quarters[:, abs(abs(RADII - 1) - 0.35) < 0.07].min(axis=1)
    rims = quarters[:, RIM].max(axis=1) - beside
    usual = np.median(rims)
    shows = (rims.min(axis=1) > 0.25 * usual - around.grain / 3) & (
        rims.mean(axis=1) > 0.52 * usual - around.grain / 6
    )
    return shows & (around.grain < MOST_GRAIN * clarity.line)
