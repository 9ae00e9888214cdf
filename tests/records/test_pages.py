"""The list of players and a player's page."""

import re
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.factories import (
    BY,
    drawn_event,
    finish,
    make_event,
    make_staff,
    make_teams,
    post,
    save,
    tables,
    totals,
)
from tests.records.test_who_counts import lower_numbers_win, round_robin, team
from tournament.day.leaving import withdraw_team
from tournament.models import Event, Membership, Player, Role
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import Plan
from tournament.subjects.seasons.actions import create_season, set_season
from tournament.subjects.teams.actions import create_teams, replace_player
from tournament.subjects.teams.signups import Signup


def address(name):
    return f"/players/{Player.objects.get(name=name, made_up=False).pk}/"


def rows(response, caption):
    """The cells of that table, as text."""
    table = re.search(rf'aria-label="{caption}">.*?<tbody>(.*?)</tbody>', response.text, re.S)
    return [
        [" ".join(re.sub("<[^>]*>", " ", cell).split()) for cell in re.findall("<td.*?</td>", row)]
        for row in (table[1].splitlines() if table else ())
        if row
    ]


def figures(response):
    return {name: int(n) for name, n in re.findall(r'<dt>(\w+)</dt><dd class="big">(-?\d+)', response.text)}


def dated(event, name, day):
    Event.objects.filter(pk=event.pk).update(name=name, date=date(2027, 3, day))
    event.refresh_from_db()
    return event


def won_by_team_one():
    event = round_robin()
    lower_numbers_win(event)
    post(event)
    return event


def test_a_players_page_has_their_events_partners_and_seasons(director):
    second, first = dated(round_robin(), "Second", 13), dated(won_by_team_one(), "First", 6)
    set_season(first, create_season("Winter"), by=BY)
    lower_numbers_win(second, 1)
    replace_player(team(second, 2), "South 2", "<b>Sub</b>", by=BY)
    withdraw_team(team(second, 4), by=BY, last_round=1)
    lower_numbers_win(second)
    post(second)
    dated(drawn_event(2, "Day:all:1"), "Tonight", 20)
    dated(finish(make_event(2, "Day:all:1", game="palace", training="yes")), "Lesson", 1)

    page = director.get(address("North 1"))
    assert figures(page) == {"Events": 2, "Won": 6, "Lost": 0, "Points": 72, "Bostons": 0, "Titles": 2}
    assert rows(page, "Events") == [
        ["Tonight March 20, 2027", "South 1", "Not finished", "", "", "", ""],
        ["Second March 13, 2027", "South 1", "Champion", "3", "0", "36", "0"],
        ["First March 6, 2027", "South 1", "Champion", "3", "0", "36", "0"],
        ["Lesson March 1, 2027", "South 1", "Practice", "", "", "", ""],
    ]
    assert rows(page, "Partners") == [["South 1", "2", "6", "0", "0", "2"]]
    assert rows(page, "Seasons") == [["Winter", "1", "3", "0", "0", "1"]]
    assert [row[2] for row in rows(director.get(address("South 2")), "Events")[1:3]] == ["Replaced", "2nd"]
    assert rows(director.get(address("North 4")), "Events")[0][2] == "Withdrawn"
    partners = rows(director.get(address("North 2")), "Partners")
    assert [row[:2] for row in partners] == [["South 2", "2"], ["&lt;b&gt;Sub&lt;/b&gt;", "1"]]


def test_a_correction_shows_at_once(director):
    event = finish(make_event(2, "Day:all:1"))
    match = tables(event)[0]
    for entry, titles in ((totals(16, 4), 1), (totals(4, 16), 0)):
        save(match, entry, reason="Misread")
        assert figures(director.get(address(f"North {match.team_a.number}")))["Titles"] == titles


def test_the_list_is_searched_and_paged_and_keeps_a_demos_players_apart(director):
    assert "No players yet" in director.get("/players/").text
    won_by_team_one()
    event = make_event(30)
    create_teams(event, [Signup(31, "", "José O'Neal", "Gone")])
    Player.objects.filter(name="Gone").update(erased=True)
    make_teams(create_event("Demo", Plan(), by=BY, made_up=True), [1])

    def names(query):
        return [row[0].partition(" Latest")[0] for row in rows(director.get(f"/players/?{query}"), "Players")]

    assert [len(names(query)) for query in ("", "page=2", "page=99", "page=x")] == [50, 11, 11, 50]
    assert names("find=oneal+JOSE") == ["José O&#x27;Neal"]
    Player.objects.get(name="South 3").other_names.create(name="Trey", key="trey")
    assert names("find=trey") == ["South 3"]
    assert names("find=gone") == names("find=%25+_+zz") == []
    assert names("demo") == ["North 1", "South 1"]
    first = rows(director.get("/players/?find=north+1"), "Players")[0]
    assert first == ["North 1 Latest: Test Marathon", "1", "3", "0", "0", "1"]


def test_another_director_sees_only_the_events_that_they_direct(client, owner):
    theirs, other = (
        dated(won_by_team_one(), "Theirs", 6),
        dated(finish(make_event(5, "Day:all:1")), "Other", 13),
    )
    user = make_staff(theirs, Role.DIRECTOR)
    user.is_staff = True
    user.save()
    Membership.objects.create(event=other, user=user, role=Role.SCOREKEEPER)
    Player.objects.update(phone="313-555-0101")
    client.force_login(user)
    listed, page = client.get("/players/"), client.get(address("North 1"))
    assert (len(rows(listed, "Players")), figures(page)["Events"], len(rows(page, "Events"))) == (8, 1, 1)
    assert "Other" not in listed.text + page.text
    assert "313-555-0101" in page.text
    assert client.get(address("North 5")).status_code == 403


@pytest.mark.slow
def test_the_number_of_queries_does_not_grow_with_the_club(director):
    season, counts = create_season("Winter", slug="winter"), []
    for nights, teams in ((1, 3), (4, 7)):
        for night in range(nights):
            event = make_event(teams, "Day:all:1")
            if night:
                replace_player(team(event, 1), "South 1", f"Sub {night}", by=BY)
            set_season(finish(event), season, by=BY)
        counts.append({})
        for page in (
            "/players/",
            address("North 1"),
            "/s/winter/",
            "/s/winter/?by=teams",
            "/seasons/winter/",
        ):
            with CaptureQueriesContext(connection) as queries:
                assert director.get(page).status_code == 200
            counts[-1][page] = len(queries)
    assert counts[0] == counts[1]


def test_a_teams_page_links_to_its_players_for_those_who_may_open_them(director):
    event = make_event(1)
    assert f'href="{address("South 1")}"' in director.get(f"/run/{event.slug}/teams/1/").text
    director.force_login(make_staff(event, Role.DIRECTOR))
    assert "/players/" not in director.get(f"/run/{event.slug}/teams/1/").text
