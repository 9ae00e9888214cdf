"""Source Sans for all that it covers, and a font of this computer for any other letter."""

import os
import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from threading import RLock
from typing import cast

from django.conf import settings
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

FILES = {False: "SourceSansPro-Regular.ttf", True: "SourceSansPro-Bold.ttf"}
FOLDERS = (
    Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
    Path("/System/Library/Fonts"),
    Path("/Library/Fonts"),
    Path("/usr/share/fonts"),
    Path("/usr/local/share/fonts"),
    Path(os.environ.get("HOME", "/")) / ".local/share/fonts",
)
# The broad fonts that Linux, Windows and macOS come with, best first. Reading every font would take minutes.
SPARES = (
    *("dejavusans.ttf", "segoeui.ttf", "seguisym.ttf", "arial unicode.ttf", "arialuni.ttf", "arial.ttf"),
    *("msyh.ttc", "msgothic.ttc", "malgun.ttf", "ebrima.ttf", "nirmala.ttf", "leelawui.ttf"),
    *("apple symbols.ttf", "notosans-regular.ttf", "freesans.ttf", "freeserif.ttf", "symbola*.ttf"),
    *("droidsansfallback*.ttf", "wqy-*.ttc", "nanumgothic.ttf", "notosans*-regular.ttf"),
)

# reportlab keeps one parser for each font, which two documents must not read at once.
font_files = RLock()


def runs(text: str, bold: bool) -> list[tuple[TTFont, str]]:
    """The text in stretches that one font can draw."""
    if text.isascii():
        return [(_ours(bold), text)]
    stretches = groupby(text, key=lambda letter: _font_for(letter, bold) or _ours(bold))
    return [(font, "".join(letters)) for font, letters in stretches]


def width_of(text: str, bold: bool = False) -> float:
    """The text's width at a size of one point."""
    return sum(map(_widths(bold).__getitem__, text))


def printable(text: str) -> str:
    """Accents joined to their letters, and nothing left that has no shape or would be an empty box."""
    if text.isascii() and text.isprintable():
        return text
    return re.sub(" +", " ", "".join(letter for letter in _seen(text) if _font_for(letter, False)))


def missing_letters(text: str) -> str:
    """Letters that no font here has, which are left out."""
    return "".join(letter for letter in dict.fromkeys(_seen(text)) if not _font_for(letter, False))


def unshaped_letters(text: str) -> str:
    """Letters that are drawn, but of scripts that must be joined or run from the right."""
    return "".join(filter(_needs_shaping, dict.fromkeys(printable(text))))


def _seen(text: str) -> list[str]:
    letters = (" " if letter.isspace() else letter for letter in unicodedata.normalize("NFC", text))
    return [letter for letter in letters if not _is_unseen(letter)]


def _needs_shaping(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter <= "\u0dff"


def _is_unseen(letter: str) -> bool:
    """Controls, and the marks that only choose an emoji's style or color."""
    is_choice = "\ufe00" <= letter <= "\ufe0f" or "\U0001f3fb" <= letter <= "\U0001f3ff"
    return is_choice or unicodedata.category(letter) in ("Cc", "Cf", "Cs")


class _Widths(dict[str, float]):
    def __init__(self, bold: bool) -> None:
        self.bold = bold

    def __missing__(self, letter: str) -> float:
        self[letter] = runs(letter, self.bold)[0][0].stringWidth(letter, 1)
        return self[letter]


@cache
def _widths(bold: bool) -> _Widths:
    return _Widths(bold)


@cache
def _ours(bold: bool) -> TTFont:
    return _registered(settings.FONTS / FILES[bold])


@lru_cache(maxsize=8192)
def _font_for(letter: str, bold: bool) -> TTFont | None:
    if _ours(bold).face.charToGlyph.get(ord(letter)):
        return _ours(bold)
    return next((_registered(path) for path in _spare_files() if ord(letter) in _letters_of(path)), None)


def _registered(path: Path) -> TTFont:
    with font_files:
        if path.stem not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(path.stem, str(path)))
        return cast(TTFont, pdfmetrics.getFont(path.stem))


@cache
def _spare_files() -> list[Path]:
    found = {path.name.lower(): path for folder in FOLDERS for path in sorted(folder.rglob("*.[tT][tT]?"))}
    return [path for pattern in SPARES for name, path in found.items() if Path(name).match(pattern)]


@cache
def _letters_of(path: Path) -> frozenset[int]:
    try:
        return frozenset(
            code for code, glyph in TTFont(path.stem, str(path)).face.charToGlyph.items() if glyph
        )
    except Exception:  # damaged, not to be embedded, or of a kind that reportlab cannot read: try the next
        return frozenset()
