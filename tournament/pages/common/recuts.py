"""The ways in which a director may let a cut change."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from tournament.day.cuts import Recut
from tournament.day.previews import Way
from tournament.models import Level
from tournament.subjects.draws.rounds import has_begun

T = TypeVar("T")


def recut_ways(
    following: Level | None, change: Callable[[Recut], T], label: str, *, may_stand: bool = True
) -> list[Way[T]]:
    """For a change to the cut that leads to `following`. `label` is the button's when there is no choice."""

    def way(recut: Recut, heading: str, note: str = "") -> Way[T]:
        return Way(
            partial(change, recut), label, heading, note, key=recut.value, gentle=recut == Recut.KEEP_DRAW
        )

    if following is None or not following.rounds.exists():
        return [way(Recut.AFRESH, label)]
    if has_begun(following):
        return [way(Recut.AFRESH, "Let the cut stand"), way(Recut.REOPEN, "Reopen the cut")][: 1 + may_stand]
    return [
        way(Recut.AFRESH, "Draw again", f"The {following} is drawn afresh from its new seeds."),
        way(
            Recut.KEEP_DRAW,
            "Keep the draw",
            following.event.words("A team that moves in takes the empty seat. Nobody else moves."),
        ),
        way(
            Recut.STANDS, "Let the cut stand", f"Choose this if the room has already started the {following}."
        ),
    ][: 2 + may_stand]
