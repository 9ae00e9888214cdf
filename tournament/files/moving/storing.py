"""Writing an event's rows, and clearing those of the copy that they replace. Links are checked at the commit."""

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

from tournament.files.moving.belongings import LOGINS, Rows, stored, ways_to_the_event
from tournament.laptop.backups.databases import insert_rows
from tournament.models import Event


def insert(rows: Rows, database: BaseDatabaseWrapper) -> None:
    for model, each in rows.items():
        fields = model._meta.concrete_fields
        defaults = [(field.attname, field.get_default()) for field in fields]
        insert_rows(model, fields, ([row.get(*default) for default in defaults] for row in each), database)


def clear(event: Event) -> None:
    """Deletes all that is the event's but its own row and its staff, the farthest rows first."""
    with connection.cursor() as cursor:
        for model in reversed(ways_to_the_event()):
            if model is not Event and model.__name__ not in LOGINS:
                ids, values = stored(model, event.pk).order_by().values("pk").query.sql_with_params()
                table, key = map(
                    connection.ops.quote_name, (model._meta.db_table, str(model._meta.pk.column))
                )
                cursor.execute(f"DELETE FROM {table} WHERE {key} IN ({ids})", values)
