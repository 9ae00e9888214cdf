"""From a picture to what is marked on each sheet in it."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from PIL import Image

from tournament.camera.finding import Found, barcode_numbers, find_codes
from tournament.camera.grays import Floats, bare_paper, blurred, floats
from tournament.camera.marks import read_marks
from tournament.camera.pen_ink import SMOOTH, take_off_print
from tournament.camera.straightening import SCALE, straighten
from tournament.subjects.scans.seen import Seen

LONGEST_SIDE = 2400  # in pixels: a larger picture is made smaller first, so nobody need decode more than this
WIDEST_MARK = 3.4  # in radii: whatever is dark and wider than this is a shadow, or a thumb
KEPT_BYTES = 60_000


def read_picture(picture: Image.Image) -> list[Seen]:
    """A sheet whose corner only peeps out beside one that can be read is passed over."""
    picture = picture.convert("L")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
    sheets: dict[tuple[int, str], dict[int, Found]] = {}
    for found in find_codes(picture):
        sheets.setdefault((found.code.number, found.code.form.key), {})[found.code.place] = found
    seen = [_read_sheet(picture, list(codes.values())) for codes in sheets.values()]
    return [each for each in seen if each.inks] or seen or [Seen(each) for each in barcode_numbers(picture)]


def _read_sheet(picture: Image.Image, found: Sequence[Found]) -> Seen:
    form, _, number = found[0].code
    mirrored = [each._replace(corners=each.corners[[0, 3, 2, 1]]) for each in found]  # as a selfie may be
    if not (page := straighten(picture, found) or straighten(picture, mirrored)):
        return Seen(number, form.key)
    paper = bare_paper(page, WIDEST_MARK * max(10, form.radius) * SCALE, 3)
    dark = blurred(1 - floats(page) / paper, SMOOTH)
    return Seen(number, form.key, read_marks(take_off_print(dark, form), form), picture=_to_keep(page, paper))


def _to_keep(page: Image.Image, paper: Floats) -> bytes:
    """In more even light, but with a shadow or a thumb still to be seen."""
    light = np.maximum(paper, 0.6 * np.median(paper[::8, ::8]))
    lit = Image.fromarray((floats(page) / light * 262).clip(0, 255).astype(np.uint8))
    for quality, shrink in ((45, 1), (15, 1), (30, 2), (0, 4)):
        file = BytesIO()
        lit.reduce(shrink).save(file, "WEBP", quality=quality, method=1)
        if file.tell() <= KEPT_BYTES:
            break
    return file.getvalue()
