"""Reading a PDF back, as text and as marks on the page."""

import io
import shutil
import subprocess
from collections import defaultdict
from itertools import combinations

import pdfplumber
import pytest

from tests.factories import name_player
from tournament.printing.documents import render

PRINTERS_EDGE = 18  # a quarter of an inch
HARD_NAMES = [
    "Q&A <Detroit>",
    "=Kings",
    "Đặng & Łukasz",
    "The Most Honorable and Ancient Society of Eastside Whist Players and Their Kin!!",
    "W" * 80,
    "Ωμέγα (Жук) \\ <b>&amp;</b> 100%",
    " & ".join(["Wolfeschlegelsteinhausen Bergerdorff " * 3 + "of Hamlin"] * 2),
]


def pages_of(data):
    return pdfplumber.open(io.BytesIO(data)).pages


def printed(event, what, level=None, **options):
    return pages_of(render(event, what, level, **options))


def text_of(*pages):
    """In the order drawn, so that a wrapped name stays together, with one space for every gap."""
    return " ".join(
        word["text"] for page in pages for word in page.extract_words(use_text_flow=True, x_tolerance=0.3)
    )


def letters_of(*pages):
    return "".join(char["text"] for page in pages for char in page.chars).replace(" ", "")


def bare(text):
    """To compare a name with its print, which may be wrapped and hyphenated."""
    return text.replace(" ", "").replace("-", "")


def smallest_type(*pages):
    """In points on the paper, whatever it was scaled by."""
    return round(min(char["size"] for page in pages for char in page.chars), 2)


def layout_faults(page):
    """Letters that a printer cannot reach, and letters on top of each other."""
    chars = [char for char in page.chars if char["text"].strip()]
    faults = [
        f"{char['text']} is off the page at {char['x0']:.0f}, {char['top']:.0f}"
        for char in chars
        if min(char["x0"], char["top"], page.width - char["x1"], page.height - char["bottom"]) < PRINTERS_EDGE
    ]
    squares = defaultdict(list)
    for char in chars:
        squares[char["x0"] // 12, char["top"] // 12].append(char)
    for one, other in (pair for near in squares.values() for pair in combinations(near, 2)):
        wide = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
        high = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if wide > 0.1 and high > 0.1 * min(one["height"], other["height"]):
            faults.append(f"{one['text']} is on {other['text']} at {one['x0']:.0f}, {one['top']:.0f}")
    return faults


def scanned(page, folder):
    """What a scanner reads from a picture of the page."""
    if not shutil.which("zbarimg"):
        pytest.skip("Scanning needs zbarimg (zbar-tools) on the PATH.")
    page.to_image(resolution=200).original.save(folder / "page.png")
    found = subprocess.run(
        ["zbarimg", "--quiet", "--nodbus", folder / "page.png"], capture_output=True, text=True
    )
    return sorted(found.stdout.split())


def give_hard_names(event):
    for team, name in zip(event.teams.all(), HARD_NAMES, strict=False):
        name_player(team, name[:120])
        team.name = name
        team.save()
