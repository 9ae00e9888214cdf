import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.factories import BY, drawn_event, make_event, post, save, tables, totals
from tests.printing.reading import printed, text_of
from tests.standings.days import level, one_round
from tournament.day.posting import show_provisional
from tournament.day.sheets import dispute_sheet
from tournament.models import Team, TeamMember

pytestmark = pytest.mark.django_db


def everything(client, team):
    pages = ("", "?sort=-points", "?level=1", "standings.json", f"team/{team.number}/")
    return "".join(client.get(f"/e/day/{page}").text for page in pages)


def test_players_see_a_level_s_scores_only_while_the_director_shows_them(client):
    event, (match, _) = one_round([98765, 40], "Final:2:1")
    assert "98765" not in everything(client, match.team_a)
    show_provisional(level(event, 1), by=BY)
    assert "Provisional" in client.get("/e/day/").text
    assert "98765" in client.get(f"/e/day/team/{match.team_a.number}/").text
    show_provisional(level(event, 1), by=BY, shown=False)
    assert "98765" not in everything(client, match.team_a)
    post(event)
    assert "same rounds won, 98725 more points" in client.get("/e/day/").text
    assert client.get("/e/day/standings.json").json()["levels"][0]["standings"][0]["points"] == 98765


def test_a_protest_and_its_correction_reach_the_provisional_page(client):
    event, (match, _) = one_round([50, 40])
    show_provisional(level(event, 1), by=BY)
    seen = client.get("/e/day/pulse?room").text
    dispute_sheet(match, by=BY, why="They say 60")
    assert client.get("/e/day/pulse?room").text != seen
    assert "with a director" in client.get(f"/e/day/team/{match.team_a.number}/").text
    assert client.get("/e/day/").text.count("a sheet in dispute") == 2
    assert "has a sheet in dispute" in client.get("/e/day/projector/").text
    assert text_of(*printed(event, "standings")).count("? disputed") == 2
    save(match, totals(60, 10), reason="They were right")
    assert "dispute" not in client.get("/e/day/").text
    assert "20 more points" in client.get("/e/day/").text


def test_a_disputed_round_keeps_its_place_among_the_rounds(client):
    event = drawn_event(4, "First set:all:3")
    for match in tables(event):
        save(match, totals(17, 6))
    for match in tables(event, 2):
        dispute_sheet(match, by=BY, why="Unsigned")
    show_provisional(level(event, 1), by=BY)
    chips = re.findall(r'<span class="round(?: won)?">(.*?)</span>', client.get(f"/e/{event.slug}/").text)
    assert [chip == "?" for chip in chips] == [False, True, False] * 4


def test_names_stay_text(client, director):
    event, (match, _) = one_round([50, 40])
    Team.objects.update(name="Q&A <Detroit>")
    TeamMember.objects.filter(position=1).update(name="<i>Đặng")
    post(event)
    for url in ("/e/day/", f"/e/day/team/{match.team_a.number}/", "/run/day/standings/1/", "/run/day/"):
        page = director.get(url).text
        assert "Q&amp;A &lt;Detroit&gt;" in page and "<Detroit>" not in page and "<i>Đặng" not in page


def test_the_director_can_sort_the_standings(director):
    one_round([50, 40])
    rows = director.get("/run/day/standings/1/?sort=points").context["table"].rows
    assert [row.record.points for row in rows] == [10, 11, 40, 50]


@pytest.mark.parametrize(
    "url", ["/e/{}/", "/e/{}/standings.json", "/run/{}/standings/1/", "/run/{}/", "/run/{}/desk/"]
)
def test_queries_do_not_grow_with_the_field(director, url):
    counts = []
    for teams in (6, 18):
        event = drawn_event(teams, "First set:all:2", "Final four:4:1", game="open")
        for place, match in enumerate(tables(event)):
            save(match, totals(1000 + place**3, place))  # a tie at the cut has queries of its own
        post(event)
        with CaptureQueriesContext(connection) as queries:
            assert director.get(url.format(event.slug)).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_poll_is_one_query(director, django_assert_num_queries):
    make_event(slug="day")
    with django_assert_num_queries(1):
        director.get("/e/day/pulse")
