"""Giving a file's rows ids of this database, in the same order, wherever an id is written."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from django.db import connection
from django.db.models import Model

from tournament.files.moving.belongings import Rows, links_of
from tournament.models import Level, Match, PhoneSheet, Posting, SheetVersion, Team

Ids = dict[type[Model], dict[int, int | None]]  # by the id in the file


def fresh_ids(model: type[Model], count: int) -> list[int]:
    """Rising ids that no row here has ever had. The caller stores them in the same transaction."""
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)", [table, count]
            )
            return sorted(pk for (pk,) in cursor.fetchall())
        cursor.execute("SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        (last,) = cursor.fetchone()
        return list(range(last + 1, last + 1 + count))


def _line_moves(moves: list[list[Any]], ids: Ids) -> list[list[Any]]:
    return [[ids[Team][team], *move] for team, *move in moves if team in ids[Team]]


def _printed_through(match: int, ids: Ids) -> int | None:
    """That match may since have been dropped. The one before it then marks the same place."""
    matches = [0, *ids[Match]]
    return ids[Match].get(matches[bisect_right(matches, match) - 1], 0)


def _standings(rows: list[dict[str, Any]], ids: Ids) -> list[dict[str, Any]]:
    """A team that was deleted after the posting keeps its row, under an id that no team has."""
    return [
        row | {key: ids[Team].get(row[key], 0) for key in ("team", "partner") if key in row} for row in rows
    ]


def _sheets(versions: list[int], ids: Ids) -> list[int | None]:
    return [ids[SheetVersion].get(version, 0) for version in versions]


def _taps(taps: list[str], ids: Ids) -> list[str]:
    parts = (tap.partition(" ") for tap in taps)
    return [f"{ids[Team].get(int(team), 0)} {tap}" for team, _, tap in parts]


# The fields that hold ids without being links.
IDS_INSIDE: dict[tuple[type[Model], str], Callable[[Any, Ids], Any]] = {
    (Level, "line_moves"): _line_moves,
    (Level, "printed_through"): _printed_through,
    (Posting, "standings"): _standings,
    (Posting, "sheets"): _sheets,
    (PhoneSheet, "taps"): _taps,
}


def with_ids(rows: Rows, ids: Ids) -> Rows:
    """The same rows under the new ids. No id of the file is left, so none can name a row that was here."""
    moved: Rows = {}
    for model, old in rows.items():
        links = [("id", ids[model]), *((link.attname, ids[link.related_model]) for link in links_of(model))]
        inside = [(name, change) for (owner, name), change in IDS_INSIDE.items() if owner is model]
        moved[model] = [
            row
            | {name: None if row[name] is None else new[row[name]] for name, new in links}
            | {name: change(row[name], ids) for name, change in inside}
            for row in old
        ]
    return moved
