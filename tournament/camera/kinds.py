"""The kinds of file that sheets arrive in. Each names its one decoder, so that no other is ever given a file."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import IO

import pi_heif
import pypdfium2
from PIL import ExifTags, Image, ImageFile, ImageOps, ImageSequence
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile

from tournament.base import limits
from tournament.camera.pdfium import pdfium_lock
from tournament.camera.reading import LONGEST_SIDE

ENOUGH = LONGEST_SIDE * 4 // 5  # so that a 12-megapixel photo is simply halved
BAND = 128  # rows made gray at a time, so that no second copy of a large picture is held


class Locked(Exception):
    """It needs a password."""


class Kind(ABC):
    starts: bytes  # a pattern for the first bytes

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file

    def count_pages(self) -> int:
        return 1

    @abstractmethod
    def pixels(self, index: int) -> tuple[int, int]:
        """How many the page has, found without decoding it, and how many it may have."""

    @abstractmethod
    def picture(self, index: int) -> Image.Image: ...


class _ByPillow(Kind):
    decoder: type[ImageFile.ImageFile]

    def opened(self, index: int) -> ImageFile.ImageFile:
        self.file.seek(0)
        image = self.decoder(self.file)
        image.seek(index)
        return image

    def pixels(self, index: int) -> tuple[int, int]:
        image = self.opened(index)
        return image.width * image.height, self.most_pixels(image)

    def most_pixels(self, image: Image.Image) -> int:
        return limits.PICTURE_PIXELS if image.mode in ("1", "L", "P") else limits.COLOR_SCAN_PIXELS

    def picture(self, index: int) -> Image.Image:
        image = self.opened(index)
        longest = max(image.size)
        image.draft("L", (max(1, image.width * ENOUGH // longest), max(1, image.height * ENOUGH // longest)))
        image.load()
        small = _small_and_gray(image)
        small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
        ImageOps.exif_transpose(small, in_place=True)  # a front camera's photo may be stored mirrored
        return small


class Jpeg(_ByPillow):
    """Only the first picture: a phone's further ones are previews and maps of depth or brightness."""

    starts = rb"\xff\xd8\xff"
    decoder = JpegImageFile

    def most_pixels(self, image: Image.Image) -> int:
        return limits.WHOLE_PHOTO_PIXELS if image.info.get("progressive") else limits.PICTURE_PIXELS


class Png(_ByPillow):
    starts = rb"\x89PNG"
    decoder = PngImageFile


class Tiff(_ByPillow):
    starts = rb"II\*\x00|MM\x00\*"
    decoder = TiffImageFile

    def count_pages(self) -> int:
        return sum(1 for _ in islice(ImageSequence.Iterator(self.opened(0)), limits.PICTURE_PAGES + 1))


class Heic(Kind):
    starts = rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)"

    def opened(self) -> pi_heif.HeifFile:
        self.file.seek(0)
        return pi_heif.open_heif(self.file, remove_stride=False)

    def pixels(self, index: int) -> tuple[int, int]:
        width, height = self.opened().size
        return width * height, limits.WHOLE_PHOTO_PIXELS

    def picture(self, index: int) -> Image.Image:
        photo = self.opened()
        data, stride, width = photo.data, photo.stride, photo.size[0]
        return _joined(
            photo.size,
            lambda top, bottom: Image.frombytes(
                photo.mode,
                (width, bottom - top),
                data[top * stride : bottom * stride],
                "raw",
                photo.mode,
                stride,
            ),
        )


class Pdf(Kind):
    starts = rb".*%PDF-"

    @contextmanager
    def opened(self) -> Iterator[pypdfium2.PdfDocument]:
        """Afresh for each page, since a document keeps every picture that it has loaded."""
        with pdfium_lock:
            try:
                document = pypdfium2.PdfDocument(self.file)
            except pypdfium2.PdfiumError as error:
                if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                    raise Locked from None
                raise
            with closing(document):
                yield document

    def count_pages(self) -> int:
        with self.opened() as document:
            return len(document)

    def pixels(self, index: int) -> tuple[int, int]:
        with self.opened() as document, closing(document[index]) as page:
            sizes = [image.get_px_size() for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
        layers = [width * height for width, height in sizes]
        if (largest := max(layers, default=0)) > limits.COLOR_SCAN_PIXELS:
            return largest, limits.COLOR_SCAN_PIXELS
        return sum(layers), limits.PICTURE_PIXELS

    def picture(self, index: int) -> Image.Image:
        with self.opened() as document, closing(document[index]) as page:
            scale = (LONGEST_SIDE - 0.5) / max(page.get_size())  # it rounds up
            with closing(page.render(scale=scale, grayscale=True)) as bitmap:
                picture: Image.Image = bitmap.to_pil().copy()
        return picture


def _small_and_gray(image: Image.Image) -> Image.Image:
    return _joined(image.size, lambda top, bottom: image.crop((0, top, image.width, bottom)))


def _joined(size: tuple[int, int], rows: Callable[[int, int], Image.Image]) -> Image.Image:
    width, height = size
    factor = max(1, max(size) // ENOUGH)
    whole = Image.new("L", (-(-width // factor), -(-height // factor)))
    for top in range(0, height, BAND * factor):
        whole.paste(_gray(rows(top, min(height, top + BAND * factor))).reduce(factor), (0, top // factor))
    whole.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return whole


def _gray(band: Image.Image) -> Image.Image:
    if band.mode.startswith("I"):  # 16 bits, which a plain conversion would clip to white
        return band.convert("I").point(lambda value: value / 257).convert("L")
    if band.has_transparency_data:
        band = Image.alpha_composite(Image.new("RGBA", band.size, "white"), band.convert("RGBA"))
    return band.convert("L")
