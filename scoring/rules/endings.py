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

    @property
    def upsets(self) -> str:
        """The ways of winning whatever the points, in words; "" if there are none."""
        ways = [f"a side set {times(self.sets_lose)} loses"] if self.sets_lose else []
        return " and ".join(ways + ["a Boston wins"] * self.boston_wins)

    @property
    def raise_in_words(self) -> str:
        out = [f"at -{self.game}"] * self.goes_minus + ["on sets"] * bool(self.sets_lose)
        said = f"When a side goes out {' or '.join(out)}, the winners' total is raised to {self.game}."
        return said if self.backdoor and out else ""

    def reached(self, awards: Sequence[Award]) -> bool:
        at_game = any(self.game and abs(total(awards, side)) >= self.game for side in SIDES)
        return at_game or self.outright(awards) is not None

    def outright(self, awards: Sequence[Award]) -> Outright | None:
        if self.boston_wins and awards and (side := awards[-1].boston):
            return self.by_boston(side)
        return next((self.on_sets(other(side)) for side in SIDES if self._is_set_out(awards, side)), None)

    def by_boston(self, winner: Side) -> Outright:
        return Outright(winner, say("{} ran a Boston, which wins the game", WHO[winner]))

    def on_sets(self, winner: Side) -> Outright:
        sets = times(self.sets_lose or 0)
        return Outright(winner, say("{} was set {}, which loses the game", WHO[other(winner)], sets))

    def _is_set_out(self, awards: Sequence[Award], side: Side) -> bool:
        return bool(self.sets_lose and sum(award.set_side == side for award in awards) >= self.sets_lose)

    def is_out(self, awards: Sequence[Award], side: Side | None) -> bool:
        """Whether a side has gone out the back door: at minus game, or on sets."""
        if not side:
            return False
        return bool(self.game and total(awards, side) <= -self.game) or self._is_set_out(awards, side)

    def with_backdoor(self, award: Award, before: Sequence[Award]) -> Award:
        """The hand, with the points that raise a side to game if it puts the other side out."""
        for side in SIDES if self.backdoor else ():
            if self.is_out((*before, award), side):
                return self.raised(award, before, other(side))
        return award

    def raised(self, award: Award, before: Sequence[Award], side: Side) -> Award:
        """The hand as it would stand if this side's rivals went out on it."""
        lacking = (self.game or 0) - total((*before, award), side)
        if not self.backdoor or lacking <= 0:
            return award
        more = Award.to(side, lacking)
        words = say("{}. {} is out, so {} goes up to {}", award.words, WHO[other(side)], WHO[side], self.game)
        return replace(award, a=award.a + more.a, b=award.b + more.b, words=words)
