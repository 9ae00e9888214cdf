import pytest

from tests.factories import BY, make_event, post, save, tables, totals
from tests.standings.days import level, one_round
from tournament.day.posting import post_level
from tournament.subjects.draws.actions import draw_level

pytestmark = pytest.mark.django_db


def test_once_the_next_level_is_drawn_where_to_sit_comes_first(client):
    event, (match, _) = one_round([50, 40], "Final:2:1")
    post(event)
    assert "First set standings" in client.get("/e/day/").text
    draw_level(level(event, 2), by=BY)
    page = client.get("/e/day/").text
    assert "Who sits where" in page and "First set standings" not in page
    assert '<a href="?level=1">standings of the First set' in page
    assert '?level=1">Back to the standings' in client.get(f"/e/day/team/{match.team_a.number}/").text


def test_the_team_that_lost_a_tie_reads_how_it_was_settled(client):
    event = make_event(6, "First set:all:1", "Final:2:1", game="open", slug="day")
    draw_level(event.current_level(), by=BY, seed=1)
    for match, points in zip(tables(event), (50, 40, 40), strict=True):
        save(match, totals(points, 10))
    won, lost = (match.team_a.number for match in tables(event)[1:])
    post_level(level(event, 1), by=BY, tie_order=[won, lost], settled_by="high card, drawn twice")
    for page in ("", f"team/{lost}/", "projector/", "standings.json"):
        assert "high card, drawn twice" in client.get(f"/e/day/{page}").text
