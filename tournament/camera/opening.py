"""Opening a photo or a scanner's file as one gray picture after another, with its size checked before it is decoded."""

import io
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from PIL import Image

from tournament.base import limits
from tournament.base.errors import Unreadable
from tournament.camera.kinds import Heic, Jpeg, Kind, Locked, Pdf, Png, Tiff

KINDS: tuple[type[Kind], ...] = (Jpeg, Png, Heic, Tiff, Pdf)
DAMAGE = (OSError, ValueError, SyntaxError, RuntimeError, EOFError, TypeError, LookupError, struct.error)


class PictureFile:
    """Its kind is known by its content: the name is for messages. The file must stay open while pictures are taken.

    Making one refuses a file that is too large, or no picture. A page may still be refused when its turn comes.
    """

    def __init__(self, file: IO[bytes], name: str) -> None:
        self.name = name
        size = file.seek(0, io.SEEK_END)
        if not size:
            raise Unreadable(f"{name} is empty. Copy it from the phone or the scanner again.")
        if size > limits.PICTURE_FILE_BYTES:
            raise Unreadable(
                f"{name} is larger than {limits.PICTURE_FILE_BYTES // 2**20} MB. "
                "Scan fewer sheets at a time, in gray, at 200 dots an inch."
            )
        file.seek(0)
        start = file.read(1024)
        kind = next((kind for kind in KINDS if re.match(kind.starts, start, re.DOTALL)), None)
        if kind is None:
            raise Unreadable(
                f"{name} is not a JPEG, PNG, HEIC, TIFF or PDF file. Save the picture as one of those."
            )
        self._opened = kind(file)
        with self._explained(name):
            self.pages = self._opened.count_pages()
        if self.pages > limits.PICTURE_PAGES:
            raise Unreadable(
                f"{name} has more than {limits.PICTURE_PAGES} pages. Scan fewer sheets at a time."
            )

    def __iter__(self) -> Iterator[tuple[int, Image.Image]]:
        return ((page, self.picture(page)) for page in range(1, self.pages + 1))

    def picture(self, page: int) -> Image.Image:
        """Pages count from 1. It is 8-bit gray, and no longer than `reading.LONGEST_SIDE`."""
        place = f"Page {page} of {self.name}" if self.pages > 1 else self.name
        with self._explained(place):
            pixels, most = self._opened.pixels(page - 1)
            if pixels > most:
                raise Unreadable(
                    f"{place} has {-(-pixels // 10**6):,} megapixels, and the most for its kind is {most // 10**6}. "
                    "Take the photo at 12 megapixels, or scan at 200 or 300 dots an inch."
                )
            return self._opened.picture(page - 1)

    @contextmanager
    def _explained(self, place: str) -> Iterator[None]:
        try:
            yield
        except Locked:
            raise Unreadable(
                f"{place} is locked with a password. Scan or save it again without one."
            ) from None
        except DAMAGE as error:
            raise Unreadable(
                f"{place} is damaged or cut short. Copy it again, or take the picture again."
            ) from error
