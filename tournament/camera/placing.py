"""Where each point of a page is in a picture: a flat page in perspective, and its bends on top of that."""

import numpy as np
from PIL import Image

from tournament.camera.grays import Floats

# Lengths are in points.
SPAN = 400.0  # lengths are divided by this, to keep the sums well scaled
BENDS = ((2.0, 130.0), (14.0, 600.0))  # a fold, and a curl: how far it moves the print, and over what length
ERROR = 0.35  # how well a landmark is found
CELL = 24  # the side of a piece of page that is taken as flat


class Placing:
    """Fitted to pairs of points. Each is a row of x and y, in points on the page and in pixels in the picture."""

    def __init__(self, on_page: Floats, in_picture: Floats) -> None:
        self.on_page = on_page
        self._middle, self._origin = on_page.mean(axis=0), in_picture.mean(axis=0)
        self.scale = float(in_picture.std(axis=0).sum() / on_page.std(axis=0).sum())  # pixels to a point
        self._view = _perspective(
            (on_page - self._middle) / SPAN, (in_picture - self._origin) / self.scale / SPAN
        )
        inverse = np.linalg.inv(_nearness(on_page, on_page) + np.eye(len(on_page)) * ERROR**2)
        self._bends = inverse @ (in_picture - self._flat(on_page))
        # How far each pair is from where all the others put it, against how far it might be expected to be.
        self.misfits = np.hypot(*(self._bends / np.sqrt(np.diag(inverse))[:, None]).T) / self.scale

    def __call__(self, points: Floats) -> Floats:
        rows = points.reshape(-1, 2)
        return (self._flat(rows) + _nearness(rows, self.on_page) @ self._bends).reshape(points.shape)

    def straightened(self, picture: Image.Image, size: tuple[int, int], scale: float) -> Image.Image:
        """The page at `scale` pixels to a point. What the picture lacks of it is black."""
        step = round(CELL * scale)
        xs, ys = (np.arange(0, length + step, step) for length in size)
        at = self(np.stack(np.meshgrid(xs, ys), axis=-1) / scale)
        quads = np.concatenate([at[:-1, :-1], at[1:, :-1], at[1:, 1:], at[:-1, 1:]], axis=-1).tolist()
        mesh = [
            ((x, y, x + step, y + step), quad)
            for y, row in zip(ys.tolist(), quads, strict=False)
            for x, quad in zip(xs.tolist(), row, strict=False)
        ]
        whole = picture.transform((xs[-1], ys[-1]), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
        return whole.crop((0, 0, *size))

    def _flat(self, points: Floats) -> Floats:
        seen = np.column_stack([(points - self._middle) / SPAN, np.ones(len(points))]) @ self._view.T
        return seen[:, :2] / np.maximum(seen[:, 2:], 0.05) * self.scale * SPAN + self._origin


def _nearness(these: Floats, those: Floats) -> Floats:
    """How alike two points' bends are: the covariance of a Gaussian process."""
    apart = np.hypot(these[:, :1] - those[:, 0], these[:, 1:] - those[:, 1]) * 3**0.5
    fold, curl = (size**2 * (1 + apart / length) * np.exp(-apart / length) for size, length in BENDS)
    return fold + curl


def _perspective(source: Floats, target: Floats) -> Floats:
    """By least squares. It leans to no tilt, which the four corners of one code are too close together to tell."""
    plain = np.column_stack([source, np.ones(len(source))])
    nothing = np.zeros_like(plain)
    sums = np.block(
        [
            [plain, nothing, -source * target[:, :1]],
            [nothing, plain, -source * target[:, 1:]],
            [np.zeros((2, 6)), np.eye(2) * 0.015],
        ]
    )
    solved = np.linalg.lstsq(sums, np.concatenate([*target.T, [0, 0]]), rcond=None)[0]
    return np.append(solved, 1).reshape(3, 3)
