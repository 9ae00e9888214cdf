import pytest
from django.test.signals import template_rendered

from tests.access.days import make_day, make_people
from tests.access.routes import ANYONE
from tests.access.visits import Visitor


@pytest.fixture
def stage():
    return "mid play"


@pytest.fixture
def day(owner, stage):
    return make_day(stage)


@pytest.fixture
def people(day, owner):
    people = make_people(day.event) | {"owner": owner}
    day.ids["director"] = people["other director"].username
    return people


@pytest.fixture
def visitors(people):
    return {who: Visitor(people.get(who)) for who in sorted(ANYONE)}


@pytest.fixture(autouse=True)
def _templates_are_not_watched(monkeypatch):
    """Django's test client copies the context of every template drawn. No test here reads one, and they draw many."""
    monkeypatch.setattr(template_rendered, "send", lambda **_: [])


@pytest.fixture(autouse=True)
def no_window_opens(monkeypatch):
    monkeypatch.setattr("tournament.laptop.running.desktop.show_folder", lambda folder: None)
