"""Sheet numbers and team codes, which may be on paper already. Each is kept unless another event here has it."""

from collections.abc import Iterator

from scoring.text.cells import counted
from tournament.files.moving.belongings import Rows
from tournament.models import Event, GameClock, Match, PhoneSheet, Scan, Team, Undoable, VoidNumber
from tournament.models.teams import new_code
from tournament.subjects.draws.sheet_numbers import in_place_of_taken

NUMBERED = (Match, VoidNumber, PhoneSheet, GameClock, Scan)
_NAMED = 6


def make_room(rows: Rows) -> Iterator[str]:
    """Changes the rows where it must, and says what that means for the paper."""
    yield from _sheet_numbers(rows)
    yield from _team_codes(rows)


def _sheet_numbers(rows: Rows) -> Iterator[str]:
    numbered = [row for model in NUMBERED for row in rows[model] if row["number"] is not None]
    new = in_place_of_taken({row["number"] for row in numbered})
    tables = [row for row in rows[Match] if row["number"] in new]
    out = [row for row in tables if row["sheet_id"] is None]
    changes = [f"{row['number']} is now {new[row['number']]}" for row in tables]
    for row in numbered:
        row["number"] = new.get(row["number"], row["number"])
    if new:
        rows[Undoable] = []  # an undo would bring the old numbers back
    for row in out:
        row["reprint"] = True
    if tables:
        yield (
            f"Another event here has the number of {counted(len(tables), 'sheet')}, so {_some(changes)}."
            + " Print the score sheets again: the old numbers will not open those tables." * bool(out)
        )


def _team_codes(rows: Rows) -> Iterator[str]:
    codes = {row["code"]: row for row in rows[Team]}
    teams = [codes[code] for code in Team.objects.filter(code__in=codes).values_list("code", flat=True)]
    for row in teams:
        row["code"] = new_code()
    if teams:
        words = Event(singles=rows[Event][0]["singles"]).words
        yield words("Another event here has the same team code, so print new slips for ") + (
            _some([f"#{row['number']}" for row in teams]) + "."
        )


def _some(items: list[str]) -> str:
    return ", ".join(items[:_NAMED]) + (f", and {len(items) - _NAMED:,} more" if items[_NAMED:] else "")
