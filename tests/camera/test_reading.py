"""The reader alone, on plain drawn marks that owe nothing to the generator that its weights were fitted to."""

from functools import cache
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from scoring.sheets.circles import Circle, Ink
from tournament.camera.blanks import blank_picture
from tournament.camera.reading import KEPT_BYTES, read_picture
from tournament.printing.codes import square_code
from tournament.printing.scan.form import Code, form_named, read_code

DETROIT, PALACE, NUMBER, SCALE = form_named("1004431"), form_named("1010333"), 12345678, 2
PEN, PENCIL = 30, 120
TIME, AGREED = Circle(None, "time", "yes"), Circle(None, "signed", "A")
ONE = Circle(2, "number", "5")


@cache
def printed(form):
    page = blank_picture(form, SCALE)
    for place, box in enumerate(form.codes):
        squares = 255 - 255 * np.array(square_code(str(Code(form, place, NUMBER))).matrix, np.uint8)
        size = (round(SCALE * box.width),) * 2
        page.paste(
            Image.fromarray(squares).resize(size, Image.NEAREST), (round(SCALE * box.x), round(SCALE * box.y))
        )
    return page


class Sheet:
    def __init__(self, form=DETROIT):
        self.form, self.ink = form, Image.new("L", printed(form).size, 255)
        self.draw = ImageDraw.Draw(self.ink)

    def at(self, circle, *points):
        x, y, r = (SCALE * each for each in self.form.spots[circle])
        return [(x + across * r, y + down * r) for across, down in points]

    def fill(self, circle, gray=PEN, size=0.9):
        self.draw.ellipse(self.at(circle, (-size, -size), (size, size)), gray)

    def check(self, circle, gray=PEN):
        self.draw.line(self.at(circle, (-0.7, 0), (-0.2, 0.6), (1.1, -1.1)), gray, 3)

    def cross(self, circle, gray=PEN, size=0.85):
        for way in (size, -size):
            self.draw.line(self.at(circle, (-size, way), (size, -way)), gray, 3)

    def ring(self, circle, gray=PEN):
        self.draw.ellipse(self.at(circle, (-1.4, -1.3), (1.4, 1.3)), outline=gray, width=3)

    def play(self, way="fill", gray=PEN):
        """Marks one circle in each group of three hands."""
        made = {
            Circle(hand, column, values[(hand * 5 + len(column)) % len(values)])
            for hand in (1, 3, 4)
            for column, values in self.form.columns.items()
        }
        for circle in made:
            getattr(self, way)(circle, gray)
        return dict.fromkeys(made, Ink.MADE)

    @property
    def page(self):
        return ImageChops.multiply(printed(self.form), self.ink)


def inked(picture):
    (seen,) = read_picture(picture)
    assert seen.number == NUMBER and seen.inks
    return {circle: ink for circle, ink in seen.inks.items() if ink != Ink.EMPTY}


def photographed(page, turn):
    """Tilted on a gray table, under a hard shadow, by a 720p camera."""
    tilted = page.transform(
        (1900, 1500),
        Image.PERSPECTIVE,
        (1, 0.1, -200, 0, 1.15, -90, 0, 0.00016),
        Image.BILINEAR,
        fillcolor=90,
    )
    small = ImageOps.contain(tilted.reduce(2).rotate(turn, Image.BILINEAR, True, fillcolor=90), (1280, 860))
    grays = np.asarray(small.filter(ImageFilter.GaussianBlur(0.6)), float)
    down, across = np.indices(grays.shape)
    light = 0.65 + 0.2 * np.tanh((across + down / 2 - 700) / 4)
    grays = grays * light + np.random.default_rng(turn).normal(0, 2.5, grays.shape)
    return Image.fromarray(grays.clip(0, 255).astype(np.uint8))


@pytest.mark.slow
@pytest.mark.parametrize("form", [DETROIT, PALACE], ids=["detroit", "palace"])
@pytest.mark.parametrize(("way", "turn"), [("fill", 0), ("check", 100), ("cross", 187), ("ring", 340)])
def test_every_way_of_marking_is_read_in_a_pencil_scan_and_a_pen_photo(form, way, turn):
    scanned, shown = Sheet(form), Sheet(form)
    assert scanned.play(way, PENCIL) == inked(scanned.page.rotate(180))
    assert shown.play(way) == inked(photographed(shown.page, turn))


def test_a_mirrored_sheet_is_read():
    sheet = Sheet()
    assert sheet.play() == inked(ImageOps.mirror(sheet.page))


@pytest.mark.parametrize("place", [0, 1])
def test_either_code_is_enough(place):
    sheet, box = Sheet(), DETROIT.codes[place]
    made = sheet.play()
    sheet.draw.rectangle([SCALE * each for each in (box.x, box.y, box.right, box.bottom)], 0)
    assert inked(photographed(sheet.page, 20)) == made


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "ink"),
    [
        (lambda sheet: sheet.fill(ONE, 215), Ink.FAINT),
        (lambda sheet: sheet.fill(ONE, 178), Ink.FAINT),
        (lambda sheet: sheet.fill(ONE, size=0.16), Ink.FAINT),
        (lambda sheet: (sheet.fill(ONE), sheet.cross(ONE, size=1.2)), Ink.STRUCK),
        (lambda sheet: (sheet.ring(ONE), sheet.cross(ONE, size=1.3)), Ink.STRUCK),
        (lambda sheet: sheet.fill(ONE, 70, size=1.45), Ink.COVERED),
    ],
    ids=["light", "light among dark", "dot", "fill crossed out", "ring crossed out", "chip"],
)
def test_what_is_no_plain_mark_is_unsure(spoil, ink):
    sheet = Sheet()
    made = sheet.play()
    spoil(sheet)
    assert inked(sheet.page) == made | {ONE: ink}


