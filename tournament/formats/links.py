"""Links from a match to where its winner and its loser play next.

Winners alone go on in a knockout. Losers may go on too, as from the final four to the game for third. In a series,
a game that does not decide it sends both teams to one slot of the next round, so each game has a sheet of its own.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tournament.base.errors import Refused
from tournament.formats.draw import Draw, DrawRound, Line


class Slot(NamedTuple):
    round: int
    number: int  # from 0


class Link(NamedTuple):
    """None: that team has played its last."""

    winner: Slot | None
    loser: Slot | None = None


def arrivals(lines: Iterable[Line], link: Callable[[Line], Link], number: int) -> dict[int, list[int]]:
    """The teams that these matches send to each slot of round `number`, in the order of the matches."""
    slots: dict[int, list[int]] = defaultdict(list)
    for line in lines:
        onward = link(line)
        for slot, teams in ((onward.winner, [line.winner]), (onward.loser, line.losers)):
            if slot and slot.round == number:
                slots[slot.number] += [team for team in teams if team is not None]
    return dict(sorted(slots.items()))


def winner_stands(draw: Draw, later: DrawRound, teams: set[int]) -> Refused:
    """The refusal of a correction that would move these teams in or out of a round that has a sheet."""
    return Refused(
        f"That would change the winner, and with it who plays next ({draw.named(sorted(teams))}). "
        f"{later} of {draw.level_name} already has a sheet in, so the winner stands. "
        "The points can still be corrected."
    )
