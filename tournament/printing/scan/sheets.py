"""Scan sheets for a level's tables, one to a page."""

from collections.abc import Sequence
from functools import partial

from tournament.models import Level
from tournament.printing.codes import draw_barcode, draw_square_code
from tournament.printing.document import Document
from tournament.printing.pairings import Pairing
from tournament.printing.scan.blank import draw_blank
from tournament.printing.scan.form import Code, form_of
from tournament.subjects.draws.sheet_numbers import barcode_text


def draw_scan_sheets(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    form = form_of(document.event)
    for pairing in (each for each in pairings if each.table):
        assert pairing.number
        document.bare_page(landscape=form.is_wide)
        document.stamp(f"scan{form.key}", form.page, partial(draw_blank, document, form))
        for place, box in enumerate(form.codes):
            draw_square_code(document, str(Code(form, place, pairing.number)), box)
        top, teams = form.head.cut_top(40, gap=3)
        title, code = top.cut_right(176)
        document.text(f"Table {pairing.table} · {level} · {pairing.round_name}", title, 20, bold=True)
        draw_barcode(document, barcode_text(pairing.number), code.cut_top(24)[0])
        for side, box in zip(pairing.sides, teams.columns(1, 1, gap=8), strict=True):
            document.frame(box, 1.2)
            document.text(side[0], box.inset(6), 15, bold=True)
