import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.draws.helpers import arrive, draw, leave
from tests.factories import drawn_event, make_event, play

pytestmark = pytest.mark.django_db


def queries(work):
    """Django cuts one bulk insert into batches for SQLite; they count as one."""
    with CaptureQueriesContext(connection) as captured:
        work()
    starts = [query["sql"][:40] for query in captured]
    return sum(
        not (sql.startswith("INSERT") and sql == last)
        for last, sql in zip(["", *starts], starts, strict=False)
    )


@pytest.fixture(autouse=True)
def _sheet_numbers_have_started():
    drawn_event(2)


@pytest.mark.parametrize("level", ["A:all:4", "A:all:4:swiss", "A:all:3:pools", "A:all:all:knockout"])
def test_drawing(level):
    small, large = make_event(12, level), make_event(200, level)
    assert queries(lambda: draw(small, seed=1)) == queries(lambda: draw(large, seed=1)) < 60


def test_a_later_swiss_round():
    small, large = drawn_event(8, "A:all:3:swiss"), drawn_event(40, "A:all:3:swiss")
    play(small)
    play(large)
    assert queries(lambda: draw(small)) == queries(lambda: draw(large))


def test_a_late_team_and_one_that_leaves():
    small, large = drawn_event(15), drawn_event(201)
    assert queries(lambda: arrive(small, 999)) == queries(lambda: arrive(large, 998))
    assert queries(lambda: leave(small, 999)) == queries(lambda: leave(large, 998))


@pytest.mark.parametrize("level", ["A:all:4", "A:all:3:pools", "A:all:all:knockout"])
def test_the_page(director, level):
    small, large = (reverse("draw", args=[drawn_event(teams, level).slug]) for teams in (8, 100))
    assert queries(lambda: director.get(small)) == queries(lambda: director.get(large))
