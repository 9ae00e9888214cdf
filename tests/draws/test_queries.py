from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.draws.helpers import arrive, draw, leave
from tests.factories import drawn_event, make_event, play, save, tables, totals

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


@pytest.mark.parametrize(
    "level", ["A:all:all:knockout", "A:all:all:double_knockout", "A:all:all:rise_and_fly"]
)
def test_a_sheet_that_seats_the_next_game(level):
    counts = []
    for teams in (8, 64):
        event = drawn_event(teams, level, game="open", best_of="3")
        before = tables(event)
        counts.append(queries(partial(save, before[0], totals(7, 2))))
        assert len(tables(event)) == len(before) + 1
    assert counts[0] == counts[1] <= 30


def test_a_sheet_of_two_teams_is_saved_without_a_join_to_partners(director):
    event = drawn_event(4, "A:all:all:rise_and_fly", game="open")
    sheet = {"sheet": tables(event)[0].number, "total_a": 7, "total_b": 2, "signed": "on", "expected": 0}
    with CaptureQueriesContext(connection) as captured:
        assert director.post(f"/run/{event.slug}/desk/enter", sheet).json()["next"]
    joins = "".join(query["sql"].partition(" FROM ")[2] for query in captured)
    assert "team_b_id" in joins and "partner_a_id" not in joins


def test_a_late_team_and_one_that_leaves():
    small, large = drawn_event(15), drawn_event(201)
    assert queries(lambda: arrive(small, 999)) == queries(lambda: arrive(large, 998))
    assert queries(lambda: leave(small, 999)) == queries(lambda: leave(large, 998))


@pytest.mark.parametrize("level", ["A:all:4", "A:all:3:pools", "A:all:all:knockout"])
def test_the_page(director, level):
    small, large = (reverse("draw", args=[drawn_event(teams, level).slug]) for teams in (8, 100))
    assert queries(lambda: director.get(small)) == queries(lambda: director.get(large))
