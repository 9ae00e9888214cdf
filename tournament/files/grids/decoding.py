"""Bytes to text, in the encodings that Excel, Notepad and sign-up sites use."""

import codecs
import re

from tournament.base import limits
from tournament.base.errors import Unreadable
from tournament.files.grids.cells import quoted
from tournament.files.grids.refusals import SAVE_AGAIN, past_limit

_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
# What the letters of other old encodings (Mac, DOS, Cyrillic, Polish) turn into when read as Windows-1252.
_GARBLED = re.compile("\ufffd|[a-z][ŽŒŠŸ]|[A-Za-z][‚ƒ„†‡ˆ‰‹›˜¡¢£¤¥³¹¿][a-z]|[À-ÿ]{4}")


def decode(data: bytes) -> str:
    """The file's text, with every line ending in a plain line feed."""
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide or "utf-8-sig")
    except UnicodeDecodeError:
        if wide:
            raise Unreadable(f"The file is cut short or is not text. {SAVE_AGAIN}") from None
        text = _windows_text(data.removeprefix(codecs.BOM_UTF8))
    text = text.rstrip("\x00\x1a")
    _require_text(text)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:2000].rstrip(b"\x00")
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) * 8 > len(start):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _require_text(text: str) -> None:
    if code := _BINARY.search(text):
        row = text.count("\n", 0, code.start()) + 1
        raise Unreadable(
            f"Row {row} holds a control code ({ord(code[0])}), so the file is damaged, "
            f"or is not CSV, text or .xlsx. {SAVE_AGAIN}"
        )


def _windows_text(data: bytes) -> str:
    """Windows-1252, but for any line that is good UTF-8: two lists joined together may differ."""
    _require_text(data.rstrip(b"\x00").decode("latin-1"))
    decoded = bytearray()
    for count, match in enumerate(re.finditer(rb"[^\x80-\xff]++|[\x80-\xff][^\r\n]*+", data)):
        if count > 2 * limits.FILE_ROWS:  # each line with an accent is two pieces
            raise past_limit(f"{limits.FILE_ROWS:,} rows")
        try:
            text = match[0].decode()
        except UnicodeDecodeError:
            text = match[0].decode("cp1252", errors="replace")
            _require_likely(data, match.start(), text)
        decoded += text.encode()
    return decoded.decode()


def _require_likely(data: bytes, start: int, text: str) -> None:
    text = re.split("[\r\n]", data[max(start - 20, 0) : start].decode("ascii", errors="ignore"))[-1] + text
    if garbled := _GARBLED.search(text):
        row = max(data.count(b"\n", 0, start), data.count(b"\r", 0, start)) + 1
        sample = quoted(text[max(garbled.start() - 12, 0) : garbled.end() + 12])
        raise Unreadable(
            f"Row {row} reads {sample}: the file's encoding is not UTF-8, UTF-16 or Windows-1252, "
            f"so its accents would come out wrong. {SAVE_AGAIN}"
        )
