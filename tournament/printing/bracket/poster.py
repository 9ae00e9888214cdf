"""The bracket as a poster, tiled over nine pages to trim and tape together."""

from functools import partial
from itertools import product

from tournament.printing.boxes import Box
from tournament.printing.bracket.pages import BracketPages
from tournament.printing.bracket.parts import fit_together, into_parts, panels_of
from tournament.printing.document import Document
from tournament.printing.pen import QUIET

TILES = 3  # each way
ZOOMS = (3, 2.5, 2, 1.5, 1.25, 1)  # of the levels, against a page of ordinary print
EDGE = 30
OVERLAP = 6  # printed past each trim mark, so that a slip of the scissors leaves no white


def draw_poster(document: Document) -> None:
    """What even a poster cannot hold comes before it, on pages that need no trimming."""
    pages = BracketPages(document)
    tile = document.paper(landscape=True).inset(EDGE, EDGE)
    whole = Box(0, 0, tile.width, tile.height)
    around = pages.surround(whole.inset(2, 2))
    for zoom in (each / TILES for each in ZOOMS if each >= document.scale):
        panels = panels_of(pages.day, around.room(zoom))
        if fit_together(panels, around.room(zoom)):
            break
    parts = into_parts(panels, pages.room, around.room(zoom))
    for index in range(len(parts) - 1):
        pages.draw_on_a_page(parts, index)
    for row, column in product(range(TILES), repeat=2):
        document.bare_page(landscape=True)
        _draw_trim_marks(document, tile)
        label = (
            f"Row {row + 1} of {TILES}, piece {column + 1} from the left. Trim at the corner marks, and tape."
        )
        document.text(
            label, Box(tile.x + 20, tile.bottom + OVERLAP, tile.width - 40, 10), 8, valign="top", gray=QUIET
        )
        with document.moved(0, 0):
            shown = tile.inset(-OVERLAP, -OVERLAP)
            window = document.canvas.beginPath()
            window.rect(shown.x, -shown.bottom, shown.width, shown.height)
            document.canvas.clipPath(window, stroke=0)
            with document.moved(tile.x - column * tile.width, tile.y - row * tile.height, TILES):
                document.stamp("bracket", whole, partial(pages.draw, parts, len(parts) - 1, around, zoom))


def _draw_trim_marks(document: Document, tile: Box) -> None:
    for x, outward in ((tile.x, -1), (tile.right, 1)):
        for y, downward in ((tile.y, -1), (tile.bottom, 1)):
            document.line((x + outward * OVERLAP, y), (x + outward * EDGE, y), weight=0.4)
            document.line((x, y + downward * OVERLAP), (x, y + downward * EDGE), weight=0.4)
