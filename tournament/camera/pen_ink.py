"""Taking the print off a straightened page, to leave what a pen or a pencil put there.

The print is known, but not how this printer and this camera have rendered it. So each circle is fitted as a blend of
the blank form at several blurs and small shifts: first all the cleanest circles together, then each by itself, held
close to that common blend so that it cannot explain away a mark.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tournament.camera.blanks import blank_picture
from tournament.camera.grays import Floats, blurred, floats
from tournament.camera.straightening import SCALE
from tournament.printing.scan.form import Form

AROUND = 1.9  # how far from its center a circle's surroundings reach, in radii
SMOOTH = 0.8  # pixels of blur, against a camera's grain


class Circles(NamedTuple):
    """A square of pixels around each of a form's circles, in the order of its spots. Darkness is from 0 to 1."""

    print: Floats
    ink: Floats
    across: Floats  # each pixel's place from the center, in radii
    down: Floats


class _Blank(NamedTuple):
    corners: tuple[np.ndarray, np.ndarray]  # the top row and the left column of each square
    across: Floats
    down: Floats
    blends: Floats  # circle, ingredient, pixel
    stiffness: Floats  # how firmly each ingredient is held to the common blend


def take_off_print(dark: Floats, form: Form) -> Circles:
    blank = _blank(form)
    shape, blends = blank.across.shape, blank.blends
    seen = sliding_window_view(dark, shape[1:])[blank.corners].reshape(len(blends), -1)
    sample = slice(None, None, 1 + len(blends) // 90)
    common = _common_blend(blends[sample], seen[sample])
    extra = seen - common @ blends
    left, own = extra, np.zeros((len(blends), len(common)), np.float32)
    usual = max(0.02, 3 * float(np.median(abs(extra[sample]))))
    for _ in range(2):
        trust = 1 / (1 + np.square(np.square(np.where(left > 0, left, left / 3) / (2 * usual))))
        weighted = blends[..., ::3] * trust[:, None, ::3]
        sums = weighted @ blends[..., ::3].transpose(0, 2, 1) + np.diag(blank.stiffness)
        own = np.linalg.solve(sums, weighted @ extra[:, ::3, None])[..., 0]
        left = extra - (own[:, None] @ blends)[:, 0]
    printed = ((common + own)[:, None, :-3] @ blends[:, :-3])[:, 0]
    return Circles(printed.reshape(shape), left.reshape(shape), blank.across, blank.down)


def _common_blend(blends: Floats, seen: Floats) -> Floats:
    """Most circles of any sheet are empty."""
    sums, targets = blends @ blends.transpose(0, 2, 1), (blends @ seen[..., None])[..., 0]
    is_clean = np.ones(len(seen), bool)
    for _ in range(3):
        blend = np.linalg.solve(
            sums[is_clean].sum(axis=0) + np.eye(sums.shape[1]) / 100, targets[is_clean].sum(axis=0)
        )
        misfit = np.square(seen - blend.astype(np.float32) @ blends).sum(axis=1)
        is_clean = misfit <= np.median(misfit)
    return blend.astype(np.float32)


@lru_cache(maxsize=1)
def _blank(form: Form) -> _Blank:
    x, y, r = (np.array(list(form.spots.values()), np.float32) * SCALE).T
    half = round(AROUND * form.radius * SCALE)
    corners = (y.round().astype(int) - half, x.round().astype(int) - half)
    steps = np.arange(2 * half, dtype=np.float32) + 0.5
    down, across = np.broadcast_arrays(
        (((corners[0] - y)[:, None] + steps) / r[:, None])[:, :, None].astype(np.float32),
        (((corners[1] - x)[:, None] + steps) / r[:, None])[:, None, :].astype(np.float32),
    )

    def squares(page: Floats) -> Floats:
        return sliding_window_view(page, (2 * half, 2 * half))[corners]

    sharp = blurred(1 - floats(blank_picture(form, SCALE)) / 255, SMOOTH)
    soft = blurred(sharp, 1.3)
    letters = squares(sharp) * (np.hypot(across, down) < 0.75)
    by_y, by_x = np.gradient(squares(soft), axis=(1, 2))
    (by_yy, by_xy), by_xx = np.gradient(by_y, axis=(1, 2)), np.gradient(by_x, axis=2)
    # The last three are the light on the paper, and no part of the print.
    blends = [squares(sharp), squares(soft), squares(blurred(soft, 2.6)), letters, blurred(letters, 1.6)]
    blends += np.gradient(blurred(letters, 0.6), axis=(1, 2))  # a printer sets each letter on its nearest dot
    blends += [by_x, by_y, by_xx - by_yy, by_xy, np.ones_like(across), across, down]
    stacked = np.stack(blends, axis=1).reshape(len(x), len(blends), -1)
    weights = np.square(stacked[..., ::3]).sum(axis=2).mean(axis=0)
    hold = np.array([0.05, 0.05, 0.2, 1, 1, 0.02, 0.02, 0.01, 0.01, 0.1, 0.1, 0.01, 0.01, 0.01], np.float32)
    return _Blank(corners, across, down, stacked, weights * hold)
