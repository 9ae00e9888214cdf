"""From seeds to what the reader measures in each inked circle, with the truth about it."""

from io import BytesIO

import numpy as np
from PIL import Image

from benchmarks.pictures.conditions import CLASSES
from benchmarks.pictures.filling import Filling
from benchmarks.pictures.making import make
from benchmarks.pictures.printed import print_piles
from benchmarks.weights.lessons import Lesson, PlainLesson, ScannedLesson
from scoring.sheets.circles import Circle, Ink
from tournament.camera.around import clarity_of, look_around
from tournament.camera.finding import find_codes
from tournament.camera.marks import covered, is_visible
from tournament.camera.opening import PictureFile
from tournament.camera.pen_ink import darkness, take_off_print
from tournament.camera.straightening import straighten
from tournament.camera.weighing import KINDS, describe, has_any_ink
from tournament.printing.scan.form import form_named

# Who fills the sheets, for which seeds and which classes of picture. The benchmark's seeds are all higher.
COURSES = (
    (Lesson, range(60_000, 63_000), CLASSES),
    (PlainLesson, range(63_000, 64_000), CLASSES),
    (ScannedLesson, range(64_000, 66_400), ("scan",)),
    (Filling, range(1_000_000, 1_002_000), ("scan", "fair")),
)
SHEETS = [
    (seed, filling)
    for filling, seeds, classes in COURSES
    for seed in seeds
    if CLASSES[seed % len(CLASSES)] in classes
]
Studied = tuple[np.ndarray, np.ndarray, np.ndarray]  # pictures, figures and kinds, by circle


def study(share: slice) -> list[Studied]:
    piles, studied = print_piles(), []
    for seed, filling in SHEETS[share]:
        sample = make(seed, piles, filling)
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
