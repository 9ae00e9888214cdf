"""What a machine reads: a sheet's barcode, and QR codes."""

from itertools import groupby

import segno
from reportlab.graphics.barcode.code128 import Code128

from tournament.printing.boxes import Box
from tournament.printing.pen import Pen

BAR = 1.2  # the narrowest bar in points: five dots of a 300 dpi printer, so that every bar prints alike
QUIET_ZONE = 4  # the white margin that the standard asks for around a QR code, in squares
QR_MASK = 2  # any of the eight is valid, and choosing the best takes six times as long


def draw_barcode(pen: Pen, text: str, box: Box) -> None:
    """Draws Code 128 in the middle of the box, with the white on each side that a scanner needs."""
    code = Code128(text, barWidth=BAR, barHeight=box.height, quiet=False)
    pen.canvas.setFillGray(0)
    code.drawOn(pen.canvas, box.center - code.width / 2, -box.bottom)


def barcode_width(text: str) -> float:
    """With the ten bars' width of white on each side."""
    return float(Code128(text, barWidth=BAR, quiet=False).width) + 20 * BAR


def draw_qr(pen: Pen, text: str, box: Box) -> None:
    """Fills a square box, less the white margin that a camera needs."""
    _draw_squares(pen, segno.make_qr(text, error="m", mask=QR_MASK), box, QUIET_ZONE)


def draw_square_code(pen: Pen, digits: str, box: Box) -> None:
    """Fills a square box. Leave white around it."""
    _draw_squares(pen, square_code(digits), box, 0)


def square_code(digits: str) -> segno.QRCode:
    """The smallest and sturdiest QR code, which holds 17 digits."""
    return segno.make_qr(digits, error="h", version=1)


def _draw_squares(pen: Pen, code: segno.QRCode, box: Box, border: int) -> None:
    rows = [list(row) for row in code.matrix_iter(border=border)]
    bars = []
    for y, row in enumerate(rows):
        x = 0
        for dark, squares in groupby(row):
            length = len(list(squares))
            if dark:
                bars.append(f"{x} {-y - 1} {length} 1 re")
            x += length
    with pen.moved(box.x, box.y, box.width / len(rows)):
        pen.canvas.addLiteral(f"0 g {' '.join(bars)} f")
