import re
from contextlib import contextmanager
from html import unescape

import pytest
from django.db import connection
from django.test import Client

from tests.factories import make_event, make_staff
from tournament.base import limits
from tournament.laptop.backups import actions
from tournament.models import Role

TYPED = {"folder": 'Q&A "<stick>"'}
OUR_PAGE = {"HTTP_ORIGIN": "http://testserver"}


@pytest.fixture
def browser_like(owner):
    client = Client(raise_request_exception=False)
    client.force_login(owner)
    return client


def kept_fields(page):
    found = re.findall(r'<input type="hidden" name="([^"]*)" value="([^"]*)"', page.text)
    return {name: unescape(value) for name, value in found}


@contextmanager
def read_only_database():
    switch = (
        "PRAGMA query_only={}" if connection.vendor == "sqlite" else "SET default_transaction_read_only={}"
    )
    connection.cursor().execute(switch.format("on"))
    try:
        yield
    finally:
        connection.cursor().execute(switch.format("off"))


def test_a_read_only_database_keeps_the_form_which_can_be_sent_again(transactional_db, browser_like):
    lee = make_staff(make_event(), Role.DIRECTOR)
    lee.is_staff = True
    lee.save()
    with read_only_database():
        page = browser_like.post("/directors/remove/", {"username": lee.username})
        part = browser_like.post(
            "/directors/remove/", {"username": lee.username}, headers={"HX-Request": "true"}
        )
    assert (page.status_code, part.status_code) == (503, 503)
    assert "may not write to its folder" in page.text
    assert part.text.startswith("The program may not write")
    assert (
        "can no longer sign in"
        in browser_like.post("/directors/remove/", kept_fields(page), follow=True).text
    )


def test_a_password_is_never_written_back_into_a_page(transactional_db, browser_like):
    with read_only_database():
        page = browser_like.post(
            "/directors/", {"username": "Lee", "password1": "five special", "password2": "five special"}
        )
    assert page.status_code == 503
    assert "five special" not in page.text


def test_a_fault_of_ours_shows_no_traceback_and_keeps_the_form(browser_like, monkeypatch):
    monkeypatch.setattr(actions, "choose_second_folder", lambda place: 1 / 0)
    page = browser_like.post("/backups/", TYPED)
    assert page.status_code == 500
    assert "ZeroDivisionError" not in page.text
    assert kept_fields(page)["folder"] == TYPED["folder"]


def test_a_stale_form_is_offered_again_but_another_sites_is_not(owner):
    client = Client(enforce_csrf_checks=True)
    client.force_login(owner)
    foreign = client.post("/backups/", TYPED, HTTP_ORIGIN="http://elsewhere.example")
    assert (foreign.status_code, kept_fields(foreign)) == (403, {})
    stale = client.post("/backups/", TYPED, **OUR_PAGE)
    assert stale.status_code == 403
    assert "There is no folder" in client.post("/backups/", kept_fields(stale), **OUR_PAGE).text


def test_a_page_that_is_not_yours_or_not_there_says_so(client, db):
    client.force_login(make_staff(make_event(), Role.SCOREKEEPER))
    assert "for the director who made the first login" in client.get("/backups/").text
    assert "No such page" in client.get("/nowhere/%00").text


@pytest.mark.parametrize(
    ("path", "size", "words"),
    [
        ("/backups/", limits.FILE_BYTES + limits.FORM_BYTES + 1, "20 MB"),
        ("/backups/restore/", limits.BACKUP_BYTES + limits.FORM_BYTES + 1, "1,024 MB"),
        ("/backups/restore/", 10**15, "1,024 MB"),
        ("/bring-in/", 10**9, "64 MB"),
    ],
)
def test_too_much_is_refused_unread(director, path, size, words):
    page = director.post(path, CONTENT_LENGTH=str(size))  # the test client fails on a read past the real body
    assert page.status_code == 413
    assert words in page.text


def test_a_stranger_may_send_only_a_little(client, db):
    page = client.post("/login/", {"username": "x" * limits.VISITOR_BYTES}, REMOTE_ADDR="192.168.1.44")
    assert page.status_code == 413
