"""Keeping an event's changes open to undo after it has moved.

A change can be undone while digests of the event are as it left them. The digests cover ids, so they are made again.
"""

from collections.abc import Iterator
from typing import Any

from tournament.files.moving.belongings import Row, Rows
from tournament.models import Undoable
from tournament.subjects.draws import journal


def still_of_use(rows: Rows) -> list[Row]:
    """Not a note of an older release, nor one that would store a deleted team: it could store anything."""
    release = journal.shape_of(_tracked(rows))["release"]
    return [note for note in rows[Undoable] if note["shape"]["release"] == release and not note["deleted"]]


def reshape(moved: Rows, original: Rows) -> None:
    """Each digest that fitted the original rows, with the later changes undone, is made to fit the moved ones."""
    for note, then, now in zip(reversed(moved[Undoable]), _shapes(original), _shapes(moved), strict=True):
        note["shape"] = {key: now[key] if note["shape"][key] == then[key] else "" for key in now}


def _shapes(rows: Rows) -> Iterator[dict[str, str]]:
    """As each change left the event, newest first, if nothing but these changes has happened."""
    state = _tracked(rows)
    for note in reversed(rows[Undoable]):
        yield journal.shape_of(state)
        state = {name: _before(each, note["rows"][name]) for name, each in state.items()}


def _tracked(rows: Rows) -> journal.Rows:
    return {each.name: {str(row["id"]): row for row in rows[each.model]} for each in journal.TRACKED}


def _before(after: dict[str, Row], noted: dict[str, Any]) -> dict[str, Row]:
    added = set(noted["added"])
    rows = noted["dropped"] | {
        pk: row | {name: was for name, (was, _) in noted["changed"].get(pk, {}).items()}
        for pk, row in after.items()
        if pk not in added
    }
    return dict(sorted(rows.items(), key=lambda item: int(item[0])))
