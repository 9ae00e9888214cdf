"""What is drawn over a scan's picture. Lengths are the form's, since the picture is its whole page."""

from collections.abc import Iterable
from typing import NamedTuple

from scoring.sheets.circles import Circle
from scoring.sheets.groups import Doubt, Group
from tournament.printing.boxes import Box
from tournament.printing.scan.form import Form, Spot

_RING = 1.4  # in radii: clear of the mark, and of the next circle
_CONTEXT = 14  # points shown around what is asked about
_WIDEST, _TALLEST = 360, 100  # points that are still enlarged in a strip beside the question


class Outline(NamedTuple):
    question: str
    box: Box
    state: str  # "sure", "unsure" or "answered"
    ring: Spot | None  # around the circle that counts


class Closeup(NamedTuple):
    box: Box
    view: Box | None  # None if it would be no larger than in the whole picture

    @property
    def is_wide(self) -> bool:
        """Such as a row, which is enlarged only if it has the screen's width."""
        return self.box.width > _WIDEST


def state_of(group: Group) -> str:
    return "answered" if group.answer else "sure" if group.is_sure else "unsure"


def outlines(form: Form, groups: Iterable[Group]) -> list[Outline]:
    made = []
    for group in groups:
        spot = next((form.spots[circle] for circle in group.inks if circle.value == group.value), None)
        ring = spot and spot._replace(r=spot.r * _RING)
        made.append(Outline(group.question, _around(form, group.inks), state_of(group), ring))
    return made


def closeup(form: Form, doubt: Doubt) -> Closeup | None:
    """None for a doubt about the whole sheet."""
    if doubt.column != "note" and not doubt.circles:
        return None
    box = form.foot["note"] if doubt.column == "note" else _around(form, doubt.circles)
    # Whether a team agreed is told by its signature.
    shown = form.foot[doubt.circles[0].value] if doubt.column == "signed" else box
    return Closeup(box, shown.inset(-_CONTEXT, -_CONTEXT) if shown.height <= _TALLEST else None)


def _around(form: Form, circles: Iterable[Circle]) -> Box:
    boxes = [spot._replace(r=spot.r * _RING + 1).box for spot in map(form.spots.__getitem__, circles)]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
