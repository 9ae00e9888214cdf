"""Clean pictures of a match's real scan sheet. benchmarks/pictures/ makes the spoiled ones.

as_file(picture_of(match, entry))
picture_of(match, entry, also=[Circle(2, "number", "5")], faint=[Circle(1, "bidder", "A")])
"""

from io import BytesIO

import pypdfium2
from PIL import Image, ImageChops, ImageDraw

from scoring import Entry
from scoring.sheets.circles import Circle, hand_columns
from tournament.camera.pdfium import pdfium_lock
from tournament.printing.document import Document
from tournament.printing.pairings import pairings_of
from tournament.printing.scan.form import form_of
from tournament.printing.scan.sheets import draw_scan_sheets

SCALE = 2  # pixels a point
INK, FAINT, THUMB = (25, 35, 110), (205, 205, 205), (190, 135, 110)
SIGNED = (Circle(None, "signed", "A"), Circle(None, "signed", "B"))


def circles_of(entry, rules, signed=True):
    """What players mark for this entry. Its cells are spelled out, as `play_sheet` gives them: "4 uptown", "made"."""
    circles = []
    for row, hand in enumerate(entry.hands, 1):
        number, _, kind = hand.bid.partition(" ")
        cells = hand.cells | {"number": number, "kind": kind}
        place = rules.rows + 1 if hand.tiebreak else row
        circles += [Circle(place, key, cells[key]) for key in hand_columns(rules) if cells.get(key)]
    circles += [Circle(None, "time", "yes")] * entry.time_called
    circles += [Circle(None, "winner", entry.winner)] * bool(entry.winner)
    return [*circles, *SIGNED] if signed else circles


def printed_page(match):
    level = match.round.level
    document = Document(level.event, "Scan sheets")
    draw_scan_sheets(document, level, [each for each in pairings_of(level) if each.number == match.number])
    with pdfium_lock, pypdfium2.PdfDocument(document.finish()) as pdf:
        return pdf[0].render(SCALE).to_pil().convert("RGB")


def picture_of(
    match, entry=None, *, signed=True, also=(), without=(), faint=(), struck=(), covered=(), note=False
):
    """With no entry, only the circles named are marked. `also` makes a double mark, and `covered` lays a thumb."""
    event = match.round.level.event
    form, page = form_of(event), printed_page(match)
    draw = ImageDraw.Draw(page)

    def around(circle, radii):
        x, y, r = (SCALE * length for length in form.spots[circle])
        return x - radii * r, y - radii * r, x + radii * r, y + radii * r

    made = circles_of(entry or Entry(), event.rules, signed and entry is not None)
    for circle in {*made, *also, *struck} - {*without, *faint}:
        draw.ellipse(around(circle, 0.95), INK)
    for circle in faint:
        box = tuple(map(round, around(circle, 0.7)))
        page.paste(ImageChops.multiply(page.crop(box), Image.new("RGB", page.crop(box).size, FAINT)), box)
    for circle in struck:
        left, top, right, bottom = around(circle, 1.45)
        draw.line((left, top, right, bottom), INK, 3)
        draw.line((left, bottom, right, top), INK, 3)
    for circle in covered:
        draw.ellipse(around(circle, 1.9), THUMB)
    if note:
        box = form.foot["note"]
        draw.text((SCALE * (box.x + 8), SCALE * (box.y + 14)), "Renege, hand 2", INK, font_size=15 * SCALE)
    return page


def as_file(picture, kind="PNG", *more_pages):
    """`kind` is "PNG", "JPEG" or "PDF"."""
    file = BytesIO()
    options = {
        "PNG": {"compress_level": 1},
        "JPEG": {"quality": 88},
        "PDF": {"resolution": 72 * SCALE, "save_all": True, "append_images": more_pages},
    }
    picture.save(file, kind, **options[kind])
    return file.getvalue()
