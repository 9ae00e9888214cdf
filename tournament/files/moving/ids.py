"""Giving a file's rows ids of this database, in the same order, wherever an id is written."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from django.db import connection
from django.db.models import Model

from tournament.files.moving.belongings import Row, Rows, links_of
from tournament.models import Level, Match, PhoneSheet, Posting, Ruling, SheetVersion, Team, Undoable
from tournament.subjects.draws.journal import TRACKED

Ids = dict[type[Model], dict[int, int]]  # by the id in the file
NewId = Callable[[type[Model], int], int]
Change = Callable[[Any, NewId], Any]


def with_ids(rows: Rows, given: Ids) -> Rows:
    """The same rows under new ids, but for the models whose ids are `given`.

    An id whose row is gone gets a new one too, since an undo may bring the row back. So none of the file's ids is
    left, and none can name a row that was here.
    """
    seen: dict[type[Model], set[int]] = {}

    def note(model: type[Model], pk: int) -> int:
        seen.setdefault(model, set()).add(pk)
        return pk

    _changed(rows, note)
    ids = given | {
        model: dict(zip(sorted(old), _fresh_ids(model, len(old)), strict=True))
        for model, old in seen.items()
        if model not in given
    }
    return _changed(rows, lambda model, pk: ids[model][pk])


def _changed(rows: Rows, new: NewId) -> Rows:
    return {model: [_row(model, row, new) for row in each] for model, each in rows.items()}


def _row(model: type[Model], row: Row, new: NewId) -> Row:
    return row | {name: change(row[name], new) for name, change in _holding_ids(model).items() if name in row}


@cache
def _holding_ids(model: type[Model]) -> dict[str, Change]:
    links = {link.attname: partial(_id, link.related_model) for link in links_of(model)}
    inside = {name: change for (owner, name), change in IDS_INSIDE.items() if owner is model}
    return {"id": partial(_id, model), **links, **inside}


def _fresh_ids(model: type[Model], count: int) -> list[int]:
    """Rising ids that no row here has had, and that no other will get."""
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)", [table, count]
            )
            return sorted(pk for (pk,) in cursor.fetchall())
        cursor.execute("SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        (last,) = cursor.fetchone()
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
        cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last + count])
        return list(range(last + 1, last + 1 + count))


def _id(model: type[Model], pk: int | None, new: NewId) -> int | None:
    return None if pk is None else new(model, pk)


def _mark(model: type[Model], pk: int, new: NewId) -> int:
    """The newest id at some moment, or 0 for none."""
    return 0 if pk == 0 else new(model, pk)


def _line_moves(moves: list[list[Any]], new: NewId) -> list[list[Any]]:
    return [[new(Team, team), *move] for team, *move in moves]


def _standings(rows: list[Row], new: NewId) -> list[Row]:
    return [row | {key: new(Team, row[key]) for key in ("team", "partner") if key in row} for row in rows]


def _sheets(versions: list[int], new: NewId) -> list[int]:
    return [new(SheetVersion, version) for version in versions]


def _taps(taps: list[str], new: NewId) -> list[str]:
    return [f"{new(Team, int(team))} {tap}" for team, _, tap in (each.partition(" ") for each in taps)]


def _undo_rows(noted: dict[str, Any], new: NewId) -> dict[str, Any]:
    """A side event moves by itself, so what the change did there is no longer undone with it."""
    marks = {
        each.__name__: _mark(each, noted["newest"][each.__name__], new) for each in (SheetVersion, Ruling)
    }
    rows = {each.name: _undo_rows_of(each.model, set(each.fields), noted[each.name], new) for each in TRACKED}
    return {**rows, "newest": marks, "elsewhere": []}


def _undo_rows_of(model: type[Model], fields: set[str], noted: dict[str, Any], new: NewId) -> dict[str, Any]:
    if any(row.keys() - fields for row in (*noted["dropped"].values(), *noted["changed"].values())):
        raise ValueError(f"No change of {model.__name__} is noted so.")

    def key(pk: str) -> str:
        return str(new(model, int(pk)))

    def both(row: Row) -> Row:
        return {
            name: [_row(model, {name: value}, new)[name] for value in values] for name, values in row.items()
        }

    return {
        "added": [key(pk) for pk in noted["added"]],
        "dropped": {key(pk): _row(model, row, new) for pk, row in noted["dropped"].items()},
        "changed": {key(pk): both(row) for pk, row in noted["changed"].items()},
    }


# The fields that hold ids without being links.
IDS_INSIDE: dict[tuple[type[Model], str], Change] = {
    (Level, "line_moves"): _line_moves,
    (Level, "printed_through"): partial(_mark, Match),
    (Posting, "standings"): _standings,
    (Posting, "sheets"): _sheets,
    (PhoneSheet, "taps"): _taps,
    (Undoable, "rows"): _undo_rows,
}
