"""Seating and ranking, on plain values. A new format is a file in this folder and a line in `FORMATS`."""

from tournament.formats.at_random import AtRandom
from tournament.formats.double_knockout import DoubleKnockout
from tournament.formats.draw import Draw
from tournament.formats.final_four import FinalFour
from tournament.formats.format import Format
from tournament.formats.knockout import Knockout
from tournament.formats.mixer import Mixer
from tournament.formats.moving import Moving
from tournament.formats.pools import Pools, Usual
from tournament.formats.rise_and_fly import RiseAndFly
from tournament.formats.round_robin import RoundRobin
from tournament.formats.series import SeriesKnockout
from tournament.formats.swiss import Swiss
from tournament.formats.winners_move import WinnersMove

#: What a director may choose for a level, by the key that is stored.
FORMATS: dict[str, Format] = {
    each.key: each
    for each in (
        Usual(),
        AtRandom(),
        Pools(),
        Swiss(),
        RoundRobin(),
        Moving(),
        WinnersMove(),
        Knockout(),
        DoubleKnockout(),
        Mixer(),
        RiseAndFly(),
    )
}


def format_of(draw: Draw) -> Format:
    """The format in which this level is played: the one chosen, or what its place and the house rules make of that."""
    chosen = FORMATS[draw.format_key]
    if SeriesKnockout.is_played_in(draw, chosen):
        return SeriesKnockout()
    return FinalFour(chosen) if FinalFour.is_played_in(draw, chosen) else chosen
