"""Where a sign-up list starts and what its columns hold, or the question that would settle it."""

from dataclasses import dataclass, replace
from itertools import takewhile

from tournament.base.errors import Unreadable
from tournament.base.wording import listed as in_words
from tournament.files.grids.cells import Row, mostly, quoted
from tournament.files.grids.headings import Table, find_headings, words_of
from tournament.files.grids.reading import TOP_ROWS, Grid
from tournament.files.rosters import markers
from tournament.files.rosters.columns import (
    LAYOUT,
    MEANINGS,
    NAME_KEYS,
    SINGLE_MEANINGS,
    columns_by_cells,
    columns_by_heading,
    columns_problem,
    may_hold_players,
    two_rows_as_one,
)
from tournament.files.rosters.left_out import is_label, worded
from tournament.files.rosters.lines import parts_of_line, without_list_mark
from tournament.files.rosters.players import SUFFIX, is_pair, is_plain_pair, may_be_one_name, split_players


@dataclass(frozen=True)
class SignupList:
    """`keys` says what each column holds. While there is a `question`, they are only a guess."""

    grid: Grid
    top: int  # the row of the headings, or of the first team; rows above it are titles
    has_headings: bool
    keys: list[str]
    question: str = ""
    note: str = ""  # which worksheet this is, if there were several
    is_ambiguous: bool = False  # the question is between two readings, and not for lack of any
    singles: bool = False  # it is read for an event that people enter alone

    @property
    def meanings(self) -> dict[str, str]:
        return SINGLE_MEANINGS if self.singles else MEANINGS

    @property
    def table(self) -> Table:
        rows = [row for row in self.grid.rows if row.number >= self.top]
        columns = {key: at for at, key in enumerate(self.keys) if key}
        return Table(replace(self.grid, rows=rows), rows[0] if self.has_headings else None, columns)

    @property
    def may_hide_players(self) -> bool:
        """Only the teams' names are known, and some column is not: worth asking, where one can."""
        return NAME_KEYS.intersection(self.keys) == {"team"} and bool(self.table.ignored)

    def as_lines(self) -> "SignupList":
        """The list with a team on each line, whatever commas the line holds."""
        marks = int(self.keys[:1] == ["listed_as"])
        rows = [_rejoined(row, marks) for row in self.grid.rows]
        keys = [*self.keys[:marks], "player" if self.singles else "line"]
        return replace(self, grid=replace(self.grid, rows=rows, separator=""), keys=keys, question="")


def read_list(data: bytes) -> SignupList:
    grids = LAYOUT.grids(data)
    named = [grid for grid in grids if words_of(grid.title) == LAYOUT.name]
    found = find_headings(named or grids, LAYOUT)
    listed = _with_headings(*found) if found else without_headings(_only_grid(named or grids))
    if question := _about_commas(listed) or ("" if listed.question else _about_players(listed)):
        listed = replace(listed, question=question, is_ambiguous=True)
    others = [quoted(grid.title) for grid in grids if grid.title != listed.grid.title]
    if named or not others:
        return listed
    note = (
        f"The worksheet {quoted(listed.grid.title)} is read, and not {' or '.join(others[:5])}. "
        "To read another, rename it “Teams”."
    )
    return replace(listed, note=note)


def _only_grid(grids: list[Grid]) -> Grid:
    grids = [grid for grid in grids if len(grid.rows) > 3] or grids
    if len(grids) > 1:
        titles = " and ".join(quoted(grid.title) for grid in grids[:5])
        raise Unreadable(f"The worksheets {titles} could each be the teams. Rename the right one “Teams”.")
    return grids[0]


def _with_headings(grid: Grid, heading: Row) -> SignupList:
    body = [row for row in grid.rows if row.number > heading.number]
    if body and (joined := two_rows_as_one(heading, body[0])):
        rows = [joined if row is heading else row for row in grid.rows if row is not body[0]]
        grid, heading, body = replace(grid, rows=rows), joined, body[1:]
    keys = columns_by_heading(heading, body)
    if len(heading.filled) == 1 and body:
        # `Teams:` over a list from a message is no column's heading.
        is_title = "players" in keys or heading.filled[0].endswith(":")
        if is_title or any(len(row.filled) > 1 for row in body) or _marked(body):
            return without_headings(grid, after=heading.number)
    elif above := _rival(grid, heading, keys):
        question = (
            f"Row {above.number} reads {quoted(', '.join(above.filled))}, which are not known headings, "
            f"and row {heading.number} may be the headings or a team."
        )
        return SignupList(grid, above.number, True, keys, question, is_ambiguous=True)
    return SignupList(grid, heading.number, True, keys, columns_problem(keys))


def _rival(grid: Grid, heading: Row, keys: list[str]) -> Row | None:
    """`Player 1` and `Player 2` may be a team's stand-in names, if a row as wide stands right above."""
    above = [row for row in grid.rows if row.number < heading.number]
    wide = [row for row in above if len(row.filled) >= len(heading.filled)]
    only_players = set(keys) <= {"player_1", "player_2", ""}
    is_titled = len(heading.filled) == sum(map(bool, keys)) and all(
        row.number + 1 < heading.number for row in wide
    )
    return wide[0] if wide and only_players and not is_titled else None


def _marked(rows: list[Row]) -> list[Row]:
    """The lines with a number or a bullet, if they make the list."""
    marks = [without_list_mark(row.filled[0])[0] for row in rows]
    is_list = mostly(marks) or {"1", "2"} <= set(marks) or marks[1:] == ["1"]
    return [row for row, mark in zip(rows, marks, strict=True) if mark and is_list]


