"""Reading a draw: who meets whom, in which round and at which table."""

from dataclasses import dataclass, replace

from tournament.files.grids.headings import Layout, by_spelling, read_table, refuse_faults

PAIRING_HEADINGS = {
    "level": "level number, level no",
    "round": "round number, round no, rd, rnd",
    "team_a": "team a number, team a no, team 1",
    "team_b": "team b number, team b no, team 2",
}
PARTNER_HEADINGS = {
    "partner_a": "partner a number, partner a no, partner 1",
    "partner_b": "partner b number, partner b no, partner 2",
}
_HEADINGS = PAIRING_HEADINGS | {"table": "table number, table no"}
_LAYOUT = Layout(
    name="draw",
    meaning=by_spelling(_HEADINGS),
    is_enough=lambda keys: {"round", "team_a", "team_b"} <= set(keys),
    example="level, round, table, team_a, team_b",
)
_LAYOUT_FOR_SINGLES = replace(
    _LAYOUT,
    meaning=by_spelling(_HEADINGS | PARTNER_HEADINGS),
    example=f"{_LAYOUT.example}, partner_a, partner_b",
)
_NOBODY = ("bye", "(bye)", "-", "–", "—")


@dataclass(frozen=True)
class DrawRow:
    row: int
    level: int | None
    round: int
    table: int | None
    team_a: int
    team_b: int | None
    partner_a: int | None = None
    partner_b: int | None = None


@dataclass(frozen=True)
class DrawFile:
    rows: list[DrawRow]
    ignored: list[str]


def read_draw(data: bytes, *, singles: bool = False) -> DrawFile:
    """Only an event of single players has a use for the partners' columns."""
    table = read_table(data, _LAYOUT_FOR_SINGLES if singles else _LAYOUT)
    rows, faults = [], []
    for record in table.records():
        for key in ("table", "team_b", *PARTNER_HEADINGS):
            if record[key].casefold() in _NOBODY:
                record.values[key] = ""
        if not any(record.values.values()):
            continue
        record.faults.extend(
            f"{key} is empty. Every row needs its round and team_a; a bye has no team_b."
            for key in ("round", "team_a")
            if not record[key]
        )
        level, round_, at, team_a, team_b, *partners = map(
            record.number, ("level", "round", "table", "team_a", "team_b", *PARTNER_HEADINGS)
        )
        faults += [f"Row {record.row}: {fault}" for fault in record.faults]
        if round_ and team_a:
            rows.append(DrawRow(record.row, level, round_, at, team_a, team_b, *partners))
    if not faults and any(row.level for row in rows):
        faults += [f"Row {row.row}: level is empty. Fill it in." for row in rows if row.level is None]
    refuse_faults(faults if rows or faults else ["The file has headings and no rows under them."])
    return DrawFile(rows, table.ignored)
