"""A file beside the copy of its event that is here, and what replacing that copy would lose."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from operator import itemgetter
from typing import NamedTuple

from django.db.models import Model

from scoring.text.cells import counted
from tournament.files.moving.belongings import Row, Rows
from tournament.models import (
    Event,
    LedgerLine,
    LogEntry,
    Match,
    PhoneSheet,
    Ruling,
    Scan,
    SheetVersion,
    SignupRequest,
    Team,
)
from tournament.subjects.players.erasing import LOGGED as ERASURE

BROUGHT_IN = "Brought in from a file"  # starts a line of the log, which is no loss, as an erasure is none
_NAMED = 8


class Kind(NamedTuple):
    noun: str
    model: type[Model]
    key: tuple[str, ...]  # the same in both copies, whatever their ids
    name: Callable[[Row], str] | None = None
    counts: Callable[[Row], object] = bool


def _team(row: Row) -> str:
    return f"#{row['number']} {row['name']}"


def _asker(row: Row) -> str:
    return row["name"] or row["player_1"]


_KINDS = (
    Kind("team", Team, ("code",), _team),
    Kind("check-in", Team, ("code",), _team, itemgetter("checked_in")),
    Kind("sign-up", SignupRequest, ("token",), _asker),
    Kind(
        "cancellation",
        SignupRequest,
        ("token",),
        _asker,
        lambda row: row["state"] == SignupRequest.State.CANCELED,
    ),
    Kind("saved sheet", SheetVersion, ("at", "version")),
    Kind("phone sheet", PhoneSheet, ("number", "changes")),
    Kind("sheet picture", Scan, ("at",)),
    Kind("ruling", Ruling, ("at",)),
    Kind("ledger line", LedgerLine, ("at", "cents")),
)


@dataclass(frozen=True)
class Holding:
    """The figures by which a director tells two copies apart."""

    teams: int
    signups: int
    sheets: int
    ledger_lines: int
    last_change: datetime

    @classmethod
    def of(cls, rows: Rows) -> "Holding":
        changes = [row["at"] for row in (*_log(rows), *rows[SheetVersion], *rows[LedgerLine])]
        return cls(
            teams=len(rows[Team]),
            signups=len(rows[SignupRequest]),
            sheets=sum(row["sheet_id"] is not None for row in rows[Match]),
            ledger_lines=len(rows[LedgerLine]),
            last_change=max(
                [rows[Event][0]["created"], *changes, *(row["asked"] for row in rows[SignupRequest])]
            ),
        )


@dataclass(frozen=True)
class Losses:
    things: list[str]  # such as "2 teams: #7 Aces, #8 Kings"
    changes: list[Row]  # lines of the log, newest first

    def __bool__(self) -> bool:
        return bool(self.things or self.changes)


def losses(here: Rows, file: Rows) -> Losses:
    """What was done here that the file knows nothing of."""
    words, things = Event(singles=here[Event][0]["singles"]).words, []
    for kind in _KINDS:
        ours, theirs = ([row for row in rows[kind.model] if kind.counts(row)] for rows in (here, file))
        if kind.model is PhoneSheet:  # a draft that the other copy went on with is not lost
            further = {row["number"]: row["changes"] for row in theirs}
            ours = [row for row in ours if row["changes"] > further.get(row["number"], 0)]
        if kind.model is Team:  # one that has been given a new code is the same team
            ours = _lacking(ours, theirs, ("number", "name"))
        if lost := _lacking(ours, theirs, kind.key):
            names = (
                ", ".join(map(kind.name, lost[:_NAMED])) + ", …" * bool(lost[_NAMED:]) if kind.name else ""
            )
            things.append(counted(len(lost), words(kind.noun)) + (names and f": {names}"))
    return Losses(things, _lacking(_log(here), _log(file), ("at",))[::-1])


def _log(rows: Rows) -> list[Row]:
    return [row for row in rows[LogEntry] if not row["text"].startswith((BROUGHT_IN, ERASURE))]


def _lacking(ours: list[Row], theirs: list[Row], key: tuple[str, ...]) -> list[Row]:
    spare = Counter(tuple(row[name] for name in key) for row in theirs)
    lacking = []
    for row in ours:
        spare[facts := tuple(row[name] for name in key)] -= 1
        if spare[facts] < 0:
            lacking.append(row)
    return lacking
