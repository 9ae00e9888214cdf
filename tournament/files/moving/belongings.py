"""Which rows are an event's own, and so travel in its file.

A model travels if its rows cannot exist without an event's, unless it is listed here as staying.
"""

from functools import cache
from typing import Any

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Field, ForeignKey, Model, Q, QuerySet

from tournament.models import Event, Player, Season, Undoable

Row = dict[str, Any]  # by the fields' `attname`
Rows = dict[type[Model], list[Row]]  # each list in the order of its ids

LOGINS = {"Membership", "JoinCode"}  # each computer has its own, and they outlast a replaced copy
WORKED_OUT = {"Tally", "PlayerRecord", "PairRecord", "Sums"}  # again, on arrival
SHARED = (Player, Season)  # with other events: those of the file are looked for among those here
_COUNTERS = {"revision", "room_revision"}  # they count changes for this computer's screens


@cache
def ways_to_the_event() -> dict[type[Model], str]:
    """Every model that belongs to an event, with the shortest lookup that leads from it to that event."""
    ways: dict[type[Model], str] = {Event: "pk"}
    models = list(apps.get_app_config("tournament").get_models(include_auto_created=True))
    while further := {
        model: f"{link.name}__{ways[link.related_model]}"
        for model in models
        for link in reversed(links_of(model))
        if model not in ways and link.related_model in ways and not link.null
    }:
        ways |= further
    return ways


def own_models() -> list[type[Model]]:
    return [model for model in ways_to_the_event() if model.__name__ not in LOGINS | WORKED_OUT]


def carried_models() -> list[type[Model]]:
    return [*own_models(), *SHARED]


def carried_fields(model: type[Model]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.concrete_fields if field.name not in _COUNTERS]


def links_of(model: type[Model]) -> list[Any]:
    return [field for field in model._meta.concrete_fields if isinstance(field, ForeignKey)]


def stored(model: type[Model], event: int, using: str = DEFAULT_DB_ALIAS) -> QuerySet[Any]:
    """The rows of this model that belong to the event with this id."""
    return model._base_manager.using(using).filter(**{ways_to_the_event()[model]: event})


def read_event(event: int, using: str = DEFAULT_DB_ALIAS) -> Rows:
    """All that travels with the event of this id."""
    found = {model: stored(model, event, using) for model in own_models()}
    found[Undoable] = found[Undoable].filter(deleted="")  # a deleted team's names and contacts stay behind
    found[Player] = Player.objects.using(using).filter(memberships__team__event=event).distinct()
    found[Season] = Season.objects.using(using).filter(Q(events=event) | Q(playoff=event)).distinct()
    rows: Rows = {
        model: list(each.order_by("pk").values(*(field.attname for field in carried_fields(model))))
        for model, each in found.items()
    }
    for season in rows[Season]:
        if season["playoff_id"] != event:
            season["playoff_id"] = None
    return rows
