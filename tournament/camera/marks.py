"""What the ink in and around each circle amounts to."""

import numpy as np

from scoring.sheets.circles import Circle, Ink
from tournament.camera.grays import Floats
from tournament.camera.pen_ink import Circles
from tournament.printing.scan.form import Form


def read_marks(circles: Circles, form: Form) -> dict[Circle, Ink]:
    far = np.hypot(circles.across, circles.down)
    inside = far < 0.85
    share = ((circles.ink > 0.12) & inside).sum(axis=(1, 2)) / inside.sum(axis=(1, 2))
    mean = (circles.ink * inside).sum(axis=(1, 2)) / inside.sum(axis=(1, 2))
    return {
        circle: Ink.EMPTY if s < 0.03 else Ink.MADE if s > 0.1 and m / s > 0.28 else Ink.FAINT
        for circle, s, m in zip(form.spots, share, mean, strict=True)
    }
