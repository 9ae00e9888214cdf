"""Two pictures of one sheet: what the later shows that the earlier did not, and the other way round."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.sheets.circles import Circle, Ink

_INKED = (Ink.MADE, Ink.STRUCK)
_SURE = (Ink.EMPTY, *_INKED)


class Retake(NamedTuple):
    contradicted: list[Circle]  # made or crossed out in the first, and surely otherwise now
    blurred: list[Circle]  # made or crossed out in the first, and faint or hidden now
    added: list[Circle]  # empty in the first, and made or crossed out now


def compare(first: Mapping[Circle, Ink], second: Mapping[Circle, Ink]) -> Retake:
    """The two may be of different printings, and a circle that one of them lacks is empty there."""
    retake = Retake([], [], [])
    for circle in {**first, **second}:
        was, now = first.get(circle, Ink.EMPTY), second.get(circle, Ink.EMPTY)
        if was in _INKED and now != was:
            (retake.contradicted if now in _SURE else retake.blurred).append(circle)
        elif was == Ink.EMPTY and now in _INKED:
            retake.added.append(circle)
    return retake
