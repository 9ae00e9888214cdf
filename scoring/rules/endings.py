"""What ends a sheet of Bid Whist before its hands run out, and who then wins it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scoring.hands.results import Award, total
from scoring.text.sides import SIDES, WHO, Side, other, say


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


@dataclass(frozen=True)
class Outright:
    """A win whatever the points."""

    winner: Side
    why: str


@dataclass(frozen=True)
class Ends:
    game: int | None = None  # a side reaches this, or minus this
    goes_minus: bool = True  # whether a total can fall at all
    sets_lose: int | None = None
    boston_wins: bool = False
    backdoor: bool = False  # a side whose rivals go out is raised to `game`

    def __str__(self) -> str:
        ways = [f"reaches {self.game}" + f" or -{self.game}" * self.goes_minus] if self.game else []
        ways += [f"is set {times(self.sets_lose)}"] if self.sets_lose else []
        ways += ["runs a Boston"] * self.boston_wins
        return f"The game ends when a side {', or '.join(ways)}." if ways else ""

    def reached(self, awards: Sequence[Award]) -> bool:
        at_game = any(self.game and abs(total(awards, side)) >= self.game for side in SIDES)
        return at_game or self.outright(awards) is not None

    def outright(self, awards: Sequence[Award]) -> Outright | None:
        if self.boston_wins and awards and (side := awards[-1].boston):
            return Outright(side, say("{} ran a Boston, which wins the game", WHO[side]))
        for side in SIDES:
            if self._is_set_out(awards, side):
                why = say("{} was set {}, which loses the game", WHO[side], times(self.sets_lose or 0))
                return Outright(other(side), why)
        return None

    def _is_set_out(self, awards: Sequence[Award], side: Side) -> bool:
        return bool(self.sets_lose and sum(award.set_side == side for award in awards) >= self.sets_lose)

    def with_backdoor(self, award: Award, before: Sequence[Award]) -> Award:
        """The hand, with the points that raise a side to game if it puts the other side out."""
        if not self.backdoor or not self.game:
            return award
        awards = (*before, award)
        for side in SIDES:
            is_out = total(awards, other(side)) <= -self.game or self._is_set_out(awards, other(side))
            if is_out and total(awards, side) < self.game:
                more = Award.to(side, self.game - total(awards, side))
                words = say(
                    "{}; {} is out, so {} goes up to {}", award.words, WHO[other(side)], WHO[side], self.game
                )
                return replace(award, a=award.a + more.a, b=award.b + more.b, words=words)
        return award
