"""Staying awake, with a stand-in for the system's answer."""

import io
import signal
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from tournament.laptop.hall.switch import HallSwitch
from tournament.management.commands import serve


@pytest.mark.parametrize(
    ("hosted", "agrees", "steps", "last_words"),
    [
        ("", True, ["awake", "serve", "released"], "stays awake"),
        ("", False, ["awake", "serve", "released"], "Turn sleep off"),
        ("https://whist.example.org", True, ["serve"], "Ctrl+C"),
    ],
)
def test_a_laptop_is_kept_awake_for_as_long_as_it_serves(
    monkeypatch, settings, hosted, agrees, steps, last_words
):
    done, said = [], io.StringIO()

    @contextmanager
    def presenting(on_fail):
        done.append("awake")
        yield SimpleNamespace(active=agrees)
        done.append("released")

    settings.PUBLIC_URL = hosted
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(serve, "hall_switch", HallSwitch())
    server = SimpleNamespace(port=8000, listen_to_hall=None, run=lambda: done.append("serve"))
    serve.Command(stderr=said).serve(server, hall=False)
    assert done == steps
    assert last_words in said.getvalue().splitlines()[-1]
