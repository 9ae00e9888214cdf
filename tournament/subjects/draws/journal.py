"""Noting what a change did to an event's levels and draws, row by row, so that it can be undone."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from django.core import serializers
from django.db.models import Max, Model

from tournament.base.digests import digest
from tournament.models import (
    Entrant,
    Event,
    Level,
    Match,
    Posting,
    Round,
    Ruling,
    SheetVersion,
    Team,
    Undoable,
    VoidNumber,
)
from tournament.subjects.changes import Actor, changing

KEPT = 20  # changes of each event


class Tracked(NamedTuple):
    model: type[Model]
    path: str  # to its event
    only: tuple[str, ...] = ()  # a row that is noted in part is never made again from the note

    @property
    def name(self) -> str:
        return self.model.__name__

    @property
    def fields(self) -> Sequence[str]:
        return self.only or [field.attname for field in self.model._meta.fields if not field.primary_key]


# Each after those that it points to. Seats follow from their matches.
TRACKED = (
    Tracked(Event, "pk", ("game", "house_rules", "singles")),
    Tracked(Team, "event", ("status", "removed_for")),
    Tracked(Level, "event"),
    Tracked(Entrant, "level__event"),
    Tracked(Round, "level__event"),
    Tracked(Match, "round__level__event"),
    Tracked(Ruling, "match__round__level__event", ("against_id",)),
    Tracked(Posting, "level__event", ("level_id",)),
    Tracked(VoidNumber, "event"),
)

Rows = dict[str, dict[str, dict[str, Any]]]  # by model and id
# The changes being noted, outermost first: each one's event, and the notes made meanwhile in other events.
_noting: ContextVar[tuple[tuple[int, list[int]], ...]] = ContextVar("noting", default=())


@contextmanager
def undoable(event: Event, by: Actor, what: str, *, deleting: Iterable[Model] = ()) -> Iterator[None]:
    """A change that a director can undo. One made inside another is undone with it.

    `what` follows the word "Undo". `deleting` has the rows, outside the draw, that the change will delete.
    """
    with changing(event):
        outer = _noting.get()
        if any(noted == event.pk for noted, _ in outer):
            yield
            return
        before, deleted = read_rows(event), list(deleting)
        serialized = serializers.serialize("json", deleted) if deleted else ""
        elsewhere: list[int] = []
        token = _noting.set((*outer, (event.pk, elsewhere)))
        try:
            yield
        finally:
            _noting.reset(token)
        after = read_rows(event)
        shape = shape_of(after)
        if deleted or shape != shape_of(before):
            rows: dict[str, Any] = {name: _difference(before[name], after[name]) for name in after}
            rows["newest"] = {model.__name__: _newest(model) for model in (SheetVersion, Ruling)}
            rows["elsewhere"] = elsewhere
            note = event.undoables.create(by=by.name, what=what, rows=rows, deleted=serialized, shape=shape)
            for _, notes in outer[-1:]:
                notes.append(note.pk)
            Undoable.objects.filter(pk__in=list(event.undoables.values_list("pk", flat=True)[KEPT:])).delete()


def read_rows(event: Event) -> Rows:
    rows = {}
    for each in TRACKED:
        found = each.model._base_manager.filter(**{each.path: event.pk}).order_by("pk")
        fields = each.fields
        rows[each.name] = {
            str(pk): dict(zip(fields, values, strict=True))
            for pk, *values in found.values_list("pk", *fields)
        }
    return rows


def shape_of(rows: Rows) -> dict[str, str]:
    """Digests of all that a change may rest on, besides the sheets of its own tables."""

    def of(name: str, *fields: str) -> list[object]:
        return [(pk, *map(row.get, fields)) for pk, row in rows[name].items()]

    parts = {
        "release": [each.fields for each in TRACKED],
        "rules": [(row["game"], sorted(row["house_rules"].items())) for row in rows["Event"].values()],
        "standings": [of("Posting"), [pk for pk, row in rows["Level"].items() if row["provisional"]]],
        "draw": [
            of("Level", "state", "number", "size", "round_count", "format", "stale", "line_moves"),
            of("Entrant", "team_id", "seed", "left"),
            of("Match", "team_a_id", "team_b_id", "partner_a_id", "partner_b_id", "number"),
            [(pk, row["status"]) for pk, row in rows["Team"].items() if row["status"] != Team.Status.PLAYING],
        ],
        "rounds": [pk for pk, row in rows["Round"].items() if row["state"] != Round.State.DRAWN],
    }
    return {key: digest(part) for key, part in parts.items()}


def _newest(model: type[Model]) -> int:
    """What comes later is told by its id, as the laptop's clock may be set back."""
    return model._base_manager.aggregate(newest=Max("pk", default=0))["newest"]


def _difference(before: dict[str, dict[str, Any]], after: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {
        "added": [pk for pk in after if pk not in before],
        "dropped": {pk: row for pk, row in before.items() if pk not in after},
        "changed": {
            pk: {key: [was, after[pk][key]] for key, was in row.items() if was != after[pk][key]}
            for pk, row in before.items()
            if after.get(pk, row) != row
        },
    }
