"""A sign-up list's rows and columns, before they are read as teams."""

import re
from dataclasses import dataclass, replace

from tournament.base.errors import Unreadable
from tournament.files.grids.cells import Row, mostly, quoted
from tournament.files.grids.headings import Table, find_headings, words_of
from tournament.files.grids.reading import TOP_ROWS, Grid
from tournament.files.rosters.columns import (
    LAYOUT,
    NAME_KEYS,
    columns_by_cells,
    columns_by_heading,
    columns_problem,
    two_rows_as_one,
)
from tournament.files.rosters.players import SUFFIX, is_pair, parts_of_line, without_list_mark
from tournament.files.rosters.remarks import without_remarks
from tournament.files.rosters.strays import doubts_about

_FOOT = re.compile(
    r"(?i)(?:(?:grand |sub)?totals?|count)(?: (?:teams|players|entries|paid))? ?[:=]?(?: ?[$0-9].*)?"
    r"|\d+ (?:teams|players|entries|rows)\b.*|page \d+(?: of \d+)?|end of (?:list|report)"
    r"|(?:exported|generated|printed|(?:last )?updated)\b.*\d.*|(?:source|notes?):.*"
)
_TITLE = re.compile(r"(?i):$|\b(?:sign[- ]?ups?|roster|team list)\b")
_TITLE_OR_NAME = re.compile(r"(?i)\b(?:teams|tournament|marathon|20\d\d)\b")
_NO_PLAYER = re.compile(
    r"(?i)\b(?:whist|tourna?(?:ment|ey)|marathon|annual|fundraiser|(?:card|game) (?:party|night))\b"
)
_LINE_KEYS = ["listed_as", "team", "players", "club", "phone", "email", "paid", "status"]


@dataclass(frozen=True)
class SignupList:
    """`keys` says what each column holds. While there is a `question`, they are only a guess."""

    grid: Grid
    top: int  # the row of the headings, or of the first team; rows above it are titles
    has_headings: bool
    keys: list[str]
    question: str = ""
    note: str = ""  # which worksheet this is, if there were several

    @property
    def table(self) -> Table:
        rows = [row for row in self.grid.rows if row.number >= self.top]
        columns = {key: at for at, key in enumerate(self.keys) if key}
        return Table(replace(self.grid, rows=rows), rows[0] if self.has_headings else None, columns)

    @property
    def may_hide_players(self) -> bool:
        """Only the teams' names are known, and some column is not: worth asking, where one can."""
        return NAME_KEYS.intersection(self.keys) == {"team"} and bool(self.table.ignored)


def read_list(data: bytes) -> SignupList:
    grids = LAYOUT.grids(data)
    named = [grid for grid in grids if words_of(grid.title) == LAYOUT.name]
    found = find_headings(named or grids, LAYOUT)
    listed = _with_headings(*found) if found else _without_headings(_only_grid(named or grids))
    others = [quoted(grid.title) for grid in grids if grid.title != listed.grid.title]
    if named or not others:
        return listed
    note = (
        f"The worksheet {quoted(listed.grid.title)} is read, and not {' or '.join(others[:5])}. "
        "To read another, rename it “Teams”."
    )
    return replace(listed, note=note)


def _with_headings(grid: Grid, heading: Row) -> SignupList:
    body = [row for row in grid.rows if row.number > heading.number and not is_foot(row)]
    if body and (joined := two_rows_as_one(heading, body[0])):
        grid = replace(
            grid, rows=[joined if row is heading else row for row in grid.rows if row is not body[0]]
        )
        heading, body = joined, body[1:]
    keys = columns_by_heading(heading, body)
    if len(heading.filled) == 1 and body and _is_list_title(heading, keys, body):
        return _without_headings(grid, after=heading.number)
    return SignupList(grid, heading.number, True, keys, columns_problem(keys))


def is_foot(row: Row) -> bool:
    """A count or a remark under the list, such as `Total: 6 teams`. `6, Total` is team 6, though."""
    return bool(_FOOT.fullmatch(row.filled[0])) and all(
        _FOOT.fullmatch(cell) or re.fullmatch(r"[$0-9.,]+", cell) for cell in row.filled[1:]
    )


