"""A form as the printer left it, drawn by the code that prints it."""

from functools import lru_cache
from io import BytesIO

import pypdfium2
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from tournament.camera.pdfium import pdfium_lock
from tournament.printing.fonts import font_files
from tournament.printing.pen import Pen
from tournament.printing.scan.blank import draw_blank
from tournament.printing.scan.form import Form

FINE = 3  # pixels to a point, so that thin lines keep their weight


def size_of(form: Form, scale: float) -> tuple[int, int]:
    return int(form.page.width * scale), int(form.page.height * scale)


def blank_picture(form: Form, scale: float) -> Image.Image:
    """At `scale` pixels to a point."""
    width, height = size_of(form, scale)
    whole = (0, 0, width * FINE / scale, height * FINE / scale)
    return _drawn(form).resize((width, height), Image.Resampling.BOX, whole)


@lru_cache(maxsize=1)
def _drawn(form: Form) -> Image.Image:
    file = BytesIO()
    width, height = int(form.page.width) + 1, int(form.page.height) + 1  # a whole number of pixels, on A4 too
    canvas = Canvas(file, pagesize=(width, height))
    canvas.translate(0, height)
    draw_blank(Pen(canvas), form)
    with font_files:
        canvas.save()
    with pdfium_lock, pypdfium2.PdfDocument(file.getvalue()) as document:
        return document[0].render(scale=FINE, grayscale=True).to_pil().copy()
