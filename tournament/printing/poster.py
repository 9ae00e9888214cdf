"""The bracket as a poster, tiled over nine pages to trim and tape together."""

from itertools import product

from tournament.printing.boxes import Box
from tournament.printing.bracket import draw_bracket_in
from tournament.printing.document import Document
from tournament.printing.pen import QUIET

TILES = 3  # each way
EDGE = 30
OVERLAP = 6  # printed past each trim mark, so that a slip of the scissors leaves no white


def draw_poster(document: Document) -> None:
    tile = document.paper(landscape=True).inset(EDGE, EDGE)
    whole = Box(0, 0, tile.width, tile.height)
    for row, column in product(range(TILES), repeat=2):
        document.bare_page(landscape=True)
        _draw_trim_marks(document, tile)
        label = (
            f"Row {row + 1} of {TILES}, piece {column + 1} from the left. Trim at the corner marks, and tape."
        )
        document.text(label, Box(tile.x + 20, tile.bottom + OVERLAP, tile.width - 40, 10), 8, gray=QUIET)
        with document.moved(0, 0):
            shown = tile.inset(-OVERLAP, -OVERLAP)
            window = document.canvas.beginPath()
            window.rect(shown.x, -shown.bottom, shown.width, shown.height)
            document.canvas.clipPath(window, stroke=0)
            with document.moved(tile.x - column * tile.width, tile.y - row * tile.height, TILES):
                document.stamp("bracket", whole, lambda: draw_bracket_in(document, whole.inset(2, 2), TILES))


def _draw_trim_marks(document: Document, tile: Box) -> None:
    for x, outward in ((tile.x, -1), (tile.right, 1)):
        for y, downward in ((tile.y, -1), (tile.bottom, 1)):
            document.line((x + outward * OVERLAP, y), (x + outward * EDGE, y), weight=0.4)
            document.line((x, y + downward * OVERLAP), (x, y + downward * EDGE), weight=0.4)
