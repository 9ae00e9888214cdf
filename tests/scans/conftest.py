import pytest

from tests.factories import drawn_event, tables


@pytest.fixture
def event(db):
    return drawn_event(4, "First set:all:2")


@pytest.fixture
def match(event):
    return tables(event)[0]
