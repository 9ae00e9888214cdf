"""A knockout in which a team is out on its second loss."""

from tournament.formats.draw import Draw
from tournament.formats.series import SeriesKnockout


class DoubleKnockout(SeriesKnockout):
    key = "double_knockout"
    label = "Double knockout"
    pitch = "A double knockout: you are out on your second loss."
    summary = (
        "A team that loses drops to the losers' side, and is out on its second loss. "
        "A game is seated as soon as its two teams are known. The top seeds get any byes."
    )
    is_double = True
    house_rules = ("best_of", "second_final")

    def tables_needed(self, draw: Draw) -> int:
        return draw.field_size // 2
