"""Staying awake, with a stand-in for the system's answer."""

import io
import signal
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from tournament.laptop.hall.switch import HallSwitch
from tournament.laptop.running.awake import IDLE_SECONDS, Wakefulness, wakefulness
from tournament.management.commands import serve
from tournament.server.listener import Server


@pytest.fixture
def system(monkeypatch):
    system = SimpleNamespace(agrees=True, done=[], now=0)

    @contextmanager
    def presenting(on_fail):
        system.done.append("awake")
        yield SimpleNamespace(active=system.agrees)
        system.done.append("released")

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    for name, value in vars(Wakefulness(lambda: system.now)).items():
        monkeypatch.setattr(wakefulness, name, value)
    return system


@pytest.mark.parametrize(
    ("hosted", "agrees", "steps", "last_words"),
    [
        ("", True, ["awake", "serve", "released"], "stays awake"),
        ("", False, ["awake", "serve", "released"], "Turn sleep off"),
        ("https://whist.example.org", True, ["serve"], "Ctrl+C"),
    ],
)
def test_a_laptop_is_kept_awake_while_it_serves(
    monkeypatch, settings, system, hosted, agrees, steps, last_words
):
    said = io.StringIO()
    settings.PUBLIC_URL, system.agrees = hosted, agrees
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(serve, "hall_switch", HallSwitch())
    server = SimpleNamespace(port=8000, listen_to_hall=None, run=lambda: system.done.append("serve"))
    serve.Command(stderr=said).serve(server, hall=False)
    assert system.done == steps
    assert last_words in said.getvalue().splitlines()[-1]
    assert (wakefulness.keep_watch in getattr(server, "chores", ())) == (not hosted)


def test_it_may_sleep_after_hours_with_no_page_asked_for_and_one_page_keeps_it_awake_again(
    system, client, db
):
    server = Server(lambda *_: [], 0)
    server.chores = [wakefulness.keep_watch]

    def after(seconds):
        system.now += seconds
        server.maintenance(0)
        return system.done

    try:
        assert after(0) == after(IDLE_SECONDS) == ["awake"]
        assert after(1) == ["awake", "released"]
        client.get("/login/")
        assert after(0) == ["awake", "released", "awake"]
    finally:
        server.task_dispatcher.shutdown()
        server.close()


@pytest.mark.parametrize("agrees", [True, False])
def test_the_halls_page_says_when_the_system_would_not_agree(system, director, agrees):
    system.agrees = agrees
    wakefulness.keep_watch()
    assert ("turn sleep off" in director.get("/hall/").text) != agrees
