"""The frame and the fan of aces that a certificate and the results book's cover share."""

from tournament.printing.boxes import Box
from tournament.printing.pen import FAINT, QUIET, WHITE, Pen
from tournament.printing.suits import CLUB, DIAMOND, HEART, SPADE, SUITS, draw_suit

BAND = 20


def draw_border(pen: Pen, page: Box) -> Box:
    """A band of suit marks between two rules. Gives the room inside it."""
    outer = page.inset(28, 28)
    inner = outer.inset(BAND, BAND)
    pen.frame(outer, 2.4, radius=10)
    pen.frame(inner, 0.8)
    track = outer.inset(BAND / 2 + 0.5, BAND / 2 + 0.5)
    corners = [
        (track.x, track.y),
        (track.right, track.y),
        (track.right, track.bottom),
        (track.x, track.bottom),
    ]
    for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        steps = 4 * round(abs(next_x - x + next_y - y) / (4 * BAND))
        for step in range(steps):
            at = Box(x + (next_x - x) * step / steps, y + (next_y - y) * step / steps, 0, 0)
            draw_suit(pen, SUITS[step % 4], at.centered(9, 9), QUIET)
    return inner


def draw_aces(pen: Pen, box: Box) -> None:
    """Four aces held in a fan, as tall as the box."""
    card = Box(-31, -150, 62, 88)
    for suit, angle in ((DIAMOND, 21), (CLUB, 7), (HEART, -7), (SPADE, -21)):
        scale = box.height / 108
        with pen.moved(box.center, box.y + 154 * scale, scale):
            pen.canvas.rotate(angle)
            pen.frame(card, 1.1, fill=WHITE, radius=5)
            pen.text("A", Box(card.x + 2, card.y + 2, 14, 16), 13, bold=True, align="center")
            draw_suit(pen, suit, Box(card.x + 4.5, card.y + 18, 9, 9))
            if suit == SPADE:
                draw_suit(pen, suit, card.centered(32, 32))


def draw_flourish(pen: Pen, box: Box) -> None:
    """A short rule with a diamond in its middle."""
    for side in (-1, 1):
        pen.line((box.center + side * 12, box.middle), (box.center + side * 130, box.middle), gray=FAINT)
    draw_suit(pen, DIAMOND, box.centered(10, 10))
