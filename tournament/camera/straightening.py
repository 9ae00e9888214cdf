"""From a sheet's codes to its whole page, straightened.

The codes place the print beside them. That print places the print beyond it, and so on across the page, never
looking so far afield that one circle could be taken for the next.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter

from tournament.camera.blanks import blank_picture, size_of
from tournament.camera.finding import Found
from tournament.camera.grays import Flags, Floats, floats
from tournament.camera.placing import Placing
from tournament.printing.boxes import Box
from tournament.printing.scan.form import Form

SCALE = 1.5  # pixels to a point, on a straightened page
# Landmarks are squares of the form's print, matched at one pixel to a point.
SIDE, APART, REACH = 48, 40, 8
WINDOW = SIDE + 2 * REACH
STRIDES = (85, 85, 100, 125, 160, 200, 200, 200)  # how far from what is placed each pass looks, in points
LIKENESS = 0.45  # the least correlation of a landmark with the picture
MISFIT = 3.5  # past which a landmark is taken to be wrongly matched
ENOUGH = 0.4  # of the landmarks


class Landmarks(NamedTuple):
    middles: Floats
    spectra: np.ndarray  # of each one's print, ready to correlate


def straighten(picture: Image.Image, found: Sequence[Found]) -> Image.Image | None:
    """`found` are one sheet's codes. None if too little of its print is where they say."""
    form = found[0].code.form
    on_page = np.concatenate([_corners(form.codes[each.code.place]) for each in found])
    in_picture = np.concatenate([each.corners for each in found])
    shrink = max(1, int(Placing(on_page, in_picture).scale / SCALE + 0.25))
    picture, in_picture = picture.reduce(shrink), in_picture / shrink
    placing = Placing(on_page, in_picture)
    lines, marks = _lines(picture, placing.scale), _landmarks(form)
    places, is_placed = np.zeros_like(marks.middles), np.zeros(len(marks.middles), bool)
    for stride in STRIDES:
        apart = np.linalg.norm(marks.middles[:, None] - placing.on_page, axis=-1).min(axis=1)
        if not (is_next := ~is_placed & (apart < stride)).any():
            break
        places[is_next], is_placed[is_next] = _match(lines, placing, marks, is_next)
        placing = _fit(on_page, in_picture, marks.middles, places, is_placed)
    if is_placed.mean() < ENOUGH:
        return None
    places, is_placed = _match(lines, placing, marks, np.ones_like(is_placed))
    if is_placed.mean() < ENOUGH:
        return None
    placing = _fit(on_page[:0], in_picture[:0], marks.middles, places, is_placed)
    return placing.straightened(picture, size_of(form, SCALE), SCALE)


def are_of_one_sheet(one: Found, other: Found) -> bool:
    """Roughly: a tilt or a fold moves the far code by a good part of the page."""
    form = one.code.form
    if other.code != one.code._replace(place=1 - one.code.place):
        return False
    misses = [
        _miss(each, far) for near, far in ((one, other), (other, one)) for each in (near, near.mirrored())
    ]
    return min(misses) < 0.45 * min(form.page.width, form.page.height)


def _miss(near: Found, far: Found) -> float:
    """How far one code is from where the other puts it, in points."""
    here, there = (_corners(each.code.form.codes[each.code.place]) for each in (near, far))
    placing = Placing(here, near.corners)
    return float(np.linalg.norm((placing(there) - far.corners).mean(axis=0))) / placing.scale


def _corners(box: Box) -> Floats:
    return np.array([(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)])


def _fit(on_page: Floats, in_picture: Floats, middles: Floats, places: Floats, is_placed: Flags) -> Placing:
    """To the given pairs and the placed landmarks. Those that the rest disagree with are placed no longer."""
    while True:
        placing = Placing(
            np.vstack([on_page, middles[is_placed]]), np.vstack([in_picture, places[is_placed]])
        )
        misfits = placing.misfits[len(on_page) :]
        if is_placed.sum() < 8 or misfits.max() < MISFIT:
            return placing
        is_placed[np.flatnonzero(is_placed)[misfits >= max(MISFIT, 0.7 * misfits.max())]] = False


def _lines(picture: Image.Image, scale: float) -> Image.Image:
    """Thin dark lines, alike in light and shade. Heavy ink counts for little more than print."""
    near, around = (floats(picture.filter(ImageFilter.BoxBlur(reach * scale))) for reach in (0.6, 4))
    return Image.fromarray(np.clip((around - near) / (around + 8), -0.08, 0.2))


@lru_cache(maxsize=4)
def _landmarks(form: Form) -> Landmarks:
    """The squares whose print runs both across and down, clear of what differs from sheet to sheet."""
    lines = floats(_lines(blank_picture(form, 1), 1))
    squares = sliding_window_view(lines, (SIDE, SIDE))[12::APART, 12::APART]
    rows, columns = np.indices(squares.shape[:2]).reshape(2, -1)
    middles, squares = (
        np.column_stack([columns, rows]) * APART + 12.0 + SIDE / 2,
        squares.reshape(-1, SIDE, SIDE),
    )
    across, down = (np.square(np.diff(squares, axis=axis)).sum(axis=(1, 2)) for axis in (2, 1))
    is_good = np.minimum(across, down) > np.maximum(0.7, 0.12 * np.maximum(across, down))
    for box in (form.head, *form.codes):
        is_good &= (abs(middles - (box.center, box.middle)) > (box.width / 2 + 10, box.height / 2 + 10)).any(
            axis=1
        )
    squares = squares[is_good] - squares[is_good].mean(axis=(1, 2), keepdims=True)
    squares /= np.linalg.norm(squares, axis=(1, 2), keepdims=True)
    return Landmarks(middles[is_good], np.fft.rfft2(squares, (WINDOW, WINDOW)).conj())


def _match(lines: Image.Image, placing: Placing, marks: Landmarks, which: Flags) -> tuple[Floats, Flags]:
    """Where these landmarks are in the picture, and whether each was found."""
    middles = marks.middles[which]
    quads = placing(middles[:, None] + np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)]) * WINDOW / 2)
    mesh = [
        ((0, at * WINDOW, WINDOW, (at + 1) * WINDOW), quad.ravel().tolist()) for at, quad in enumerate(quads)
    ]
    column = lines.transform(
        (WINDOW, len(mesh) * WINDOW), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR
    )
    windows = floats(column).reshape(-1, WINDOW, WINDOW)
    span = 2 * REACH + 1
    likeness = np.fft.irfft2(np.fft.rfft2(windows) * marks.spectra[which])[:, :span, :span]
    likeness /= windows[:, REACH:-REACH, REACH:-REACH].std(axis=(1, 2), keepdims=True) * SIDE + 1e-3
    down, across = np.divmod(likeness[:, 1:-1, 1:-1].reshape(len(middles), -1).argmax(axis=1), span - 2)
    each, down, across = np.arange(len(middles)), down + 1, across + 1
    best = likeness[each, down, across]
    before = np.column_stack([likeness[each, down, across - 1], likeness[each, down - 1, across]])
    after = np.column_stack([likeness[each, down, across + 1], likeness[each, down + 1, across]])
    between = (after - before) / np.maximum(
        2 * (2 * best[:, None] - before - after), 1e-6
    )  # a parabola's top
    is_found = (best > LIKENESS) & (abs(between) <= 0.5).all(axis=1)
    return placing(middles + np.column_stack([across, down]) - REACH + between.clip(-1, 1)), is_found
