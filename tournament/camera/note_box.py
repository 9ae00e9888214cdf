"""Whether anything is written in the box for a tech or a note. What it says is for the director to read."""

import numpy as np

from scoring.sheets.circles import Ink
from tournament.camera.around import Clarity
from tournament.camera.grays import Floats, blurred, closed, spread
from tournament.camera.pen_ink import Layers
from tournament.printing.scan.form import Form

# About one letter: square points of ink, within a word's width. Specks of grain lie farther apart.
LEAST_NOTE, WORD = 28, 32
UPRIGHT = 5  # the most that counts, from top to bottom. One upright line is a crease, or a shadow's edge
WITHIN = np.s_[6:-12, 6:-6]  # a signature may stray into the box's foot


def read_note(page: Layers, paper: Floats, form: Form, clarity: Clarity) -> Ink:
    box = form.foot["note"]
    part = np.s_[round(box.y) - 2 : round(box.bottom) + 2, round(box.x) - 2 : round(box.right) + 2]
    printed = blurred(page.print[part], clarity.smoothing)
    bright = blurred((1 - page.print[part] - page.ink[part]) * paper[part], clarity.smoothing)
    strokes = 1 - bright / closed(bright, 4).clip(1)
    is_frame = printed > 0.8 * clarity.line
    if is_frame.any() and (spread(strokes, 2)[is_frame] < 0.25 * clarity.line).mean() > 0.2:
        return Ink.COVERED
    grain = clarity.grain * (np.median(paper[::8, ::8]) / paper[part]).clip(1, 2)  # more, in a shadow
    is_ink = strokes - 1.5 * spread(printed, 2) - page.creases[part] > np.maximum(
        0.33 * clarity.line, 1.3 * grain
    )
    by_word = np.convolve(is_ink[WITHIN].sum(axis=0).clip(0, UPRIGHT), np.ones(WORD))
    return Ink.MADE if by_word.max() > LEAST_NOTE else Ink.EMPTY
