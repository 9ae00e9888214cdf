"""Who is offered Quit and the data folder. tests/running has the real program stop."""

import pytest

from tournament.laptop.running import desktop

PHONE = {"REMOTE_ADDR": "192.168.1.9"}


@pytest.fixture
def asked(monkeypatch):
    asked = []
    monkeypatch.setattr(desktop, "quit_soon", lambda: asked.append("quit"))
    monkeypatch.setattr(desktop, "show_folder", asked.append)
    return asked


def test_quit_needs_no_login_and_no_database(client, asked):
    assert "Quit now" in client.get("/quit/").text
    assert asked == []
    assert "has stopped" in client.post("/quit/").text
    assert asked == ["quit"]


def test_the_first_page_offers_quit(client, db):
    assert 'href="/quit/"' in client.get("/welcome/").text


def test_the_owner_opens_the_data_folder_at_the_laptop(director, asked, settings):
    page = director.get("/backups/").text
    assert 'href="/quit/"' in page and "Open the data folder" in page
    assert "is open" in director.post("/data-folder/", follow=True).text
    assert asked == [settings.HOME]


@pytest.mark.parametrize("hosted", [False, True])
def test_neither_is_offered_or_done_from_a_phone_or_when_hosted(director, asked, settings, hosted):
    settings.PUBLIC_URL, place = ("https://whist.example.org", {}) if hosted else ("", PHONE)
    page = director.get("/backups/", **place).text
    assert "/quit/" not in page and "/data-folder/" not in page
    assert [director.post(path, **place).status_code for path in ("/quit/", "/data-folder/")] == [403, 403]
    assert asked == []
