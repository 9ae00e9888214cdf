import io
import re
from contextlib import nullcontext
from types import SimpleNamespace

from tournament.pages.common.qr import qr_svg
from tournament.printing.boxes import Box
from tournament.printing.codes import draw_qr

ADDRESS = "http://192.168.1.20:8000/t/ABCDE12345/"


def test_a_printed_qr_code_has_a_margin_of_four_squares():
    drawn, scales = io.StringIO(), []
    pen = SimpleNamespace(
        canvas=SimpleNamespace(addLiteral=drawn.write),
        moved=lambda x, y, scale: nullcontext(scales.append(scale)),
    )
    draw_qr(pen, ADDRESS, Box(0, 0, 100, 100))
    bars = [(int(x), int(length)) for x, length in re.findall(r"(\d+) -\d+ (\d+) 1 re", drawn.getvalue())]
    assert min(x for x, _ in bars) == round(100 / scales[0]) - max(map(sum, bars)) == 4


def test_so_has_one_on_a_page():
    svg = qr_svg(ADDRESS)
    columns = [int(x) for x in re.findall(r"M(\d+) ", svg)]
    assert min(columns) == int(re.search(r'viewBox="0 0 (\d+)', svg)[1]) - 1 - max(columns) == 4
