"""What the rules make of the rows that a table has tapped so far. Plain values: no database."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from scoring import Entry, Hand, Rules, Score, score_sheet
from scoring.sheets.ruled import TIEBREAK, scoring_rulings
from scoring.sheets.scorer import MOST_ROWS
from tournament.base.errors import Refused

Cells = dict[str, str]

TIME, TOTALS = "time", "totals"
MOST_TIEBREAKS = 9
_HAND = re.compile(r"(T?)([1-9][0-9]?)")
_TOTAL = re.compile(r"-?[0-9]{1,6}")


def rows_up_to(used: Iterable[str]) -> list[str]:
    """Every hand up to the last that is in use, then the tie-break hands likewise."""
    last = {"": 0, "T": 0}
    for found in filter(None, map(_HAND.fullmatch, used)):
        last[found[1]] = max(last[found[1]], int(found[2]))
    return [f"{mark}{number}" for mark, count in last.items() for number in range(1, count + 1)]


@dataclass(frozen=True)
class Draft:
    """`rows` has the cells of each hand ("1", "2"…), each tie-break hand ("T1"…), "time" and "totals"."""

    rules: Rules
    rows: Mapping[str, Cells]
    ruled: Mapping[int, Hand]

    @property
    def by_hands(self) -> bool:
        return "hands" in self.rules.game.depths

    @property
    def most_hands(self) -> int:
        return min(self.rules.hands or MOST_ROWS, MOST_ROWS - MOST_TIEBREAKS)

    @cached_property
    def rulings(self) -> dict[str, Hand]:
        rulings = scoring_rulings(self.ruled, self.rules)
        return {"T1" if number == TIEBREAK else str(number): hand for number, hand in rulings.items()}

    @cached_property
    def hand_rows(self) -> list[str]:
        return rows_up_to([*self.rows, *self.rulings])

    def is_locked(self, row: str) -> bool:
        """A ruling that only adjusts a hand still needs the table to say how it was played."""
        ruling = self.rulings.get(row)
        if ruling is None:
            return False
        tech = self.rules.tech(ruling.tech)
        return not tech or tech.penalty != "adjust" or bool(ruling.points_a or ruling.points_b)

    def fixed_cells(self, row: str) -> Cells:
        return self.rulings[row].cells if row in self.rulings else {}

    @cached_property
    def entry(self) -> Entry:
        """The rows as a sheet. A ruled cell is left for the ruling to fill; its tap returns if that is overturned."""
        hands = []
        for row in self.hand_rows:
            tapped = {} if self.is_locked(row) else self.rows.get(row, {})
            cells = {key: text for key, text in tapped.items() if key not in self.fixed_cells(row)}
            hands.append(Hand(tiebreak=row.startswith("T")).with_cells(cells))
        return Entry(tuple(hands), time_called=TIME in self.rows).with_cells(self.rows.get(TOTALS, {}))

    @cached_property
    def score(self) -> Score:
        return score_sheet(self.entry, self.rules, self.ruled)

    @property
    def has_room(self) -> bool:
        """Whether another hand can count. Time may be called before the hand in play is tapped."""
        untimed = score_sheet(replace(self.entry, time_called=False), self.rules, self.ruled)
        return untimed.needs == "hand"

    def check(self, row: str, cells: Cells) -> None:
        """Refuses what no phone's buttons can give. A hand that breaks a rule is kept, with its problem."""
        if row == TIME:
            fits = cells in ({}, {"time_called": "yes"})
        elif row == TOTALS:
            fits = not self.by_hands and all(
                text in ("A", "B")
                if key == "winner"
                else key in ("total_a", "total_b") and _TOTAL.fullmatch(text)
                for key, text in cells.items()
            )
        else:
            found = _HAND.fullmatch(row)
            choices = {(field.key, value) for field in self.rules.fields for value, _ in field.taps}
            fits = self.by_hands and bool(found) and choices.issuperset(cells.items())
            if found and cells and int(found[2]) > (MOST_TIEBREAKS if found[1] else self.most_hands):
                fits = False
        if not fits:
            raise Refused("That does not fit this game's sheet. Enter it again.")
        if self.is_locked(row):
            raise Refused("A director has ruled on that hand. Call the director to have it changed.")
