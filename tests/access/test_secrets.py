"""What must not reach a player, or a helper who is no director."""

import re
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

from tests.access.days import EMAIL, PHONE, STAGES
from tests.access.routes import BUTTON, FILE, ROUTES, address
from tests.access.visits import HTMX, Visitor, undone
from tests.factories import BY, drawn_event, play_level, post, save, tables, totals
from tests.printing.reading import pages_of, text_of
from tournament.day.posting import show_provisional
from tournament.models import Event
from tournament.pages.common.codes import spaced
from tournament.pages.standings.tables import StandingsTable
from tournament.subjects.seasons.actions import create_season, set_season

_TOKEN = re.compile(r"[A-Za-z0-9]{64}")
COLUMNS = (*StandingsTable.base_columns, "wins", "losses", "points", "bostons", "margin")
SORTS = [f"sort={sign}{column}" for column in COLUMNS for sign in ("", "-")]


def all_open_to(who, day, visitor):
    for name, known in ROUTES.items():
        if who in known.who and known.kind != BUTTON:
            for headers in (None, HTMX):
                answer = visitor.send(address(name, day), headers=headers)
                is_pdf = answer.headers.get("Content-Type") == "application/pdf"
                yield name, text_of(*pages_of(answer.content)) if is_pdf else answer.body


@pytest.mark.parametrize("stage", STAGES[1:])
def test_only_directors_see_phone_numbers_addresses_and_codes(day, visitors):
    codes = set(day.event.teams.values_list("code", flat=True))
    for who in ("stranger", "team", "door volunteer", "scorekeeper", "floor director", "other director"):
        others = codes - {day.ids["code"]} if who == "team" else codes
        secrets = {PHONE, EMAIL, *others, *map(spaced, others)}
        for name, text in all_open_to(who, day, visitors[who]):
            assert not [secret for secret in secrets if secret in text], f"{name} tells the {who}"
    assert EMAIL in visitors["director"].send(address("team_edit", day)).body
    assert spaced(day.event.teams.first().code) in visitors["director"].send(address("phone_code", day)).body


@pytest.mark.parametrize("stage", ["mid play", "finished"])
def test_staff_are_offered_no_link_that_would_turn_them_away(day, visitors):
    for who in ("stranger", "team", "door volunteer", "scorekeeper", "floor director", "director"):
        for name, known in ROUTES.items():
            if who in known.who and known.kind not in (BUTTON, FILE):
                page = visitors[who].send(address(name, day)).body
                for link in set(re.findall(r'(?:href|action)="(/(?!static/)[^"]*)"', page)) - {"/"}:
                    assert who in ROUTES[resolve(urlsplit(link).path).url_name].who, (who, name, link)


def what_players_see(event):
    """Every answer that the room can get, in every sort order, and each team's own phone."""
    visitor, teams = Visitor(), list(event.teams.all())
    public = f"/e/{event.slug}/"
    urls = [
        public + page
        for page in ("", "standings.json", "rules/", "signup/", "projector/", "pulse", "pulse?room")
    ]
    urls += [f"{public}?level={level}&{sort}" for level in (1, 2) for sort in SORTS]
    urls += [f"{public}team/{team.number}/" for team in teams]
    urls += [f"/t/{team.code}/{part}" for team in teams for part in ("", "screen", "news")]
    if event.season:
        season = f"/s/{event.season.slug}/"
        urls += [season + page for page in ("", "?by=teams", "table.csv", "table.pdf")]
    if event.date:
        urls += [f"{public}calendar.ics", f"/s/{event.season.slug}/calendar.ics"]
    answers = {url: visitor.send(url) for url in urls}
    assert {answer.status_code for answer in answers.values()} == {200}
    return {url: _TOKEN.sub("", answer.body) for url, answer in answers.items()}


def test_the_routes_open_to_players_are_those_that_are_searched_for_scores():
    about_an_event = {n for n, known in ROUTES.items() if "team" in known.who and known.kind != BUTTON}
    about_an_event -= {"first_run", "login", "quit", "join", "server_time", "team_code"}
    public = {"public_event", "public_team", "public_standings", "public_rules", "projector", "pulse"}
    public |= {"event_calendar", "season_calendar"}
    public |= {"signup", "signup_own", "signup_cancel"}
    public |= {"public_season", "public_season_row", "season_pdf", "season_export"}
    assert about_an_event == public | {"team_page", "team_screen", "team_screen_1_0"}


@pytest.mark.parametrize("format_", ["random", "swiss", "knockout"])
@pytest.mark.parametrize("level", [1, 2])
def test_players_see_the_same_whoever_is_winning(db, server_time, level, format_):
    """A level is played two ways, with other winners and telltale points. No byte may tell them apart."""
    spec = f"Hidden:{'all' if level == 1 else 4}:2:{format_}"
    event = drawn_event(4 if level == 1 else 6, *["First set:all:1"][: level - 1], spec, game="open")
    Event.objects.update(phone_sheets=True, date="2099-03-07")
    event.refresh_from_db()
    set_season(event, create_season("Winter"), by=BY)
    if level == 2:
        play_level(event)
        post(event)
    seen = []
    for a, b in ((73191, 64827), (58463, 91372)):
        with undone():
            for match in tables(event):
                save(match, totals(a + match.table, b))
            seen.append(what_players_see(event))
            assert not [url for url, text in seen[-1].items() if str(b) in text]
    assert [url for url in seen[0] if seen[0][url] != seen[1][url]] == []


def test_scores_reach_players_while_they_are_shown_and_no_longer(db):
    event = drawn_event(4, "First set:all:1", game="open")
    for match in tables(event):
        save(match, totals(73191 + match.table, 64827))
    show_provisional(event.current_level(), by=BY)
    assert "64827" in what_players_see(event)[f"/e/{event.slug}/standings.json"]
    show_provisional(event.current_level(), by=BY, shown=False)
    assert not [url for url, text in what_players_see(event).items() if "64827" in text]
