"""Rows as JSON, and back again with every value checked."""

import json
from base64 import b64encode
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django.core.validators import validate_slug
from django.db.models import BinaryField, Field, ForeignKey, JSONField, Model
from django.utils.duration import duration_iso_string

from tournament.files.moving.belongings import Row, Rows, carried_fields, links_of


def to_json(rows: Rows) -> bytes:
    tables = {
        model.__name__: {"columns": list(each[0]), "rows": [list(row.values()) for row in each]}
        for model, each in rows.items()
        if each
    }
    return json.dumps(tables, default=_as_text, separators=(",", ":")).encode()


def _as_text(value: object) -> str:
    if isinstance(value, bytes | memoryview):  # which is how a BinaryField reads text
        return b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)


def from_json(tables: dict[str, Any], models: Mapping[str, type[Model]]) -> Rows:
    """Raises some error or other unless each value fits its field, and each link leads to a row of the file."""
    rows: Rows = {model: [] for model in models.values()}
    for name, table in tables.items():
        rows[models[name]] = _read_table(models[name], table["columns"], table["rows"])
    # By name: among an earlier release's models, a link may lead to another class for the same one.
    ids = {model.__name__: {row["id"] for row in each} for model, each in rows.items()}
    for model, each in rows.items():
        if [row["id"] for row in each] != sorted(ids[model.__name__]):
            raise ValueError(f"The ids of {model.__name__} do not rise.")
        for link in links_of(model):
            if {row[link.attname] for row in each} - {None} - ids.get(link.related_model.__name__, set()):
                raise ValueError(f"{link} leads out of the file.")
    return rows


def _read_table(model: type[Model], columns: list[str], values: list[list[Any]]) -> list[Row]:
    fields = {field.attname: field for field in carried_fields(model)}
    if sorted(columns) != sorted(fields):
        raise ValueError(f"{model.__name__} has other columns.")
    by_column = zip(columns, zip(*values, strict=True), strict=True)
    read = [_read_column(fields[name], column) for name, column in by_column]
    return [dict(zip(columns, row, strict=True)) for row in zip(*read, strict=True)]


def _read_column(field: "Field[Any, Any]", column: tuple[Any, ...]) -> list[Any]:
    if not field.null and None in column:
        raise ValueError(f"{field} is empty.")
    if isinstance(field, JSONField):
        return list(column)
    read = {value: _read_value(field, value) for value in set(column) - {None}}
    return [read.get(value) for value in column]


def _read_value(field: "Field[Any, Any]", written: object) -> Any:
    value = field.to_python(written)
    if isinstance(field, BinaryField):
        return value.tobytes()
    if not isinstance(field, ForeignKey):
        field.run_validators(value)
    if field.unique and isinstance(value, str):  # each is part of an address
        validate_slug(value)
    if value and field.choices and value not in dict(field.flatchoices):
        raise ValueError(f"{field} cannot be {value!r}.")
    if (isinstance(value, str) and "\0" in value) or (isinstance(value, datetime) and not value.tzinfo):
        raise ValueError(f"{field} cannot be stored.")
    return value
