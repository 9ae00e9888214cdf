import io

import pdfplumber
import pytest

from scoring import Entry
from tests.factories import BY, drawn_event, save, tables, totals
from tests.mixer.tools import mixer
from tournament.day.sheets import dispute_sheet
from tournament.pages.phones.screen import screen_for
from tournament.printing.documents import render
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.standings.public import shown_standings

pytestmark = pytest.mark.django_db


def league(teams=4, **rules):
    return drawn_event(teams, "League:all:all:round_robin", game="open", standings_shown="round", **rules)


def level_of(client, event):
    return client.get(f"/e/{event.slug}/standings.json").json()["levels"][0]


def on_paper(event, what):
    with pdfplumber.open(io.BytesIO(render(event, what))) as pdf:
        return " ".join(page.extract_text() for page in pdf.pages)


def test_a_round_shows_everywhere_with_its_last_sheet_and_the_next_nowhere(client, rf):
    event = league()
    (one, other), (ahead, _) = tables(event, 1), tables(event, 2)

    def everywhere(team):
        pages = ("", "standings.json", "projector/", f"team/{team.number}/")
        phone = screen_for(rf.get("/"), event.teams.select_related("event").get(pk=team.pk))
        texts = [client.get(f"/e/{event.slug}/{page}").text for page in pages]
        return [*texts, phone["parts"]["rounds"], on_paper(event, "bracket")]

    event.refresh_from_db()
    save(one, totals(98765, 4))
    assert not any("98765" in text for text in everywhere(one.team_a))
    assert level_of(client, event) == {"level": 1, "name": "League", "state": "provisional", "standings": []}
    assert "For directors only" in on_paper(event, "standings")
    save(ahead, totals(1, 87654))
    save(other, totals(20, 4))
    for text in (*everywhere(one.team_a), on_paper(event, "standings")):
        assert "98765" in text
        assert "after round 1" in text.lower() or '"after_round": 1' in text
    assert not any("8765" in text.replace("98765", "") for text in everywhere(ahead.team_b))
    assert "87654" not in on_paper(event, "standings")
    assert sum(row["wins"] for row in level_of(client, event)["standings"]) == 2
    assert "Who sits where" in client.get(f"/e/{event.slug}/").text


def test_byes_and_forfeits_of_later_rounds_wait_for_their_round():
    event = league(5)
    save(tables(event, 2)[0], Entry(forfeit="A"))
    for match in tables(event, 1):
        save(match, totals(9, 4))
    rows = shown_standings(event.current_level())
    assert [[score.round for score in row.rounds] for row in rows] == [[1]] * 5


def test_the_room_is_told_of_just_what_changes_its_standings(client):
    event = league()

    def tells_the_room(change):
        before = client.get(f"/e/{event.slug}/pulse?room").text
        change()
        return client.get(f"/e/{event.slug}/pulse?room").text != before

    one, other = tables(event, 1)
    save(one, totals(9, 4))
    assert not tells_the_room(lambda: save(one, totals(10, 4), reason="Misread"))
    assert tells_the_room(lambda: save(other, totals(7, 4)))
    assert tells_the_room(lambda: save(one, totals(11, 4), reason="Misread"))
    assert level_of(client, event)["standings"][0]["points"] == 11
    assert tells_the_room(lambda: dispute_sheet(one, by=BY, why="Unsigned"))
    assert [row["points"] for row in level_of(client, event)["standings"]] == [7, 4, 0, 0]
    assert "A sheet in dispute is not counted" in client.get(f"/e/{event.slug}/").text


@pytest.mark.parametrize("key", ["double_knockout", "rise_and_fly"])
def test_tables_seated_one_by_one_show_each_sheet(client, key):
    event = drawn_event(7, f"Main:all:all:{key}", game="open", standings_shown="round")
    save(tables(event)[0], totals(98765, 4))
    assert 98765 in [row["points"] for row in level_of(client, event)["standings"]]
    assert "standings so far" in client.get(f"/e/{event.slug}/").text
    assert "standings so far" in client.get(f"/e/{event.slug}/projector/").text


@pytest.mark.parametrize("key", ["swiss", "knockout", "moving", "winners_move", "mixer"])
def test_no_format_of_whole_rounds_shows_one_before_its_last_sheet(client, key):
    if key == "mixer":
        event = mixer(9, standings_shown="round")
    else:
        event = drawn_event(8, f"Main:all:3:{key}", game="open", standings_shown="round")

    def pages():
        names = ("", "standings.json", "projector/")
        return [*(client.get(f"/e/{event.slug}/{name}").text for name in names), on_paper(event, "standings")]

    for match in tables(event, 1):
        save(match, totals(98765, 4))
    if not tables(event, 2):
        draw_level(event.current_level(), by=BY)
    save(tables(event, 2)[0], totals(1, 43210))
    assert all("98765" in text and "4321" not in text for text in pages())
