"""Junk in an address, a query or a form, at any stage of the day: never a 500, and a refusal changes no row."""

import re
from urllib.parse import quote, urlencode

import pytest
from django.contrib import messages
from django.http import QueryDict

from tests.access.days import STAGES
from tests.access.routes import BUTTON, ROUTES, address, parts_of
from tests.access.visits import HTMX, Visitor, forms_for
from tournament.models import Event

HUGE = "9" * 30
JUNK = ["", "-1", HUGE, "9" * 5000, "a\0b", "²٣"]
_A_REFUSAL = re.compile(r'role="alert">\s*\S|"refused": "')


@pytest.fixture
def names_read(monkeypatch):
    """The names that a view looks for in its query or form, so that a new one is tried without being listed."""
    read = []
    for method in ("__getitem__", "__contains__", "getlist"):
        real = getattr(QueryDict, method)

        def spy(query, key, *rest, real=real):
            read.append((query, key))
            return real(query, key, *rest)

        monkeypatch.setattr(QueryDict, method, spy)

    def names(visitor, url, form=None):
        read.clear()
        request = visitor.send(url, form).wsgi_request
        asked = request.GET if form is None else request.POST
        return sorted({key for query, key in read if query is asked})

    return names


@pytest.fixture
def failures(day, people, owner):
    Event.objects.create(slug="demo", name="Demo", game="detroit")  # so that asking for it builds nothing
    return Failures(Visitor(owner))


class Failures:
    """Sends requests, and keeps one example of each failure."""

    def __init__(self, visitor):
        self.visitor, self.found = visitor, {}

    def report(self):
        return "\n".join(f"{failure} ({note})" for failure, note in self.found.items())

    def send(self, url, form=None, headers=None, note=""):
        answer = self.visitor.send(url, form, headers)
        if answer.status_code >= 500:
            error = repr(answer.exc_info[1])[:150] if answer.exc_info else answer.status_code
            self.found.setdefault(f"{url.partition('?')[0][:80]}: {error}", note[:80])
        elif answer.changed and is_a_refusal(answer):
            self.found.setdefault(f"{url[:80]}: refused, yet a row changed", note[:80])


def is_a_refusal(answer):
    errors = [each for each in messages.get_messages(answer.wsgi_request) if each.level == messages.ERROR]
    return answer.status_code >= 400 or errors or _A_REFUSAL.search(answer.body)


def test_junk_in_an_address(day, failures):
    for name, known in ROUTES.items():
        for part in parts_of(name):
            sound = address(name, day, **{part: "7654321"})
            for junk in ["0", "2147483648", HUGE, "9" * 5000, "a\0b", "²٣"]:
                url = sound.replace("7654321", quote(junk))
                failures.send(url, {} if known.kind == BUTTON else None, note=part)
    assert not failures.found, failures.report()


def with_query(url, query):
    return f"{url}{'&' if '?' in url else '?'}{urlencode(query)}"


@pytest.mark.parametrize("stage", STAGES)
def test_junk_all_through_a_query_or_a_form(day, failures, names_read):
    for name, known in ROUTES.items():
        url = address(name, day)
        names = names_read(failures.visitor, url)
        forms = forms_for(name, day, failures.visitor) if known.forms or known.kind == BUTTON else []
        for form in forms:
            failures.send(url, form, note="a sound form")
            failures.send(url, {}, HTMX, note="no fields")
        for junk in ("0", HUGE, "²٣\u202e<'\"{%s}\r\n😀\0"):
            if names:
                failures.send(with_query(url, dict.fromkeys(names, junk)), note=repr(junk))
            for form in filter(None, forms):
                failures.send(url, dict.fromkeys(form, junk), note=repr(junk))
    assert not failures.found, failures.report()


def test_junk_in_each_name_of_a_query(day, failures, names_read):
    tried = set()
    for name in ROUTES:
        url = address(name, day)
        for key in names_read(failures.visitor, url):
            tried.add(key)
            for junk in JUNK:
                failures.send(with_query(url, {key: junk}), note=f"{key}={junk!r}")
    assert not failures.found, failures.report()
    assert {"sort", "page", "level", "sheet"} <= tried


def test_junk_in_each_field_of_a_sound_form(day, failures, names_read):
    for name, known in ROUTES.items():
        url, tried = address(name, day), set()
        for own, form in zip(known.forms, forms_for(name, day, failures.visitor), strict=False):
            for key in [*own, *names_read(failures.visitor, url, form)]:
                # Of a page's own fields, one row of a list stands for all, and one form for the others.
                kind = (key, str(own)) if key in own else re.sub(r"\d+", "", key)
                if key in form and kind not in tried:
                    tried.add(kind)
                    failures.send(url, {k: v for k, v in form.items() if k != key}, note=f"without {key}")
                    for junk in JUNK[1:]:
                        failures.send(url, form | {key: junk}, note=f"{key}={junk!r}")
    assert not failures.found, failures.report()
