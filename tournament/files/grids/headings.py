"""Finding the headings among a file's rows, and reading the rows under them by name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass

from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.base.text import one_line
from tournament.files.grids.cells import Row, column_letter, counting_number, quoted
from tournament.files.grids.reading import TOP_ROWS, Grid, read_grids

_MOST_FAULTS = 20


@dataclass(frozen=True)
class Layout:
    """One kind of file: what its headings mean, and which of them it cannot do without."""

    name: str
    meaning: Callable[[str], str | None]
    is_enough: Callable[[Collection[str]], bool]
    example: str
    most_rows: int = limits.FILE_ROWS

    def keys_in(self, row: Row) -> set[str]:
        return {key for cell in row.cells if 0 < len(cell) < 200 and (key := self.meaning(cell))}

    def grids(self, data: bytes) -> list[Grid]:
        return read_grids(data, lambda row: len(self.keys_in(row)), self.most_rows)


@dataclass(frozen=True)
class Record:
    """A row's cells by the key of their column, with what is wrong with them."""

    row: int
    values: dict[str, str]
    faults: list[str]

    def __getitem__(self, key: str) -> str:
        return one_line(self.values.get(key, ""))

    def number(self, key: str) -> int | None:
        """The cell as a team, level, round or table. If it is none, that is noted as a fault."""
        number = counting_number(self[key])
        if self[key] and number is None:
            self.faults.append(f"{key} is {quoted(self[key])}. Write its number, such as 3.")
        return number


@dataclass(frozen=True)
class Table:
    grid: Grid
    heading: Row | None
    columns: dict[str, int]

    @property
    def body(self) -> list[Row]:
        """The rows under the headings, less the headings repeated for a new page."""
        if self.heading is None:
            return self.grid.rows
        top, words = self.heading.number, self.heading.filled
        return [row for row in self.grid.rows if row.number > top and row.filled != words]

    @property
    def ignored(self) -> list[str]:
        """The columns that are not read, by their heading or else their letter."""
        heading = self.heading or Row(0, [])
        used = {at for row in (heading, *self.body) for at, cell in enumerate(row.cells) if cell}
        return [
            one_line(heading.cell(at))[:80] or f"column {column_letter(at)}"
            for at in sorted(used - set(self.columns.values()))
        ]

    def records(self) -> Iterator[Record]:
        for row in self.body:
            faults = self._doubts(row) if row.doubts else []
            if self.heading and self.grid.separator and any(row.cells[len(self.heading.cells) :]):
                faults.append(
                    "There are more cells than headings, so some may be in the wrong column. "
                    f"Put quotation marks round any text that holds “{self.grid.separator}”."
                )
            yield Record(row.number, {key: row.cell(at) for key, at in self.columns.items()}, faults)

    def _doubts(self, row: Row) -> list[str]:
        """Each is said once, since a row is often struck through from end to end."""
        doubted = defaultdict(list)
        for key, at in self.columns.items():
            if at in row.doubts:
                doubted[row.doubts[at]].append(key)
        return [
            f"{first} {doubt}" + (f" The same goes for {', '.join(rest)}." if rest else "")
            for doubt, (first, *rest) in doubted.items()
        ]


def words_of(heading: str) -> str:
    """A heading without its case, accents and punctuation: `Player_1 ` and `player1` are `player 1`."""
    plain = unicodedata.normalize("NFKD", heading.replace("#", " number ")).casefold()
    plain = re.sub("[\u0300-\u036f]|['’]s\\b", "", plain)
    return " ".join(re.findall(r"[^\W\d_]+|\d+", plain))


def by_spelling(spellings: Mapping[str, str]) -> Callable[[str], str | None]:
    """A `Layout.meaning` from each key and its other spellings, which are parted by commas."""
    keys = {
        words_of(spelling).replace(" ", ""): key
        for key, others in spellings.items()
        for spelling in (key, *filter(None, others.split(",")))
    }
    return lambda heading: keys.get(words_of(heading).replace(" ", ""))


def find_headings(grids: list[Grid], layout: Layout) -> tuple[Grid, Row] | None:
    """The worksheet and the row that hold this kind of file's headings."""
    found = [(grid, heading) for grid in grids if (heading := _heading_of(grid, layout))]
    tests: tuple[Callable[[Grid, Row], bool], ...] = (
        lambda grid, heading: heading is not grid.rows[-1],
        lambda grid, heading: len(layout.keys_in(heading)) > 1,
        lambda grid, heading: words_of(grid.title) == layout.name,
    )
    for test in tests:
        found = [place for place in found if test(*place)] or found
    if any(grid.rows != found[0][0].rows for grid, _ in found[1:]):
        titles = " and ".join(quoted(grid.title) for grid, _ in found[:5])
        raise Unreadable(
            f"The worksheets {titles} could each be the {layout.name}. "
            f"Rename the right one “{layout.name.title()}”, or put all the rows on one worksheet."
        )
    return found[0] if found else None


def _heading_of(grid: Grid, layout: Layout) -> Row | None:
    """The first row with the most known headings. One known word under a wide row is only data."""
    best, most, under_wide_row = None, 0, False
    for row in grid.rows[:TOP_ROWS]:
        keys = layout.keys_in(row)
        if len(keys) > max(most, under_wide_row) and layout.is_enough(keys):
            best, most = row, len(keys)
        under_wide_row = under_wide_row or len(row.filled) > 1
    return best


def read_table(data: bytes, layout: Layout) -> Table:
    grids = layout.grids(data)
    found = find_headings(grids, layout)
    if found is None:
        closest = max(grids[0].rows[:TOP_ROWS], key=lambda row: len(layout.keys_in(row)))
        raise Unreadable(
            f"No row has the headings of the {layout.name}: row {closest.number} reads "
            f"{quoted(', '.join(closest.filled))}. Put a row of headings on top, such as: {layout.example}."
        )
    grid, heading = found
    columns: dict[str, int] = {}
    for at, cell in enumerate(heading.cells):
        if (key := layout.meaning(cell[:200])) and columns.setdefault(key, at) != at:
            raise Unreadable(
                f"Row {heading.number}: columns {column_letter(columns[key])} and {column_letter(at)} "
                f"are both headed as {key}. Delete or rename one of them."
            )
    return Table(grid, heading, columns)


def refuse_faults(faults: list[str]) -> None:
    """Refuse a file with all its faults at once, or as many as a person will read."""
    if len(faults) > _MOST_FAULTS:
        raise Refused(*faults[:_MOST_FAULTS], f"There are {len(faults) - _MOST_FAULTS:,} more like these.")
    if faults:
        raise Refused(*faults)
