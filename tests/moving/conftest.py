import pytest
from django.core.cache import cache

from tests.factories import BY, drawn_event, finish, tables
from tournament.day.rulings import make_ruling
from tournament.subjects.floor.decisions import Decision


@pytest.fixture
def hosted(install):
    """On PostgreSQL when the suite is, and so each move there and back crosses the two databases."""
    return install("hosted")


@pytest.fixture
def laptop(install):
    """With an event of its own, so that no row that arrives keeps its id."""
    program = install("laptop", postgres=False)
    with program.in_this_process():
        event = drawn_event(5, "First set:all:1", "Final:2:1", slug="its-own")
        make_ruling(tables(event)[0], Decision(hand=1, tech="misdeal", side="A"), by=BY)
        finish(event)
    yield program
    cache.clear()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "moved.bidwhist-event"