@pytest.mark.slow
@pytest.mark.parametrize("gray", [0, 110, 190, 255])
@pytest.mark.parametrize("off", [0, 2.1, 2.8])
def test_a_circle_under_a_thumb_or_its_edge_is_never_empty_or_made(gray, off):
    sheet = Sheet()
    page = sheet.page
    ImageDraw.Draw(page).ellipse(sheet.at(TIME, (-3, off - 3), (3, off + 3)), gray)
    assert inked(page).get(TIME) in (Ink.COVERED, Ink.FAINT, Ink.STRUCK)


def test_what_is_out_of_the_picture_is_covered():
    sheet = Sheet()
    sheet.play()
    found = inked(sheet.page.crop((0, 0, sheet.ink.width, round(SCALE * DETROIT.grid.bottom))))
    assert found[TIME] == found[AGREED] == Ink.COVERED


@pytest.mark.slow
@pytest.mark.parametrize("degrees", [0, 3, 35, 90, 120])
def test_a_crease_at_any_slant_is_no_mark(degrees):
    sheet, way = Sheet(), 100 * np.exp(1j * np.radians(degrees))
    sheet.draw.line(sheet.at(ONE, (-way.real, -way.imag), (way.real, way.imag)), 200, 2)
    assert sheet.play("check") == inked(sheet.page)


def test_a_piece_of_an_upright_crease_is_no_mark_but_may_be_one_for_time_called():
    sheet = Sheet()
    made = sheet.play()
    sheet.draw.line(sheet.at(ONE, (0.3, -2), (0.35, 0.4)), 60, 2)
    sheet.draw.line(sheet.at(TIME, (0, -0.9), (0, 0.9)), PEN, 3)
    found = inked(sheet.page)
    assert found.pop(TIME) in (Ink.MADE, Ink.FAINT) and found == made


def test_a_light_line_through_a_hand_is_no_crease():
    sheet = Sheet()
    sheet.play()
    first, last = Circle(3, "bidder", "A"), Circle(3, "result", "boston")
    sheet.draw.line(sheet.at(first, (-4, 0.2)) + sheet.at(last, (12, 0)), 150, 2)
    assert sum(ink != Ink.MADE for circle, ink in inked(sheet.page).items() if circle.hand == 3) >= 8


def test_two_copies_of_one_sheet_in_a_picture_are_read_apart():
    first, second = Sheet(), Sheet()
    first.fill(ONE)
    second.fill(TIME)
    both = Image.fromarray(np.hstack([first.page, second.page]))
    made = [[circle for circle, ink in seen.inks.items() if ink != Ink.EMPTY] for seen in read_picture(both)]
    assert sorted(made, key=str) == [[ONE], [TIME]]


def test_a_code_with_no_sheet_around_it_is_not_read():
    corner = Image.new("L", (900, 700), 255)
    corner.paste(printed(DETROIT).crop((1340, 0, 1584, 240)), (600, 0))
    assert [(seen.number, seen.inks) for seen in read_picture(corner)] == [(NUMBER, {})]


def test_a_grainy_picture_is_kept_small_and_whole():
    grays = np.asarray(Sheet().page, float) * 0.5 + np.random.default_rng(0).normal(
        0, 12, printed(DETROIT).size[::-1]
    )
    (seen,) = read_picture(Image.fromarray(grays.clip(0, 255).astype(np.uint8)))
    kept = Image.open(BytesIO(seen.picture))
    assert len(seen.picture) <= KEPT_BYTES and kept.width / kept.height == pytest.approx(792 / 612, 0.01)


@pytest.mark.parametrize(
    "text", ["", "2004431012345678", "1000431012345678", "1025431012345678", "http://x/"]
)
def test_another_edition_or_anybody_elses_code_names_no_sheet(text):
    assert read_code(text) is None


def a_letter(draw, x, y):
    draw.line([(x, y), (x + 20, y), (x + 10, y), (x + 10, y + 24)], PEN, 2)


def a_piece_of_a_crease(draw, x, y):
    draw.line([(x, y - 20), (x + 1, y + 50)], PEN, 2)


def specks(draw, x, y):
    for step in range(7):
        draw.circle((x + 60 * step, y + 3 * step), 2, PEN)


@pytest.mark.parametrize(
    ("spoil", "ink"), [(a_letter, Ink.MADE), (a_piece_of_a_crease, Ink.EMPTY), (specks, Ink.EMPTY)]
)
def test_one_letter_is_a_note_and_dirt_is_none(spoil, ink):
    sheet, box = Sheet(), DETROIT.foot["note"]
    spoil(sheet.draw, SCALE * (box.x + 40), SCALE * (box.y + 13))
    assert [seen.note for seen in read_picture(sheet.page)] == [ink]


def test_a_trace_that_may_be_the_winners_mark_is_asked_about(monkeypatch):
    """In a hand, the rules would miss a mark that was lost. These chances are those of a light check in a dim picture."""
    sheet, winner = Sheet(), Circle(None, "winner", "B")
    for circle in (winner, ONE):
        sheet.fill(circle, 170, size=0.2)
    monkeypatch.setattr(
        "tournament.camera.marks.chances",
        lambda described: np.tile([0.71, 0.22, 0.06, 0.01], (len(described.figures), 1)),
    )
    found = inked(sheet.page)
    assert (found.get(winner), found.get(ONE)) == (Ink.FAINT, None)
