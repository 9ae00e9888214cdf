"""The rows under the headings that are no teams. The evidence is a marker, a status or the row's shape."""

import re
from collections.abc import Iterable
from itertools import pairwise

from tournament.files.grids.cells import Row, counting_number, mostly, quoted
from tournament.files.grids.headings import Record, Table, words_of
from tournament.files.rosters import markers
from tournament.files.rosters.columns import NAME_KEYS, PLAYER_KEYS, has_a_row_each
from tournament.files.rosters.players import is_full_name, is_plain_pair, without_contacts


def is_label(text: str) -> bool:
    """Whether it has a colon, a sum, a year or two numbers, as titles and totals do and names seldom."""
    return bool(re.search(r"[:$]|[0-9]{4}|[0-9][^0-9]+[0-9]", text[:400]))


def worded(cells: Iterable[str]) -> int:
    """How many of the cells start with something other than a figure."""
    return sum(cell[0] not in "•$0123456789" for cell in cells if cell)


def reasons_to_leave_out(
    table: Table, records: dict[int, Record], notes: list[str], *, singles: bool
) -> dict[int, str]:
    """By row. What is taken as coming, but might not be, joins the notes."""
    reasons = _not_coming(table, records, notes)
    coming = [row for row in table.body if row.number not in reasons]
    reasons |= _foot(table, coming, records, singles)
    for row in coming:
        said = {key for key, cell in records[row.number].values.items() if cell}
        if not said or (said <= {"number", "listed_as"} and not re.search(r"[^\W\d]", row.filled[0])):
            reasons.setdefault(row.number, "It names nobody" if singles else "It names no team or player")
    return reasons


def _not_coming(table: Table, records: dict[int, Record], notes: list[str]) -> dict[int, str]:
    names = {at for key, at in table.columns.items() if key in NAME_KEYS or key == "club"}
    has_players = bool(PLAYER_KEYS & set(table.columns))
    reasons, under = {}, ""
    for row in table.body:
        alone = row.filled[0] if len(row.filled) == 1 else ""
        lists = (
            (markers.NOT_COMING, markers.OTHER_LISTS, markers.MAIN_LIST)
            if has_players
            else (markers.WAITING,)
        )
        status = records[row.number]["status"]
        remarks = [cell for at, cell in enumerate(row.cells) if cell and at not in names]
        mentions = list(filter(markers.NOT_COMING.within, remarks))
        if alone and any(kind.holds(alone) for kind in lists):
            under = "" if markers.MAIN_LIST.holds(alone) else alone
            reasons[row.number] = "A heading"
        elif under:
            reasons[row.number] = f"Under {quoted(under)}"
        elif mark := status if _is_out(status) else next(filter(_is_all_markers, mentions), ""):
            reasons[row.number] = f"Marked {quoted(mark)}"
        elif status and not any(
            kind.holds(status) for kind in (markers.STATUS_IN, markers.YES, markers.PAID, markers.PAYING)
        ):
            notes.append(f"Row {row.number}: the status {quoted(status)} is taken as coming.")
        elif mentions:
            notes.append(f"Row {row.number}: it is taken as coming, though it says {quoted(mentions[0])}.")
    return reasons


def _is_all_markers(cell: str) -> bool:
    return markers.NOT_COMING.holds(cell) or all(map(markers.NOT_COMING.holds, re.split(" - |[,/]", cell)))


def _is_out(status: str) -> bool:
    words = words_of(status[:200])
    if words.startswith(("partial", "not cancel", "not refund", "not withdr")):
        return False
    return (
        words in ("no", "n", "false", "out")
        or markers.NOT_COMING.within(words)
        or markers.STATUS_OUT.within(words)
    )


def _foot(table: Table, rows: list[Row], records: dict[int, Record], singles: bool) -> dict[int, str]:
    """The rows after the last that is plainly a team."""
    end = max(
        (at + 1 for at, row in enumerate(rows) if _is_plainly_a_team(row, records[row.number])), default=0
    )
    teams, foot = rows[:end], rows[end:]
    if mostly(records[row.number]["listed_as"] for row in teams):
        return {row.number: "Below the numbered list" for row in foot}
    reasons, apart = {}, set_apart(table.body)
    others_give_more = mostly(
        any(records[row.number][key] for key in (*PLAYER_KEYS, "number")) for row in teams
    )
    for row in foot if teams else ():
        may_be_a_player = any(records[row.number][key] for key in PLAYER_KEYS)
        signs = (
            others_give_more,
            bool(table.grid.separator)
            and len(row.cells) < len(table.grid.rows[0].filled)
            and not may_be_a_player,
            any(teams[-1].number < number <= row.number for number in apart),
            is_label(without_contacts(" ".join(row.filled))[0]),
        )
        if sum(signs) > 1:
            reasons[row.number] = "A short line at the foot"
    rows_to_a_team = 2 if has_a_row_each(table.columns) and not singles else 1
    counts = {(len(above) - 1) // rows_to_a_team for above in (rows, table.body)} - {0}
    if foot and _is_count(rows, set(map(str, counts))):
        reasons[rows[-1].number] = f"It counts the {'players' if singles else 'teams'} above"
    return reasons


def _is_plainly_a_team(row: Row, record: Record) -> bool:
    is_numbered = counting_number(record["number"]) or re.fullmatch(r"[0-9]+|•", record["listed_as"])
    is_on_an_order = record["order"][:1].isdigit() and any(record[key] for key in NAME_KEYS)
    has_a_phone = len(re.findall("[0-9]", record["phone"])) >= 7
    return bool(
        is_numbered
        or is_on_an_order
        or has_a_phone
        or is_plain_pair(record["players"])
        or (is_full_name(record["player"]) and record["player"].split()[-1].istitle())
        or worded(record.values.values()) > 1
    )


def _is_count(rows: list[Row], counts: set[str]) -> bool:
    """`Total: 6` under six teams, unless its column is full of figures anyway."""
    *above, last = rows
    figures = [
        (at, figure) for at, cell in enumerate(last.cells) for figure in re.findall(r"\b[0-9]+\b", cell)
    ]
    if len(figures) != 1 or figures[0][1] not in counts:
        return False
    return not mostly(re.search("[0-9]", row.cell(figures[0][0])) for row in above)


def set_apart(rows: list[Row]) -> set[int]:
    """The rows that follow an empty one, unless most do."""
    after_a_gap = {row.number for before, row in pairwise(rows) if row.number > before.number + 1}
    return after_a_gap if len(after_a_gap) * 2 <= len(rows) else set()
