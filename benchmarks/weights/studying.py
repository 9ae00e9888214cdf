"""From seeds to what the reader measures in each inked circle, with the truth about it."""

from io import BytesIO

import numpy as np
from PIL import Image

from benchmarks.pictures.making import make
from benchmarks.pictures.printed import print_piles
from benchmarks.weights.lessons import Lesson, PlainLesson
from scoring.sheets.circles import Circle, Ink
from tournament.camera.around import clarity_of, look_around
from tournament.camera.finding import find_codes
from tournament.camera.marks import covered, is_visible
from tournament.camera.opening import PictureFile
from tournament.camera.pen_ink import darkness, take_off_print
from tournament.camera.straightening import straighten
from tournament.camera.weighing import KINDS, describe, has_any_ink
from tournament.printing.scan.form import form_named

PLAIN_FROM = 63_000  # the seed
Studied = tuple[np.ndarray, np.ndarray, np.ndarray]  # pictures, figures and kinds, by circle


def study(seeds: range) -> list[Studied]:
    piles, studied = print_piles(), []
    for seed in seeds:
        sample = make(seed, piles, Lesson if seed < PLAIN_FROM else PlainLesson)
        picture = PictureFile(BytesIO(sample.content), sample.truth["file"]).picture(1)
        found = [each for each in find_codes(picture) if each.code.number == sample.truth["number"]]
        if found and (page := straighten(picture, found)):
            studied += study_page(page, sample.truth)
    return studied


def study_page(page: Image.Image, truth: dict) -> list[Studied]:
    form = form_named(truth["form"])
    circles = take_off_print(darkness(page, form)[0], form)[1]
    clarity = clarity_of(circles)
    around = look_around(circles, clarity)
    states = {Circle(*circle): state for *circle, state in truth["circles"]}
    kinds = np.array([KINDS.index(states.get(circle, Ink.EMPTY)) for circle in form.spots])
    which = has_any_ink(around, clarity) & ~covered(around, clarity)
    which &= (kinds != KINDS.index(Ink.FAINT)) | is_visible(around.ink, clarity)
    which &= [list(circle) not in truth["hidden"] for circle in form.spots]
    if not which.any():
        return []
    pictures, figures = describe(circles, around, which, clarity)
    return [(pictures.astype(np.float16), figures, kinds[which])]
