"""What to tell whoever holds a sheet that could not be read."""

import math

import zxingcpp
from PIL import Image

CLOSER = "Hold it closer, and keep it still"
WHOLE = "Hold it flat, with all four corners in view"
SMALLEST_CODE = 40  # pixels along a side


def hint_for(picture: Image.Image) -> str:
    """Empty if nothing in the picture looks like a sheet's corner."""
    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    codes = zxingcpp.read_barcodes(picture, only_qr, return_errors=True)
    if not codes:
        return ""
    return WHOLE if any(code.valid and _side(code.position) >= SMALLEST_CODE for code in codes) else CLOSER


def _side(at: zxingcpp.Position) -> float:
    return math.hypot(at.top_left.x - at.top_right.x, at.top_left.y - at.top_right.y)
