"""Seating a late team: asking which round it joins where no clock says, and showing what moves."""

from collections.abc import Callable
from typing import TypeVar

from tournament.base.text import whole_number
from tournament.day.previews import Way, preview
from tournament.models import Level
from tournament.pages.common.access import StaffRequest
from tournament.pages.common.previews import pause, previewed, stop_if_told
from tournament.subjects.draws.progress import round_to_join, rounds_to_join
from tournament.subjects.draws.stored import StoredDraw

T = TypeVar("T")


def seating_late(request: StaffRequest, title: str, change: Callable[[int | None], T]) -> T:
    """Makes a change that may seat teams in a draw already made. `change` takes the round that they join."""
    level = request.event.current_level()
    rounds = rounds_to_join(level) if level else []
    if not level or not rounds:
        return change(None)
    stop_if_told(request)
    joins = whole_number(request.POST.get("joins")) or round_to_join(level)
    if joins not in rounds or "ask_again" in request.POST:
        if not preview(request.event, lambda: change(None)).matter:
            return change(None)
        context: dict[str, object] = {"title": title, "choices": _choices(level, rounds)}
        raise pause(request, "changes/late.html", context, {"joins": None})
    way = Way(lambda: change(joins), "Make the change", note=if_the_desk_is_behind(level))
    return previewed(request, title, [way], fields={"joins": joins}, other_rounds=len(rounds) > 1)


def if_the_desk_is_behind(level: Level | None) -> str:
    """A warning where the room may be playing a round that is not drawn, which no team can join or leave yet."""
    draw = StoredDraw(level) if level else None
    if not draw or not draw.format.tables_ahead(draw) or not draw.format.waits_for(draw):
        return ""
    return (
        f"If the room has started round {draw.rounds_drawn + 1}, first enter the sheets of the rounds before, "
        "so that the draw catches up with it."
    )


def _choices(level: Level, rounds: list[int]) -> list[tuple[int, str, str]]:
    draw = StoredDraw(level)
    choices = []
    for number in rounds:
        label = f"Round {number}"
        if number <= len(draw.begun):
            why = level.words(
                "It has started, but [the team with the bye|those who sit out] can still sit down to play."
            )
        elif number == 1:
            why = "Nobody has started playing yet."
        else:
            why = f"The room has started or finished round {number - 1}."
        if number > (draw.format.rounds_for(draw) if draw.format.takes_teams_back else 1):
            label = "None: it is too late"
        choices.append((number, label, why))
    return choices
