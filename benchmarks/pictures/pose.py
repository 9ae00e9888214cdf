"""Where each point of a bent, tilted sheet falls in a camera's frame."""

from math import radians, tan
from random import Random

import numpy as np
from PIL import Image

from benchmarks.pictures.conditions import Photo
from benchmarks.pictures.strokes import turned

CELLS = 44  # along the frame, each of which is drawn flat


class Pose:
    def __init__(self, photo: Photo, paper: np.ndarray, frame: tuple[int, int], rng: Random) -> None:
        self.photo, self.paper, self.frame = photo, paper, frame
        self._toward = rng.uniform(0, 360)
        self._distance = rng.uniform(900, 1400)  # points: 12 to 19 inches
        first = rng.randrange(2)
        axes = {"": (), "fold": (first,), "curl": (first,), "two folds": (0, 1)}[photo.bend]
        askew = 35 if photo.bend == "curl" else 3
        self._bends = [  # a point on each one's line, and the way across it
            (paper * rng.uniform(0.44, 0.56), turned(np.eye(2)[axis], rng.uniform(-askew, askew)))
            for axis in axes
        ]
        edge = np.linspace(0, 1, 9)[:, None]
        self.outline = paper * np.vstack(
            [edge * (1, 0), edge * (0, 1) + (1, 0), 1 - edge * (1, 0), (1 - edge) * (0, 1)]
        )
        seen = self._seen(self.outline)
        low, high = seen.min(0), seen.max(0)
        self.scale = float(photo.span * (frame / (high - low)).min())  # pixels a point, at the middle
        slack = frame - (high - low) * self.scale
        self._shift = slack * (rng.uniform(0.15, 0.85), rng.uniform(0.15, 0.85)) - low * self.scale

    @property
    def creases(self) -> list[np.ndarray]:
        lines = [at + np.outer((-600, 600), turned(across, 90)) for at, across in self._bends]
        return [] if self.photo.bend == "curl" else lines

    def height(self, points: np.ndarray) -> np.ndarray:
        slope, height = tan(radians(self.photo.bend_degrees) / 2), np.zeros(len(points))
        for at, across in self._bends:
            away = np.minimum(np.abs((points - at) @ across), 600)
            height += slope * (away**2 / 400 if self.photo.bend == "curl" else away)
        return height

    def project(self, points: np.ndarray) -> np.ndarray:
        return self._seen(points) * self.scale + self._shift

    def least_scale(self, points: np.ndarray) -> float:
        """Pixels a point, at the worst of these places and in its worst direction."""
        steps = np.stack([self.project(points + step) - self.project(points) for step in np.eye(2)], 2)
        return float(np.linalg.svd(steps, compute_uv=False).min())

    def _seen(self, points: np.ndarray) -> np.ndarray:
        x, y = turned(points - self.paper / 2, self._toward).T
        z, (cos, sin) = self.height(points), turned(np.array([1, 0]), self.photo.tilt)
        depth = np.maximum(0.2, 1 - (y * sin + z * cos) / self._distance)
        flat = np.stack([x, y * cos - z * sin], 1) / depth[:, None]
        flat /= 1 + self.photo.barrel * np.minimum(2, (flat**2).sum(1, keepdims=True) / 500**2)
        return turned(flat, self.photo.turn - self._toward)

    def _unproject(self, pixels: np.ndarray) -> np.ndarray:
        """By Newton's method, kept near the paper."""
        points = np.tile(self.paper / 2, (len(pixels), 1))
        for _ in range(7):
            here = self.project(points)
            (a, c), (b, d) = ((self.project(points + step) - here).T for step in np.eye(2))
            x, y = (pixels - here).T
            step = np.stack([d * x - b * y, a * y - c * x], 1) / (a * d - b * c)[:, None]
            points = np.clip(points + step, -250, self.paper + 250)
        return points

    def warp(self, picture: Image.Image, scale: float) -> Image.Image:
        """A picture of the flat paper, with `scale` pixels a point, as the camera has it. Only the paper's part counts."""
        cell = max(8, round(min(max(self.frame), self.scale * 1100) / CELLS))
        outline = self.project(self.outline)
        low, high = np.maximum(outline.min(0) - 2, 0).astype(int), np.minimum(outline.max(0) + 2, self.frame)
        xs, ys = (
            np.arange(start, end + cell, cell).astype(int) for start, end in zip(low, high, strict=True)
        )
        grid = self._unproject(np.stack(np.meshgrid(xs, ys), 2).reshape(-1, 2)).reshape(len(ys), len(xs), 2)
        quads = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], 2)
        touching = ((quads.max(2) > 0) & (quads.min(2) < self.paper)).all(2)
        mesh = [
            ((int(xs[j]), int(ys[i]), int(xs[j + 1]), int(ys[i + 1])), (quads[i, j] * scale).ravel().tolist())
            for i, j in np.argwhere(touching)
        ]
        return picture.transform(self.frame, Image.MESH, mesh, Image.BILINEAR)
