"""What the rules make of a hand and of a sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from scoring.hands.entries import Entry
from scoring.text.problems import Problem
from scoring.text.sides import Side, other


@dataclass(frozen=True)
class Award:
    """What one hand scores, and by which `rule`. `below_a` and `below_b` count toward game."""

    a: int = 0
    b: int = 0
    boston: Side | None = None
    words: str = ""
    bidder: Side | None = None
    bid_number: int | None = None
    bid_kind: str = ""
    made: bool | None = None
    below_a: int = 0
    below_b: int = 0
    rule: str = ""

    @classmethod
    def to(cls, side: Side, points: int, others: int = 0, **more: Any) -> "Award":
        """`points` to one side, and `others` to the other."""
        return cls(points, others, **more) if side == "A" else cls(others, points, **more)

    @property
    def points(self) -> tuple[int, int]:
        return self.a, self.b

    def swapped(self) -> "Award":
        """The same figures with the teams the other way round."""
        boston, bidder = (side and other(side) for side in (self.boston, self.bidder))
        return replace(self, a=self.b, b=self.a, boston=boston, bidder=bidder)

    @property
    def set_side(self) -> Side | None:
        """The side that was set, if one was."""
        return self.bidder if self.made is False else None


NOTHING = Award()


def total(awards: Iterable[Award], side: Side) -> int:
    return sum(award.a if side == "A" else award.b for award in awards)


def leader(a: int, b: int) -> Side | None:
    return None if a == b else "A" if a > b else "B"


@dataclass(frozen=True)
class Score:
    """A sheet with a problem has no winner. `as_written`: it took a reason to accept it."""

    entry: Entry
    hands: tuple[Award, ...] = ()
    points_a: int = 0
    points_b: int = 0
    bostons_a: int = 0
    bostons_b: int = 0
    winner: Side | None = None
    forfeit: str = ""
    problems: tuple[Problem, ...] = ()
    as_written: bool = False
    needs: Literal["hand", "tiebreak", ""] = ""
    outright: str = ""  # why the winner won, if it was not on points

    @property
    def sets_a(self) -> int:
        return sum(award.set_side == "A" for award in self.hands)

    @property
    def sets_b(self) -> int:
        return sum(award.set_side == "B" for award in self.hands)
