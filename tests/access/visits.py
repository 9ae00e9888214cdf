"""Sending a request as somebody, seeing what it wrote, and undoing it so that the next finds the same day."""

import functools
import json
from contextlib import contextmanager
from html.parser import HTMLParser

from django.apps import apps
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client

from tests.access.routes import PAGE, ROUTES, TEAMS, address
from tournament.models import records

HTMX = {"HX-Request": "true"}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@functools.cache
def _query_by_table():
    """Without the counters that only tell screens to look again, and what is worked out afresh when they move."""
    queries = {}
    for model in apps.get_app_config("tournament").get_models():
        if model.__module__ == records.__name__:
            continue
        columns = ", ".join(
            f'"{each.column}"' for each in model._meta.fields if not each.name.endswith("revision")
        )
        queries[model._meta.db_table] = f"SELECT {columns} FROM {model._meta.db_table} ORDER BY 1"
    return queries


def rows_reached_by(writes):
    """Every row of each of our tables that these statements name. Plain SQL, as it is asked for thousands of times."""
    cursor, written = connection.connection.cursor(), " ".join(writes)
    return [
        cursor.execute(query).fetchall() for table, query in _query_by_table().items() if table in written
    ]


class Visitor:
    def __init__(self, user=None, **options):
        self.client = Client(raise_request_exception=False, **options)
        if user:
            self.client.force_login(user)
        self.cookies = {name: cookie.value for name, cookie in self.client.cookies.items()}

    def send(self, url, form=None, headers=None):
        """A GET, or with a form a POST. The answer has `writes` (the SQL), `body`, and `changed`."""
        writes = []

        def watch(execute, sql, *arguments):
            if sql.lstrip().upper().startswith(("INSERT", "UPDATE", "DELETE", "REPLACE")):
                writes.append(sql)
            return execute(sql, *arguments)

        cache.clear()
        self.client.cookies.clear()
        self.client.cookies.load(self.cookies)
        with undone(), connection.execute_wrapper(watch):
            answer = self._request(url, form, headers)
            after = rows_reached_by(writes)
        answer.changed = after != rows_reached_by(writes)
        answer.writes, answer.body = writes, answer.getvalue().decode(errors="replace")
        return answer

    def _request(self, url, form, headers):
        if form is None:
            return self.client.get(url, headers=headers)
        if url.startswith("/t/") and url != "/t/":
            sheet = form.get("sheet")
            is_number = isinstance(sheet, str) and sheet.isascii() and sheet.isdigit() and len(sheet) < 99
            body = json.dumps(form | {"sheet": int(sheet)} if is_number else form)
            return self.client.post(url, body, content_type="application/json", headers=headers)
        files = {
            key: SimpleUploadedFile("file.csv", data) for key, data in form.items() if type(data) is bytes
        }
        return self.client.post(url, form | files, headers=headers)


class Fields(HTMLParser):
    """What a page's fields would send if nothing were typed."""

    def __init__(self, html):
        super().__init__()
        self.values, self.select = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value") or ""
        if tag == "select":
            self.select = name
        elif tag == "option" and self.select and (self.select not in self.values or "selected" in given):
            self.values[self.select] = value
        elif tag in ("input", "textarea") and name and name != "csrfmiddlewaretoken":
            if given.get("type") not in ("checkbox", "radio"):
                self.values[name] = value
            elif "checked" in given:
                self.values[name] = value or "on"


def forms_for(name, day, visitor):
    """The route's forms, filled in as this visitor's page has them."""
    known = ROUTES[name]
    shown = known.forms and known.kind == PAGE and known.who != TEAMS
    held = Fields(visitor.send(address(name, day)).body).values if shown else {}
    return [
        held | {key: value.format(**day.ids) if type(value) is str else value for key, value in form.items()}
        for form in known.forms or [{}]
    ]
