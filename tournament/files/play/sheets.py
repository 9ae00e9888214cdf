"""Reading score sheets: a row for each hand, gathered into an Entry for each sheet.

Only the shape of the file is checked here. Whether a sheet can be right is for `scoring` to say.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from scoring import Entry, Hand
from scoring.hands.entries import HAND_CELLS, SHEET_CELLS
from tournament.base.text import one_line
from tournament.files.grids.cells import plain_number, quoted
from tournament.files.grids.headings import Layout, Record, by_spelling, read_table, refuse_faults
from tournament.files.play.draws import PAIRING_HEADINGS

HAND_COLUMNS = tuple(key for key in HAND_CELLS if key != "reason")
WHOLE_SHEET_COLUMNS = tuple(key for key in SHEET_CELLS if key != "reason")
_OTHER_SPELLINGS = {
    "sheet": "sheet number, sheet no",
    "books": "tricks",
    "books_a": "tricks a, a books",
    "tech_by": "tech on",
    "double": "doubled",
    "note": "notes",
    "reason": "",
    "forfeit": "forfeited by",
    **{f"points_{side}": f"{side} points, pts {side}" for side in "ab"},
    **{f"honors_{side}": f"honors {side}, {side} honors" for side in "ab"},
    **{f"total_{side}": f"{side} total, totals {side}" for side in "ab"},
    **{f"bostons_{side}": f"boston {side}, {side} bostons" for side in "ab"},
}
_SCORE_COLUMNS = (*HAND_COLUMNS, *WHOLE_SHEET_COLUMNS)
_LAYOUT = Layout(
    name="sheets",
    meaning=by_spelling(dict.fromkeys(_SCORE_COLUMNS, "") | PAIRING_HEADINGS | _OTHER_SPELLINGS),
    is_enough=lambda keys: any(key in keys for key in _SCORE_COLUMNS),
    example="level, round, team_a, team_b, total_a, total_b",
)
_TIME = re.compile(r"\btime(?: was)?(?: called)?\b")
_TIEBREAK = re.compile(r"\btie[ _-]?break(?:er)?\b")

_Name = tuple[str, int | None, int | None, int | None, int | None]  # label, level, round, team A, team B


@dataclass(frozen=True)
class FiledSheet:
    label: str
    level: int | None
    round: int | None
    team_a: int | None
    team_b: int | None
    entry: Entry
    rows: tuple[int, ...]  # the file's row for each hand
    row: int


@dataclass(frozen=True)
class SheetFile:
    sheets: list[FiledSheet]
    ignored: list[str]


@dataclass
class _Gathered:
    """One sheet, as far as its rows have been read."""

    row: int
    hands: dict[int, Hand] = field(default_factory=dict)
    whole: dict[str, tuple[str, int]] = field(default_factory=dict)  # each value, and the row that gave it
    time_called: bool = False
    reason_beside_totals: str = ""

    def add(self, record: Record, *, time_called: bool, tiebreak: bool) -> None:
        self.time_called |= time_called
        hand, whole = _filled(record, HAND_COLUMNS), dict(_filled(record, WHOLE_SHEET_COLUMNS))
        if hand or (tiebreak and not whole):
            self.hands[record.row] = _hand(hand, record["reason"], tiebreak)
            if "total_a" in whole or "total_b" in whole:
                self.reason_beside_totals = record["reason"] or self.reason_beside_totals
        elif record["reason"]:
            whole["reason"] = record["reason"]
        for key, value in whole.items():
            first, row = self.whole.setdefault(key, (value, record.row))
            if first.casefold() != value.casefold():
                record.faults.append(
                    f"{key} is {quoted(value)}, but row {row} gives {quoted(first)} for the same sheet. "
                    "Give it once."
                )

    def entry(self) -> Entry:
        whole = {"reason": self.reason_beside_totals} | {key: value for key, (value, _) in self.whole.items()}
        return Entry(hands=tuple(self.hands.values()), time_called=self.time_called, **whole)


def _filled(record: Record, keys: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    return tuple([(key, _tidy(text)) for key in keys if (text := record.values.get(key))])


# A long file says the same few things over and over, so each is worked out once.
@lru_cache(maxsize=1024)
def _tidy(text: str) -> str:
    return plain_number(one_line(text))


@lru_cache(maxsize=1024)
def _hand(cells: tuple[tuple[str, str], ...], reason: str, tiebreak: bool) -> Hand:
    return Hand(**dict(cells), reason=reason, tiebreak=tiebreak)


def read_sheets(data: bytes) -> SheetFile:
    table = read_table(data, _LAYOUT)
    gathered: dict[_Name, _Gathered] = {}
    faults, remarks = [], []
    name: _Name | None = None
    named_by = None
    for record in table.records():
        if not any(record.values.values()):
            continue
        cells = [record.values.get(key) for key in ("sheet", *PAIRING_HEADINGS)]
        if name is None or cells != named_by:
            name, named_by = _name_of(record, above=name), cells
        note = record["note"].casefold()
        time_called, tiebreak = bool(_TIME.search(note)), bool(_TIEBREAK.search(note))
        if note and re.search(r"\w", _TIEBREAK.sub("", _TIME.sub("", note)).replace("and", "")):
            remarks.append(record.row)
            if time_called or tiebreak:
                record.faults.append(
                    f"note is {quoted(record['note'])}. Write only time, tiebreak or both, if they apply."
                )
        sheet = gathered.setdefault(name, _Gathered(record.row))
        sheet.add(record, time_called=time_called, tiebreak=tiebreak)
        faults += [f"Row {record.row}: {fault}" for fault in record.faults]
    refuse_faults(
        (faults or _gaps(gathered)) if gathered else ["The file has headings and no sheets under them."]
    )
    sheets = [
        FiledSheet(_label(name), *name[1:], sheet.entry(), tuple(sheet.hands), sheet.row)
        for name, sheet in gathered.items()
    ]
    return SheetFile(sheets, table.ignored + [f"the note on row {row}" for row in remarks[:10]])


def _name_of(record: Record, above: _Name | None) -> _Name:
    """Which sheet a row belongs to. A row that names none goes on with the sheet above it."""
    level, round_, team_a, team_b = map(record.number, PAIRING_HEADINGS)
    name = (plain_number(record["sheet"]), level, round_, team_a, team_b)
    if above and all(mine in (None, "", theirs) for mine, theirs in zip(name, above, strict=True)):
        return above
    return name


def _gaps(gathered: dict[_Name, _Gathered]) -> list[str]:
    """A level, round or team that other sheets give is never guessed for one that does not."""
    return [
        f"Row {sheet.row}: {key} is empty, though other sheets have one. Fill it in."
        for at, key in enumerate(PAIRING_HEADINGS, start=1)
        if any(name[at] for name in gathered)
        for name, sheet in gathered.items()
        if not name[at]
    ]


def _label(name: _Name) -> str:
    label, level, round_, team_a, team_b = name
    parts = (
        level and f"level {level}",
        round_ and f"round {round_}",
        team_a and f"{team_a} v {team_b or '?'}",
    )
    return label or ", ".join(part for part in parts if part) or "1"
