"""The creases of a sheet that was folded, which would otherwise look like pencil strokes.

A fold runs from edge to edge, about square with the page. A line that crosses out a hand stops short of the edges.
"""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tournament.camera.grays import Floats

# Lengths are in pixels, at one to a point.
PIECE = 8  # a crease is followed in pieces of this length
SLOPES = np.linspace(-0.12, 0.12, 49)
WIDTH, WANDER = 3, 2  # to each side of its middle
MOST = 3  # in each direction
LIGHTEST = 0.008


def creases(ink: Floats, printed: Floats) -> Floats:
    """How dark a crease may have made each pixel of the page."""
    return np.maximum(_along_rows(ink, printed, to_the_edges=True), _along_rows(ink.T, printed.T, False).T)


def _along_rows(ink: Floats, printed: Floats, to_the_edges: bool) -> Floats:
    pieces, lines = _in_pieces(ink), _in_pieces(printed)
    ridges = pieces - (np.roll(pieces, WIDTH + 1, axis=0) + np.roll(pieces, -WIDTH - 1, axis=0)) / 2
    shade, every = np.zeros_like(pieces), np.arange(pieces.shape[1])
    for rows in _likeliest(np.where(lines > 0.6 * np.percentile(lines, 97), 0, ridges)):
        near = (rows + np.arange(-WANDER, WANDER + 1)[:, None]).clip(0, len(pieces) - 1)
        depths = ridges[near, every].max(axis=0)
        if to_the_edges and min(depths[:3].max(), depths[-3:].max()) < 0.4 * np.median(depths):
            continue
        depth = 1.4 * (np.maximum(_running_median(depths), np.median(depths)) - np.median(abs(ridges))).clip(
            0
        )
        for row in (rows + np.arange(-WIDTH - 1, WIDTH + 2)[:, None]).clip(0, len(pieces) - 1):
            shade[row, every] = depth
    return np.pad(shade.repeat(PIECE, axis=1), ((0, 0), (0, ink.shape[1] % PIECE)), mode="edge")


def _in_pieces(page: Floats) -> Floats:
    return page[:, : page.shape[1] // PIECE * PIECE].reshape(len(page), -1, PIECE).mean(axis=2)


def _likeliest(ridges: Floats) -> Iterator[np.ndarray]:
    """The row of each piece, for each straight line that is dark along most of its length."""
    height, count = ridges.shape
    rises = np.rint(np.outer(SLOPES, (np.arange(count) - count / 2) * PIECE)).astype(int)
    usual = max(LIGHTEST, 1.5 * float(np.median(abs(ridges))))
    votes = np.pad((ridges > usual).T, ((0, 0), (rises.max(), rises.max())))
    shares = sliding_window_view(votes, height, axis=1)[np.arange(count), rises + rises.max()].mean(axis=1)
    shares[:, :30] = shares[:, -30:] = 0  # the paper's own edges
    for _ in range(MOST):
        slope, row = np.unravel_index(shares.argmax(), shares.shape)
        if shares[slope, row] < 0.5:
            return
        shares[:, row - 12 : row + 13] = 0
        yield row + rises[slope]


def _running_median(values: Floats) -> Floats:
    return np.median(sliding_window_view(np.pad(values, 6, mode="reflect"), 13), axis=1)
