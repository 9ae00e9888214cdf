"""The creases of a sheet that was folded, which would otherwise look like pencil strokes.

A fold runs straight from edge to edge. A line that crosses out a hand stops short of the edges.
"""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tournament.camera.grays import Floats

# Lengths are in pixels, at one to a point.
PIECE = 4  # a crease is followed in pieces of this length
SLOPES = np.linspace(-1.02, 1.02, 341)
WIDTH, WANDER = 4, 2  # to each side of its middle
MARGIN, SHORTEST = 24, 280
MOST = 3  # nearer level, and as many nearer upright
LIGHTEST = 0.008


def creases(ink: Floats, printed: Floats) -> Floats:
    """How dark a crease may have made each pixel of the page."""
    is_ruled = printed > 0.6 * np.percentile(printed[::3, ::3], 97)
    return np.maximum(_along_rows(ink, is_ruled), _along_rows(ink.T, is_ruled.T, stops_short=0.15).T)


def _along_rows(ink: Floats, is_ruled: np.ndarray, stops_short: float = 0) -> Floats:
    """Up to a slope of `stops_short`, a crease need not be seen in the margins."""
    ridges = ink - (np.roll(ink, WIDTH, axis=0) + np.roll(ink, -WIDTH, axis=0)) / 2
    pieces, shade = _in_pieces(np.where(is_ruled, 0, ridges)), np.zeros_like(ink)
    grain = float(np.median(abs(pieces[::3])))
    for middle, slope in _likeliest(pieces > max(LIGHTEST, 1.5 * grain)):
        columns = np.arange(ink.shape[1])
        rows = np.rint(middle + slope * (columns - len(columns) / 2)).astype(int)
        is_on_page = (rows > WIDTH) & (rows < len(ink) - WIDTH - 1)
        rows, columns = rows[is_on_page], columns[is_on_page]
        depths = _in_pieces(ridges[rows + np.arange(-WANDER, WANDER + 1)[:, None], columns]).max(axis=0)
        ends = min(depths[: MARGIN // PIECE].max(), depths[-MARGIN // PIECE :].max())
        if abs(slope) < stops_short or ends > 0.4 * np.median(depths):
            usual = np.median(sliding_window_view(np.pad(depths, 12, mode="reflect"), 25), axis=1)
            depth = np.interp(
                np.arange(len(rows)) / PIECE, np.arange(len(usual)), usual.clip(np.median(depths))
            )
            shade[rows + np.arange(-WIDTH, WIDTH + 1)[:, None], columns] = 1.4 * (depth - 1.5 * grain).clip(0)
    return shade


def _in_pieces(page: Floats) -> Floats:
    whole = page.shape[1] // PIECE * PIECE
    return np.mean([page[:, start:whole:PIECE] for start in range(PIECE)], axis=0)


def _likeliest(is_ridge: np.ndarray) -> Iterator[tuple[int, float]]:
    """The row at the page's middle, and the slope, of each straight line that is dark along most of its length."""
    height, count = is_ridge.shape
    rises = np.rint(np.outer((np.arange(count) + 0.5 - count / 2) * PIECE, SLOPES)).astype(int)
    most = rises.max()
    is_ridge[:MARGIN] = is_ridge[-MARGIN:] = False  # the paper's own edges
    shifted = sliding_window_view(np.pad(is_ridge.T.astype(np.uint8), ((0, 0), (most, most))), height, axis=1)
    votes = np.zeros((len(SLOPES), height), np.uint8)
    for piece, rise in zip(shifted, rises + most, strict=True):
        votes += piece[rise]
    rows, steepness = np.arange(height), abs(SLOPES[:, None]) + 1e-6
    lengths = sum(np.minimum(room / steepness, count * PIECE / 2) for room in (rows, height - rows))
    shares = votes * float(PIECE) / np.maximum(lengths, SHORTEST)
    for _ in range(MOST):
        slope, row = np.unravel_index(shares.argmax(), shares.shape)
        if shares[slope, row] < 0.47:
            return
        shares[max(0, slope - 8) : slope + 9, max(0, row - 12) : row + 13] = 0
        yield int(row), float(SLOPES[slope])
