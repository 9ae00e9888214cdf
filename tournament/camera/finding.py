"""Finding the sheets in a picture, by their codes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter

from tournament.camera.grays import Floats, closed, enlarged, floats
from tournament.printing.scan.form import Code, read_code
from tournament.subjects.draws.sheet_numbers import SCAN_MARK

SQUARE, BARS = (zxingcpp.barcode_formats_from_str(name) for name in ("QRCode", "Code128"))


class Found(NamedTuple):
    code: Code
    corners: Floats  # in the picture, clockwise from the code's own top left

    def mirrored(self) -> "Found":
        """A code reads the same in a mirror, as in a selfie, but its corners then come the other way round."""
        return self._replace(corners=self.corners[[0, 3, 2, 1]])


def find_codes(picture: Image.Image) -> list[Found]:
    """Those of the first version of the picture that shows any."""
    for version in _versions(picture):
        found = [
            Found(code, _corners(each.position) * picture.width / version.width)
            for each in zxingcpp.read_barcodes(version, SQUARE, try_invert=False)
            if (code := read_code(each.text))
        ]
        if found:
            return found
    return []


def barcode_numbers(picture: Image.Image) -> list[int]:
    """Every score sheet has a barcode, though only a scan sheet can be read."""
    texts = {each.text for each in zxingcpp.read_barcodes(picture, BARS)}
    digits = (text.removeprefix(SCAN_MARK) for text in texts if text.startswith(SCAN_MARK))
    return sorted(int(each) for each in digits if each.isdecimal() and len(each) <= 9)


def _corners(at: zxingcpp.Position) -> Floats:
    return np.array(
        [(each.x, each.y) for each in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)], float
    )


def _versions(picture: Image.Image) -> Iterator[Image.Image]:
    """The picture; then the same in even light, at other sizes and sharpened."""
    yield picture
    side = max(picture.size)
    times = max(2, side // 200)
    even = (
        235
        * floats(picture)
        / enlarged(closed(floats(picture.reduce(times)), 4), picture.size, times).clip(1)
    )
    lit = Image.fromarray(even.clip(0, 255).astype(np.uint8))
    for longest, radius, percent in ((2000, 3, 150), (2560, 4, 300), (1400, 3, 300)):
        size = (max(1, round(lit.width * longest / side)), max(1, round(lit.height * longest / side)))
        yield lit.resize(size, Image.Resampling.BICUBIC).filter(ImageFilter.UnsharpMask(radius, percent, 0))
