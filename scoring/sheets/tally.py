"""Going down a sheet row by row: which rows are hands, and where the round ends."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scoring.hands.entries import Entry, Hand
from scoring.hands.results import Award, leader, total
from scoring.rules.endings import Outright
from scoring.rules.rule_book import Rules
from scoring.sheets.reading import penalty_of
from scoring.sheets.rows import Row, score_hand, with_backdoor
from scoring.sheets.ruled import TIEBREAK, score_ruled_hand
from scoring.text.cells import counted
from scoring.text.problems import Problem
from scoring.text.sides import WHO, Side, say


class Tally:
    """The rows of a sheet, scored in order. `played` has the hands that count, and `counting` their rows.

    `chosen` has a reading for each of those rows, if some of them could be read in several ways.
    """

    def __init__(
        self, entry: Entry, rules: Rules, rulings: Mapping[int, Hand], chosen: Sequence[Award] = ()
    ) -> None:
        self.chosen = chosen
        self.counting: list[Row] = []
        self.rules, self.entry, self.waiting = rules, entry, dict(rulings)
        self.rows: list[Row] = []
        self.played: list[Award] = []
        self.problems: list[Problem] = []
        self.extra_hand = False
        self.tiebreak_winner: Side | None = None
        for place, hand in enumerate(entry.hands):
            self._add(hand, place)
        while len(self.played) + 1 in self.waiting and not self.is_over and not self.extra_hand:
            self._add(Hand(), len(self.rows))
        if TIEBREAK in self.waiting and self.is_finished and not self.extra_hand:
            self._add(Hand(tiebreak=True), len(self.rows))

    @property
    def points(self) -> tuple[int, int]:
        return total(self.played, "A"), total(self.played, "B")

    @property
    def outright(self) -> Outright | None:
        return self.rules.ends.outright(self.played)

    @property
    def is_over(self) -> bool:
        return len(self.played) == self.rules.hands or self.rules.game_is_won(self.played)

    @property
    def is_finished(self) -> bool:
        return self.is_over or (self.entry.time_called and bool(self.played))

    def _add(self, hand: Hand, place: int) -> None:
        if penalty_of(hand, self.rules) == "redeal":
            row = score_hand(hand, self.rules, self.played)
        elif hand.tiebreak:
            row = self._tiebreak(hand)
        else:
            row = self._ordinary(hand, place)
        self.rows.append(row)
        if row.problem:
            self.problems.append(replace(row.problem, hand=place + 1, tiebreak=hand.tiebreak))

    def _score(self, hand: Hand, number: int, before: list[Award]) -> Row:
        if ruling := self.waiting.pop(number, None):
            return score_ruled_hand(hand, ruling, self.rules, before, self.entry.reason)
        return score_hand(hand, self.rules, before, self.entry.reason)

    def _ordinary(self, hand: Hand, place: int) -> Row:
        number = len(self.played) + 1
        closed = self.is_over or self.extra_hand
        if hand.is_empty and (closed or number not in self.waiting):
            later = any(not h.is_empty and not h.tiebreak for h in self.entry.hands[place:])
            if closed or not (later or any(ruled > number for ruled in self.waiting)):
                return Row(hand)
            self.played.append(Award())
            first = self.rules.fields[0].key
            return Row(
                hand, problem=Problem("hand-missing", first, "Nothing is written for it.", unfinished=True)
            )
        if closed:
            return Row(hand, problem=Problem("hand-too-many", "", self._why_no_more_hands()))
        row = self._score(hand, number, self.played)
        if row.readings and number <= len(self.chosen):
            row = replace(row, award=self.chosen[number - 1])
        self.counting.append(row)
        row = with_backdoor(row, self.rules, self.played, self.entry.reason)
        self.played.append(row.award)
        return row

    def _why_no_more_hands(self) -> str:
        if self.extra_hand:
            return "No hand follows the tie-break hand."
        why = (
            f"The game was already over. {self.rules.ending}"
            if self.rules.game_is_won(self.played)
            else f"One hand too many: a round is {counted(len(self.played), 'hand')}."
        )
        tied = leader(*self.points) is None and not self.outright
        return f"{why} If this hand broke the tie, mark it as the tie-break." if tied else why

    def _tiebreak(self, hand: Hand) -> Row:
        """It names the winner, the side that would have gained more on it, and scores nothing."""
        a, b = self.points
        if hand.is_empty and (TIEBREAK not in self.waiting or not self.is_finished):
            return Row(hand)
        self.extra_hand = True
        if self.tiebreak_winner:
            return Row(
                hand, problem=Problem("hand-too-many", "", "The tie was already settled by the hand before.")
            )
        row = self._score(hand, TIEBREAK, [] if self.rules.game_is_won(self.played) else self.played)
        if row.problem:
            return row
        if (self.outright or a != b) and not self.problems:
            why = f"The points are {a} to {b}, and the extra hand is played only when they are tied."
            why = say("{}, so no extra hand is played.", self.outright.why) if self.outright else why
            return Row(row.hand, problem=Problem("tiebreak-unneeded", "", why))
        self.tiebreak_winner = leader(*row.award.points)
        outcome = say("{} wins the tie", WHO[self.tiebreak_winner]) if self.tiebreak_winner else "still tied"
        award = replace(
            row.award,
            a=0,
            b=0,
            below_a=0,
            below_b=0,
            boston=row.award.boston if self.rules.on("tiebreak_boston") else None,
            words=say("{}: {}", row.award.words, outcome),
        )
        return replace(row, award=award)
