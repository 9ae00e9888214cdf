"""The four suit marks, as outlines in a square of 100."""

from tournament.printing.boxes import Box
from tournament.printing.pen import BLACK, Pen

SPADE = (
    "50 3 m 38 24 8 38 8 60 c 8 73 18 81 29 81 c 36 81 42 78 46 72 c 45 83 41 91 34 97 c 66 97 l "
    "59 91 55 83 54 72 c 58 78 64 81 71 81 c 82 81 92 73 92 60 c 92 38 62 24 50 3 c"
)
HEART = (
    "50 95 m 38 74 5 56 5 31 c 5 16 16 7 28 7 c 38 7 46 13 50 23 c 54 13 62 7 72 7 c "
    "84 7 95 16 95 31 c 95 56 62 74 50 95 c"
)
DIAMOND = "50 2 m 60 20 73 36 88 50 c 73 64 60 80 50 98 c 40 80 27 64 12 50 c 27 36 40 20 50 2 c"
CLUB = (
    "50 4 m 31 4 22 26 36 41 c 20 33 5 44 5 59 c 5 81 36 87 46 68 c 45 81 41 90 34 97 c 66 97 l "
    "59 90 55 81 54 68 c 64 87 95 81 95 59 c 95 44 80 33 64 41 c 78 26 69 4 50 4 c"
)
SUITS = (SPADE, HEART, CLUB, DIAMOND)


def draw_suit(pen: Pen, suit: str, box: Box, gray: float = BLACK) -> None:
    """As large as fits, in the middle of the box. The red suits are hollow, as a black press prints them."""
    side = min(box.width, box.height)
    square, scale = box.centered(side, side), side / 100
    paint = "s" if suit in (HEART, DIAMOND) else "f"
    place = f"{scale:.4f} 0 0 {-scale:.4f} {square.x:.2f} {-square.y:.2f} cm"
    pen.canvas.addLiteral(f"q {place} {gray} g {gray} G 7 w 1 j {suit} {paint} Q")


def draw_suits(pen: Pen, box: Box, gray: float = BLACK) -> None:
    """All four in a row."""
    for suit, place in zip(SUITS, box.columns(1, 1, 1, 1, gap=box.width / 25), strict=True):
        draw_suit(pen, suit, place, gray)
