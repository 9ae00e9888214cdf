import pytest
from django.core.cache import cache

from tests.factories import tables
from tests.phones.phone import Phone, phone_event


@pytest.fixture(autouse=True)
def no_wrong_codes_yet():
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def event(db):
    return phone_event()


@pytest.fixture
def match(event):
    return tables(event, 1)[0]


@pytest.fixture
def a(match):
    return Phone(match.team_a)


@pytest.fixture
def b(match):
    return Phone(match.team_b)
