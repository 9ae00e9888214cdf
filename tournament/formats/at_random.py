"""A random draw of every round at once."""

from tournament.formats.draw import Draw
from tournament.formats.format import Format
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.schedule import draw_rounds
from tournament.formats.pairing.values import Pairs


class AtRandom(Format):
    key = "random"
    label = "At random"
    pitch = "Opponents are drawn by lot."
    summary = "Every round is drawn at once, at random, so each team knows all its tables from the start."

    def pair(self, draw: Draw, rounds: range) -> list[Pairs]:
        played = [each.pairs for each in draw.rounds[: rounds[0] - 1]]
        return draw_rounds(draw.playing, len(rounds), draw.lot(rounds[0]), draw.wishes, played)

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        """Two teams that play several rounds are playing a series."""
        return ("rematch", "club") if draw.field_size == 2 else ()
