import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.access.visits import Fields
from tests.factories import BY, UserFactory, make_event
from tests.printing.reading import pages_of, text_of
from tests.seasons.league import correct, shown, week
from tournament.base.errors import Refused
from tournament.models import Event, Player, Role, Season
from tournament.pages.seasons import public_views
from tournament.subjects.seasons.actions import create_season, set_season
from tournament.subjects.signups.opening import move_signup, set_signup

RULES, EVENTS = "/seasons/winter/rules/", "/seasons/winter/events/"


def confirm(client, url, page):
    kept = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text)
    form = {name: [unescape(value) for each, value in kept if each == name] for name, _ in kept}
    return client.post(url, form | {"seen": page.context["seen"]}, follow=True)


def put_back(client, page):
    return client.get(unescape(re.search(r'href="([^"]+)">Put it back', page.text)[1]))


def test_a_season_is_made_once_and_a_bad_rule_keeps_what_was_typed(director):
    form = Fields(director.get("/seasons/").text).values | {"name": "Winter 2027"}
    bad = director.post("/seasons/", form | {"place_points": "ten"})
    assert "Points for places cannot be" in bad.text
    assert Fields(bad.text).values["name"] == "Winter 2027"
    assert director.post("/seasons/", form).url == "/seasons/winter-2027/"
    assert "already a season" in director.post("/seasons/", form).text
    assert Season.objects.get().rules.place_points == (10, 8, 6, 5, 4, 3, 2, 1)


def test_new_rules_are_previewed_and_can_be_put_back(league, director):
    before = shown(league)
    form = Fields(director.get(RULES).text).values | {"best_events": "1"}
    preview = director.post(RULES, form)
    assert "Down from 7th to 9th" in preview.text
    assert shown(league) == before
    done = confirm(director, RULES, preview)
    assert shown(league)[0] == (1, "Ann", 10)
    assert "Not saved" not in confirm(director, RULES, preview).text  # a second click
    confirm(director, RULES, director.post(RULES, Fields(put_back(director, done).text).values))
    assert shown(league) == before


def test_a_stale_form_or_preview_is_told(league, director):
    form = Fields(director.get(RULES).text).values
    preview = director.post(RULES, form | {"best_events": "1"})
    correct(league.events.first(), 1, 2, 4, 10)
    assert "changed while you were looking" in confirm(director, RULES, preview).text
    director.post(RULES, form | {"name": "Spring"})
    assert "Not saved" in director.post(RULES, form | {"name": "Fall"}).text
    league.refresh_from_db()
    assert (league.name, league.rules.best_events) == ("Spring", None)


def test_events_go_out_and_in_with_a_preview(league, director):
    before, (first, second), extra = shown(league), league.events.order_by("pk"), make_event()
    preview = director.post(EVENTS, {"was": f"{first.pk} {second.pk}", "in": [first.pk, extra.pk]})
    assert "Out of the table" in preview.text
    assert shown(league) == before
    back = put_back(director, confirm(director, EVENTS, preview))
    assert set(league.events.all()) == {first, extra}
    assert back.context["checked"] == {first.pk, second.pk}


def test_a_director_moves_only_their_own_events(league, client):
    client.force_login(UserFactory(is_staff=True))
    client.post(EVENTS, {"was": league.events.first().pk, "in": make_event().pk})
    assert league.events.count() == 2


def test_only_one_who_directs_all_its_events_changes_a_season(league, client):
    user = UserFactory(is_staff=True)
    client.force_login(user)
    for event in league.events.all():
        assert "Delete the season" not in client.get("/seasons/winter/").text
        for page in ("rules", "close", "delete", "play-off"):
            assert client.post(f"/seasons/winter/{page}/").status_code == 403
        event.staff.create(user=user, role=Role.DIRECTOR)
    client.post("/seasons/winter/delete/")
    assert not Season.objects.exists()


def test_a_closed_season_names_its_champion_and_stands(league, director):
    assert "In the lead" in director.get("/s/winter/").text
    director.post("/seasons/winter/close/")
    assert "The season&#x27;s champion" in director.get("/s/winter/").text
    form = Fields(director.get(RULES).text).values | {"best_events": "1"}
    assert "Reopen it" in director.post(RULES, form).text
    for event, season in ((make_event(), league), (league.events.first(), None)):
        with pytest.raises(Refused, match="closed"):
            set_season(event, season, by=BY)
    director.post("/seasons/winter/close/", {"reopen": "1"})
    assert "In the lead" in director.get("/s/winter/").text


def test_deleting_leaves_the_events_and_can_be_undone(league, director):
    before = shown(league)
    director.post("/seasons/winter/close/")
    for _ in range(2):
        assert "You deleted Winter" in director.post("/seasons/winter/delete/", follow=True).text
    assert (Season.objects.count(), Event.objects.count()) == (0, 2)
    for _ in range(2):
        director.post("/seasons/", {"bring_back": "1"})
    assert shown(Season.objects.get(closed=True)) == before


def test_the_public_page(db, client):
    season = create_season("Winter <b>", {"best_events": "1"}, slug="winter")
    week(season, "Ann Bo", "Cy Di")
    week(season, "Cy Ann", "Zoë Di")
    coming = make_event(slug="coming")
    set_season(coming, season, by=BY)
    set_signup(coming, is_open=True, cap=None, by=BY)
    page = client.get("/s/winter/").text
    assert '(8)<span class="unseen"> dropped' in page
    assert all(
        each in page for each in ('"/e/winter-1/"', "January 6, 2027", '"/e/coming/signup/"', "Winter &lt;b")
    )
    assert "555-0173" not in page
    assert re.findall("<bdi>(.*?)</bdi></a>", client.get("/s/winter/?find=ZOE").text) == ["Zoë"]
    assert "dropped</small>" in client.get(f"/s/winter/events/?of={Player.objects.get(name='Cy').pk}").text
    assert '"/s/winter/"' in client.get("/e/winter-1/").text
    move_signup(coming, by=BY)
    assert "/e/coming/signup/" not in client.get("/s/winter/").text
    printed = text_of(*pages_of(client.get("/s/winter/table.pdf").content))
    assert "1 Ann 10 2 2 0 20 0" in printed
    assert "2 Cy 10 (8) 10" in printed


def test_a_long_table_is_paged(league, client, monkeypatch):
    monkeypatch.setattr(public_views, "PAGE", 2)
    page = client.get("/s/winter/?by=players&page=2").text
    assert re.findall("<bdi>(.*?)</bdi></a>", page) == ["Cy", "Di"]
    assert "?by=players&amp;page=3#table" in page


@pytest.mark.parametrize("url", ["/s/winter/", "/s/winter/?by=teams", "/seasons/winter/"])
def test_more_events_take_no_more_queries(league, director, url):
    def queries():
        director.get(url)
        with CaptureQueriesContext(connection) as asked:
            assert director.get(url).status_code == 200
        return len(asked)

    before = queries()
    for _ in range(3):
        week(league, "Ann Bo", "Jo Kit")
    assert queries() == before
