"""A sheet exactly as it was written. Every cell is text, and "" is an empty one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from scoring.text.cells import plain, whole_number

BOOKS = 13
MOST_ROWS = 100
_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")


def _other_side(text: str) -> str:
    return {"a": "B", "b": "A"}.get(plain(text).removeprefix("team "), text)


def _filled(row: object, keys: tuple[str, ...]) -> dict[str, str]:
    """A disputed sheet is kept as it was written, and PostgreSQL holds neither a NUL nor half a surrogate pair."""
    return {key: _UNSTORABLE.sub("\ufffd", text) for key in keys if (text := getattr(row, key).strip())}


def _texts(data: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: str(data[key]) for key in keys if data.get(key) is not None}


@dataclass(frozen=True)
class Hand:
    """One row of a sheet."""

    bidder: str = ""
    bid: str = ""
    books: str = ""
    result: str = ""
    books_a: str = ""
    points_a: str = ""
    points_b: str = ""
    tech: str = ""
    tech_by: str = ""
    honors_a: str = ""
    honors_b: str = ""
    double: str = ""
    chicane_a: str = ""
    chicane_b: str = ""
    reason: str = ""
    tiebreak: bool = False

    @property
    def cells(self) -> dict[str, str]:
        """The cells that have something in them."""
        return dict(self._cells)

    @cached_property
    def _cells(self) -> dict[str, str]:
        return _filled(self, HAND_CELLS)

    @property
    def is_empty(self) -> bool:
        return not self._cells

    def with_cells(self, cells: Mapping[str, Any]) -> "Hand":
        return replace(self, **cells)

    def swapped(self) -> "Hand":
        """The same hand with the teams the other way round."""
        books_a = whole_number(self.books_a)
        return replace(
            self,
            bidder=_other_side(self.bidder),
            tech_by=_other_side(self.tech_by),
            books_a=self.books_a if books_a is None else str(BOOKS - books_a),
            points_a=self.points_b,
            points_b=self.points_a,
            honors_a=self.honors_b,
            honors_b=self.honors_a,
            chicane_a=self.chicane_b,
            chicane_b=self.chicane_a,
        )

    def as_data(self) -> dict[str, Any]:
        return {**self.cells, **({"tiebreak": True} if self.tiebreak else {})}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Hand":
        return cls(**_texts(data, HAND_CELLS), tiebreak=bool(data.get("tiebreak")))


@dataclass(frozen=True)
class Entry:
    """One table's round: its hands, its totals, or both; or a forfeit."""

    hands: tuple[Hand, ...] = ()
    time_called: bool = False
    total_a: str = ""
    total_b: str = ""
    bostons_a: str = ""
    bostons_b: str = ""
    winner: str = ""
    forfeit: str = ""
    reason: str = ""

    @property
    def cells(self) -> dict[str, str]:
        """The whole sheet's cells that have something in them."""
        return _filled(self, SHEET_CELLS)

    @property
    def is_empty(self) -> bool:
        return not self.cells and all(hand.is_empty for hand in self.hands)

    def with_cells(self, cells: Mapping[str, Any]) -> "Entry":
        return replace(self, **cells)

    def swapped(self) -> "Entry":
        """The same sheet with the teams the other way round."""
        return replace(
            self,
            hands=tuple(hand.swapped() for hand in self.hands),
            total_a=self.total_b,
            total_b=self.total_a,
            bostons_a=self.bostons_b,
            bostons_b=self.bostons_a,
            winner=_other_side(self.winner),
            forfeit=_other_side(self.forfeit),
        )

    def as_data(self) -> dict[str, Any]:
        data = {"hands": [hand.as_data() for hand in self.hands], "time_called": self.time_called}
        return {key: value for key, value in data.items() if value} | self.cells

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Entry":
        return cls(
            hands=tuple(Hand.from_data(hand) for hand in data.get("hands", ())),
            time_called=bool(data.get("time_called")),
            **_texts(data, SHEET_CELLS),
        )


HAND_CELLS = tuple(field.name for field in fields(Hand) if field.type is str)
SHEET_CELLS = tuple(field.name for field in fields(Entry) if field.type is str)
