"""From a picture to what is marked on each sheet in it."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from tournament.camera.around import clarity_of
from tournament.camera.finding import Found, barcode_numbers, find_codes
from tournament.camera.grays import Floats, floats
from tournament.camera.marks import read_marks
from tournament.camera.note_box import read_note
from tournament.camera.pen_ink import darkness, take_off_print
from tournament.camera.straightening import are_of_one_sheet, straighten
from tournament.printing.scan.form import Form
from tournament.subjects.scans.seen import Seen

LONGEST_SIDE = 2400  # in pixels: a larger picture is made smaller first, so nobody need decode more than this
KEPT_BYTES = 60_000
EDGE = 6  # pixels of the kept picture's margin that are made white, where the table would show


def read_picture(picture: Image.Image) -> list[Seen]:
    """A sheet whose corner only peeps out beside one that can be read is passed over."""
    picture = picture.convert("L")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
    seen = [_read_sheet(picture, codes) for codes in _by_sheet(find_codes(picture))]
    return [each for each in seen if each.inks] or seen or [Seen(each) for each in barcode_numbers(picture)]


def _by_sheet(found: Sequence[Found]) -> list[list[Found]]:
    """Two codes are one sheet's only if each is where the other says: a reprint has the same codes."""
    sheets: list[list[Found]] = []
    for code in found:
        if pair := next(
            (each for each in sheets if len(each) == 1 and are_of_one_sheet(each[0], code)), None
        ):
            pair.append(code)
        else:
            sheets.append([code])
    return sheets


def _read_sheet(picture: Image.Image, found: Sequence[Found]) -> Seen:
    form, _, number = found[0].code
    page = straighten(picture, found) or straighten(picture, [each.mirrored() for each in found])
    return _read_page(page, form, number) if page else Seen(number, form.key)


def _read_page(page: Image.Image, form: Form, number: int) -> Seen:
    dark, paper = darkness(page, form)
    whole, circles = take_off_print(dark, form)
    clarity = clarity_of(circles)
    inks = read_marks(circles, form, clarity)
    return Seen(number, form.key, inks, read_note(whole, paper, form, clarity), _to_keep(page, paper))


def _to_keep(page: Image.Image, paper: Floats) -> bytes:
    """In more even light, but with a shadow or a thumb still to be seen."""
    light = Image.fromarray(np.maximum(paper, 0.6 * np.median(paper[::8, ::8])))
    even = floats(page) * 275 / floats(light.resize(page.size, Image.Resampling.NEAREST))
    lit = ImageOps.expand(ImageOps.crop(Image.fromarray(even.clip(0, 255).astype(np.uint8)), EDGE), EDGE, 255)
    for quality, shrink in ((30, 1), (5, 1), (20, 2), (0, 4)):
        file = BytesIO()
        lit.reduce(shrink).save(file, "WEBP", quality=quality, method=2)
        if file.tell() <= KEPT_BYTES:
            break
    return file.getvalue()
