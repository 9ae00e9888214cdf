"""Taking the print off a straightened page, to leave what a pen or a pencil put there.

The print is known, but not how this printer and this camera have rendered it. So each circle is fitted as a blend of
the blank form at several blurs and small shifts: first all the cleanest circles together, then each by itself, held
close to that common blend so that it cannot explain away a mark.

A page here has one pixel to a point, and darkness runs from 0 to 1.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from tournament.camera.blanks import blank_picture, size_of
from tournament.camera.creases import creases
from tournament.camera.grays import Floats, blurred, closed, closed_along, enlarged, floats
from tournament.camera.straightening import SCALE
from tournament.printing.scan.form import Form

AROUND = 2  # how far from its center a circle's surroundings reach, in radii
# In radii. Whatever is dark and wider is a shadow or a thumb; whatever is longer, and no stroke, is a shadow's tip.
WIDEST_MARK, LONGEST_MARK = 3.4, 7
WAYS = ((0, 1), (1, 0), (1, 1), (1, -1))
SMOOTH = 0.75  # pixels of blur, against a camera's grain
LIGHT = 3  # the last ingredients of a blend, which are the light on the paper and no part of the print


class Layers(NamedTuple):
    print: Floats
    ink: Floats
    creases: Floats


class Circles(NamedTuple):
    """A square of pixels around each of a form's circles, in the order of its spots."""

    layers: Layers
    across: Floats  # each pixel's place from the center, in radii
    down: Floats


class _Blank(NamedTuple):
    pages: Floats  # at the three blurs with which a blend starts
    corners: tuple[np.ndarray, np.ndarray]  # the top row and the left column of each square
    across: Floats
    down: Floats
    blends: Floats  # by circle, ingredient and pixel
    stiffness: Floats  # how firmly each ingredient is held to the common blend


def darkness(straightened: Image.Image, form: Form) -> tuple[Floats, Floats]:
    """How dark the page is, against its own paper at each place; and how bright that paper is."""
    width, height = size_of(form, 1)
    page = straightened.resize(
        (width, height), Image.Resampling.BILINEAR, (0, 0, width * SCALE // 1, height * SCALE // 1)
    )
    small = floats(page.reduce(2))
    no_marks, no_strokes = closed(small, round(WIDEST_MARK * form.radius / 4)), closed(small, 2)
    longest = LONGEST_MARK * form.radius / 4
    tips = [closed_along(no_strokes, round(longest / np.hypot(*way)), *way) for way in WAYS]
    paper = enlarged(np.min([no_marks, *tips], axis=0).clip(0.45 * no_marks), page.size, 2).clip(1)
    return 1 - floats(page) / paper, paper


def take_off_print(dark: Floats, form: Form) -> tuple[Layers, Circles]:
    """The whole page by the common blend, and each circle by its own."""
    dark, blank = blurred(dark, SMOOTH), _blank(form)
    shape, blends = blank.across.shape, blank.blends
    seen = sliding_window_view(dark, shape[1:])[blank.corners].reshape(len(blends), -1)
    sample = slice(None, None, 1 + len(blends) // 90)
    common = _common_blend(blends[sample], seen[sample])
    own = common + _own_blends(blends, seen - common @ blends, blank.stiffness)
    printed, whole = (own[:, None, :-LIGHT] @ blends[:, :-LIGHT])[:, 0], (own[:, None] @ blends)[:, 0]

    page_print = np.tensordot(common[:3], blank.pages, 1)
    page_ink = dark - page_print - common[-LIGHT]
    page = Layers(page_print, page_ink, creases(page_ink, page_print))
    creased = sliding_window_view(page.creases, shape[1:])[blank.corners]
    layers = Layers(printed.reshape(shape), (seen - whole).reshape(shape), creased)
    return page, Circles(layers, blank.across, blank.down)


def _common_blend(blends: Floats, seen: Floats) -> Floats:
    """Most circles of any sheet are empty."""
    sums, targets = blends @ blends.transpose(0, 2, 1), (blends @ seen[..., None])[..., 0]
    is_clean, steady = np.ones(len(seen), bool), np.eye(sums.shape[1], dtype=np.float32) / 100
    for _ in range(3):
        blend = np.linalg.solve(sums[is_clean].sum(axis=0) + steady, targets[is_clean].sum(axis=0))
        misfit = np.square(seen - blend @ blends).sum(axis=1)
        is_clean = misfit <= np.median(misfit)
    return blend


def _own_blends(blends: Floats, extra: Floats, stiffness: Floats) -> Floats:
    """What each circle's blend adds to the common one. A pixel that looks like ink has no say."""
    left, usual = extra, max(0.03, 5 * float(np.median(abs(extra[:, ::7]))))
    for _ in range(3):
        trust = 1 / (1 + np.square(np.square(np.where(left > 0, left, left / 3) / usual)))
        weighted = blends * trust[:, None]
        own = np.linalg.solve(
            weighted @ blends.transpose(0, 2, 1) + np.diag(stiffness), weighted @ extra[..., None]
        )
        left = extra - (own.transpose(0, 2, 1) @ blends)[:, 0]
    return own[..., 0]


@lru_cache(maxsize=1)
def _blank(form: Form) -> _Blank:
    x, y, r = np.array(list(form.spots.values()), np.float32).T
    half = round(AROUND * form.radius)
    corners = (y.round().astype(int) - half, x.round().astype(int) - half)
    steps = np.arange(2 * half, dtype=np.float32) + 0.5
    down, across = np.broadcast_arrays(
        (((corners[0] - y)[:, None] + steps) / r[:, None])[:, :, None].astype(np.float32),
        (((corners[1] - x)[:, None] + steps) / r[:, None])[:, None, :].astype(np.float32),
    )
    pages = [blurred(1 - floats(blank_picture(form, 1)) / 255, SMOOTH)]
    for more in (0.9, 1.8):
        pages.append(blurred(pages[-1], more))
    sharp, soft, softest = (sliding_window_view(page, (2 * half, 2 * half))[corners] for page in pages)
    is_letter = np.hypot(across, down) < 0.72
    letter_y, letter_x = np.gradient(sharp * is_letter, axis=(1, 2))
    by_y, by_x = np.gradient(soft, axis=(1, 2))
    (by_yy, by_xy), by_xx = np.gradient(by_y, axis=(1, 2)), np.gradient(by_x, axis=2)
    held = [
        *((each, 0.1) for each in (sharp, soft, softest)),
        *((each, 1) for each in (sharp * is_letter, blurred(sharp * is_letter, 1.1))),
        *((each, 0.02) for each in (letter_x, letter_y)),  # a printer sets each letter on its nearest dot
        *((each, 0.01) for each in (by_x, by_y)),
        *((each, 0.1) for each in (by_xx - by_yy, by_xy)),  # a camera that moved blurs one way
        *((each, 0.01) for each in (np.ones_like(across), across, down)),
    ]
    blends = np.stack([each for each, _ in held], axis=1).reshape(len(x), len(held), -1)
    stiffness = np.square(blends).sum(axis=2).mean(axis=0) * np.array([hold for _, hold in held], np.float32)
    return _Blank(np.stack(pages), corners, across, down, blends, stiffness)