def without_headings(grid: Grid, after: int = 0) -> SignupList:
    rows = [_suffixes_joined(row) for row in grid.rows]
    body = [row for row in rows if row.number > after]
    body = list(takewhile(lambda row: not markers.NOT_COMING.holds(" ".join(row.filled)), body)) or body
    marked = _marked(body)
    in_columns = mostly(len(row.filled) > 1 for row in marked or _first_to_last_wide(body))
    if not in_columns:
        rows = [_rejoined(row, 0) for row in rows]
    has_marks = any(without_list_mark(row.cells[0])[0] for row in rows)
    if has_marks:
        rows = [
            Row(
                row.number,
                [*without_list_mark(row.cells[0]), *row.cells[1:]],
                {at + 1: why for at, why in row.doubts.items()},
            )
            for row in rows
        ]
    grid, body = replace(grid, rows=rows), [row for row in rows if after < row.number <= body[-1].number]
    if in_columns:
        wide = [row for row in body if len(row.filled) > 1 + bool(has_marks and row.cells[0])]
        wide = [row for row in wide if row.cells[0] or not (marked and has_marks)] or wide or body
        has_foot = len(wide) > 1 and worded(wide[-1].cells) < 2 <= worded(wide[0].cells)
        keys, sure = columns_by_cells(wide[: len(wide) - has_foot], marked=has_marks)
        question = (
            "" if sure else f"Row {wide[0].number} has no known headings to tell which column is which."
        )
        return SignupList(grid, wide[0].number, False, keys, question)
    body = _from_first_team(body, is_marked=bool(marked))
    lines = [row.cells[-1] for row in body if row.cells[-1] and (row.cells[0] or not marked)]
    key = "line" if _are_pairs(lines) else "team"
    return SignupList(grid, body[0].number, False, ["listed_as", key] if has_marks else [key])


def _first_to_last_wide(rows: list[Row]) -> list[Row]:
    """The rows less those of one cell that may be a title and a count, so that a short list can be judged."""
    top = len(rows[0].filled) == 1
    foot = len(rows[-1].filled) == 1 and any(map(str.isdigit, rows[-1].filled[0]))
    return rows[top and len(rows) > 2 : len(rows) - foot]


def _are_pairs(lines: list[str]) -> bool:
    return not mostly(not is_pair(parts_of_line(line)["players"]) for line in lines)


def _from_first_team(rows: list[Row], *, is_marked: bool) -> list[Row]:
    """The lines less their titles."""
    lines = [row.cells[-1] for row in rows]
    pairs = [is_plain_pair(parts_of_line(line)["players"]) for line in lines[:TOP_ROWS]]
    if is_marked:
        first = next(at for at, row in enumerate(rows) if row.cells[0])
        return rows[first if rows[first].cells[0] == "1" else [*pairs[:first], True].index(True) :]
    first = pairs.index(True) if any(pairs) else 0
    if first and _are_pairs(lines[first:]) and (first == 1 or len(lines) - first > 1):
        apart = rows[first].number > rows[first - 1].number + 1
        if apart or is_label(lines[first - 1]):
            return rows[first:]
    return rows[1:] if lines[0].endswith(":") and rows[1:] else rows


def _rejoined(row: Row, kept: int) -> Row:
    """The row with all but its first `kept` cells as one."""
    doubts = {kept: " ".join(row.doubts.values())} if row.doubts else {}
    return Row(row.number, [*row.cells[:kept], ", ".join(filter(None, row.cells[kept:]))], doubts)


def _suffixes_joined(row: Row) -> Row:
    """`Odell Hayes, Jr.` was one name, though its comma looked like the end of a cell."""
    cells: list[str] = []
    for cell in row.cells:
        if cells and cells[-1] and SUFFIX.match(cell):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return replace(row, cells=cells)


def _about_commas(listed: SignupList) -> str:
    """A comma may part two players, two columns, or a last name from a first."""
    body = listed.table.body
    teams = [row.cell(at) for at, key in enumerate(listed.keys) if key == "team" for row in body]
    for at, key in enumerate(listed.keys):
        cells = [row.cell(at) for row in body if row.cell(at)]
        if key == "line":
            cells = [parts_of_line(cell)["players"] for cell in cells]
        is_unknown = not key and not NAME_KEYS & set(listed.keys)
        has_own_name = teams and len(set(teams)) == len(teams)
        if (
            (key in ("players", "line") or is_unknown)
            and not has_own_name
            and mostly(map(may_be_one_name, cells))
        ):
            example = quoted(next(filter(may_be_one_name, cells)))
            return f"{example} and the names like it may each be one person, last name first, or a pair of players."
        was_split = key == "players" and not listed.has_headings and listed.grid.separator == ","
        if was_split and teams and mostly(" " not in split_players(cell)[0] for cell in cells):
            return (
                f"In row {body[0].number}, {quoted(', '.join(body[0].filled))}, a comma may end a column "
                "or follow a last name."
            )
    return ""


def _about_players(listed: SignupList) -> str:
    if not listed.may_hide_players:
        return ""
    table = listed.table
    unknown = [[row.cell(at) for row in table.body] for at, key in enumerate(listed.keys) if not key]
    if not may_hold_players(unknown):
        return ""
    return f"No heading says where the players are, and they may be under {in_words(list(map(quoted, table.ignored)), 6)}."