def _is_list_title(heading: Row, keys: list[str], body: list[Row]) -> bool:
    """`Teams:` over a list from a message is no column's heading."""
    if any(len(row.filled) > 1 for row in body):
        return True
    numbered = all(without_list_mark(row.filled[0])[0] for row in body)
    return numbered or "players" in keys or heading.filled[0].endswith(":")


def _only_grid(grids: list[Grid]) -> Grid:
    grids = [grid for grid in grids if len(grid.rows) > 3] or grids
    if len(grids) > 1:
        titles = " and ".join(quoted(grid.title) for grid in grids[:5])
        raise Unreadable(f"The worksheets {titles} could each be the teams. Rename the right one “Teams”.")
    return grids[0]


def _without_headings(grid: Grid, after: int = 0) -> SignupList:
    rows = [_suffixes_joined(row) for row in grid.rows]
    body = [row for row in rows if row.number > after and not is_foot(row)] or rows
    if not mostly(len(row.filled) > 1 for row in body):
        return _lines(grid, rows, body)
    top = next((row for row in body[:TOP_ROWS] if len(row.filled) > 1), body[0]).number
    marks = [without_list_mark(row.cells[0]) for row in rows]
    if any(number for number, _ in marks):
        rows = [
            Row(row.number, [*mark, *row.cells[1:]], {at + 1: why for at, why in row.doubts.items()})
            for row, mark in zip(rows, marks, strict=True)
        ]
    numbers = {row.number for row in body if row.number >= top}
    keys, sure = columns_by_cells([row for row in rows if row.number in numbers])
    question = "" if sure else f"Row {top} has no headings that tell which column is which."
    return SignupList(replace(grid, rows=rows), top, False, keys, question)


def _suffixes_joined(row: Row) -> Row:
    """`Odell Hayes, Jr.` was one name, though its comma looked like the end of a cell."""
    cells: list[str] = []
    for cell in row.cells:
        if cells and cells[-1] and SUFFIX.match(cell):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return replace(row, cells=cells)


def _lines(grid: Grid, rows: list[Row], body: list[Row]) -> SignupList:
    """A list with a team on each line, laid out as columns. Most lines show whether it gives players."""
    written = {row.number: ", ".join(row.filled) for row in rows}
    marked = {number: without_list_mark(line) for number, line in written.items()}
    lines = {number: without_remarks(line) for number, (_, line) in marked.items()}
    top = _first_team(body)
    parts = {row.number: parts_of_line(lines[row.number][0]) for row in body if row.number >= top}
    if mostly(not is_pair(part["players"]) for part in parts.values()):
        parts = {}
    # `Bid Whist & Fish Fry` has the shape of a pair.
    top = next((at for at in parts if marked[at][0] or not _NO_PLAYER.search(parts[at]["players"])), top)
    in_the_list = {number for number, (_, line) in marked.items() if line != written[number]}
    strays = doubts_about({at: part for at, part in parts.items() if at >= top}, in_the_list)
    laid_out = []
    for row in rows:
        line, remarks = lines[row.number]
        part = parts.get(row.number, {"team": line}) | remarks
        cells = [marked[row.number][0], *(part.get(key, "") for key in _LINE_KEYS[1:])]
        doubts = {"team": " ".join(row.doubts.values())} if row.doubts else strays.get(row.number, {})
        laid_out.append(Row(row.number, cells, {_LINE_KEYS.index(key): why for key, why in doubts.items()}))
    return SignupList(replace(grid, rows=laid_out), top, False, _LINE_KEYS)


def _first_team(body: list[Row]) -> int:
    """The row at which the titles end. `Marathon Men` is a team, unless an empty line sets it apart."""
    used = {row.number for row in body}
    lines = {row.number: row.filled[0] for row in body}
    marked = [number for number, line in lines.items() if without_list_mark(line)[1] != line]
    untitled = [
        number
        for number, line in lines.items()
        if not _TITLE.search(line) and (number + 1 in used or not _TITLE_OR_NAME.search(line))
    ]
    if len(marked) * 2 > len(body):
        counts_from_one = without_list_mark(lines[marked[0]])[0] == "1"
        untitled = [number for number in untitled if is_pair(lines[number]) and not counts_from_one]
    return min(marked + untitled, default=body[0].number)
