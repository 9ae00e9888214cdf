"""The desk's form: typed cells in, an Entry out, and back. The rules judge every cell, so none is checked here."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from django import forms
from django.http import QueryDict

from scoring import Entry, Hand, Rules
from scoring.hands.entries import SHEET_CELLS
from scoring.sheets.ruled import numbered_hands
from tournament.base import limits
from tournament.base.text import tidy_text, whole_number
from tournament.pages.common.uploads import UploadForm

# A game of any length starts with few rows, so that Save is on the screen. The page adds more as they fill.
_FEW_ROWS = 5


class Column(NamedTuple):
    key: str
    label: str
    part: (
        str  # "hands", "points" or "techs": the desk shows a part when it is asked for or has something in it
    )
    hint: str = ""


class Cell(NamedTuple):
    column: Column
    text: str
    ruled: str  # what a director's ruling puts here, shown faintly


class Row(NamedTuple):
    label: str
    tiebreak: bool
    ruled: bool
    cells: list[Cell]


@dataclass(frozen=True)
class TypedSheet:
    """All that the desk sends with a sheet."""

    entry: Entry
    expected: int = 0
    signed: bool = False
    reason: str = ""
    as_written: bool = False
    scan: int = 0  # the picture that it was filled in from
    caution: str = ""  # about that picture, for the form as it opens

    @classmethod
    def read(cls, data: QueryDict, rules: Rules) -> "TypedSheet":
        keys = [column.key for column in columns(rules)]
        rows = zip_longest(data.getlist("tiebreak"), *map(data.getlist, keys), fillvalue="")
        hands = tuple(
            Hand(tiebreak=bool(tiebreak)).with_cells(dict(zip(keys, cells, strict=True)))
            for tiebreak, *cells in rows
        )
        cells = {key: data.get(key, "") for key in SHEET_CELLS if key != "reason"}
        entry = Entry(hands, "time_called" in data).with_cells(cells)
        expected = whole_number(data.get("expected")) or 0
        scan = whole_number(data.get("scan")) or 0
        return cls(entry, expected, "signed" in data, data.get("reason", ""), "as_written" in data, scan)

    @property
    def to_save(self) -> Entry:
        """A reason excuses the figures only when the director says so: a correction's reason does not."""
        if not self.as_written:
            return self.entry
        return replace(self.entry, reason=tidy_text(self.reason, "the reason for accepting it as written"))


def columns(rules: Rules) -> list[Column]:
    if "hands" not in rules.game.depths:
        return []
    return [
        *(Column(field.key, field.label, "hands", field.hint) for field in rules.fields),
        Column("points_a", "A wrote", "points", "A's points as written"),
        Column("points_b", "B wrote", "points", "B's points as written"),
        Column("tech", "Tech", "techs"),
        Column("tech_by", "By", "techs", "A or B"),
    ]


def rows(entry: Entry, rules: Rules, ruled: dict[int, Hand]) -> list[Row]:
    """The hands as written, empty rows for those to come, and the tie-break."""
    shown = columns(rules)
    if not shown:
        return []
    ordinary = [hand for hand in entry.hands if not hand.tiebreak]
    wanted = rules.rows if rules.hands or ruled else min(rules.rows, max(_FEW_ROWS, len(ordinary) + 1))
    ordinary += [Hand()] * (wanted - len(ordinary))
    extra = [hand for hand in entry.hands if hand.tiebreak] or [Hand(tiebreak=True)]
    made = []
    for hand, number, label in numbered_hands(ordinary + extra, rules):
        ruling = Hand() if number is None else ruled.get(number, Hand())
        if not any(column.key == "books" for column in shown):
            hand = replace(hand, result=hand.books or hand.result)  # one cell takes either
        elif any(field.results for field in rules.fields):
            hand = replace(hand, books=hand.books or hand.result)
        cells = [Cell(column, getattr(hand, column.key), getattr(ruling, column.key)) for column in shown]
        made.append(Row(label, hand.tiebreak, not ruling.is_empty, cells))
    return made


class ImportForm(UploadForm):
    file = forms.FileField(
        label="File of sheets", help_text="CSV or Excel, with a row for each hand or sheet."
    )
    correct = forms.CharField(
        label="Reason, if it corrects sheets that are already in",
        required=False,
        max_length=limits.REASON_LENGTH,
    )
