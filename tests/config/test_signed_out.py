"""A form that is sent after a sign-out, or with the token of an earlier sign-in, loses nothing."""

import pytest
from django.test import Client

from tests.config.test_failures import OUR_PAGE, TYPED, kept_fields
from tests.factories import PASSWORD, make_event

SIGN_IN = {"username": "director", "password": PASSWORD}
SCRIPT = {"HX-Request": "true"}


@pytest.fixture
def laptop(owner):
    client = Client(enforce_csrf_checks=True, **OUR_PAGE)
    client.get("/login/")
    return client


def with_token(client, form):
    return {**form, "csrfmiddlewaretoken": client.cookies["csrftoken"].value}


def test_a_form_waits_through_a_sign_in_and_is_then_saved(laptop):
    event = make_event()
    url, typed = f"/run/{event.slug}/staff/", {"name": 'Lee "<Q&A>"', "role": "scorekeeper"}
    waiting = laptop.post(url, with_token(laptop, typed))
    assert waiting.status_code == 401
    assert 'href="/login/?again" target="_blank"' in waiting.text
    too_soon = laptop.post(url, kept_fields(waiting))
    assert typed.items() <= kept_fields(too_soon).items()
    assert not event.staff.exists()

    assert "Close this tab" in laptop.post("/login/?again", with_token(laptop, SIGN_IN), follow=True).text
    laptop.post(url, with_token(laptop, kept_fields(too_soon)))
    assert event.staff.get().user.first_name == typed["name"]


@pytest.mark.parametrize("url", ["/run/any/staff/", "/backups/", "/password/"])
def test_a_script_is_told_in_words_where_to_sign_in(laptop, url):
    answer = laptop.post(url, with_token(laptop, {}), headers=SCRIPT)
    assert (answer.status_code, answer["X-Sign-In"]) == (401, "/login/?again")
    assert answer.text.startswith("You are signed out, so nothing was saved.")
    assert laptop.get(url, headers=SCRIPT).text.startswith("You are signed out. Sign in")


def test_a_page_that_is_only_opened_leads_to_the_sign_in(laptop):
    assert laptop.get("/backups/").url == "/login/?next=/backups/"


def test_another_sites_form_is_not_kept(client, db):
    assert client.post("/backups/", TYPED, HTTP_ORIGIN="http://elsewhere.example").status_code == 302


def test_a_script_that_lost_its_cookie_gets_another(laptop):
    laptop.cookies.clear()
    assert laptop.post("/backups/", TYPED, headers=SCRIPT).status_code == 403
    assert laptop.post("/backups/", with_token(laptop, TYPED), headers=SCRIPT).status_code == 401


def test_a_stale_sign_in_keeps_the_name_and_asks_for_the_password(laptop):
    laptop.cookies.clear()
    stale = laptop.post("/login/", SIGN_IN)
    assert PASSWORD not in stale.text
    assert 'type="password" id="password-1" name="password"' in stale.text
    assert laptop.post("/login/", {**kept_fields(stale), "password": PASSWORD}).url == "/"
