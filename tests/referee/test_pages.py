import pytest
from django.urls import reverse

from scoring import GAMES, rules_for
from scoring.rules.search import search
from tests.factories import BY, drawn_event, make_event, make_staff, play, tables
from tournament.models import Role
from tournament.subjects.floor.calls import call_director, take_call
from tournament.subjects.floor.clock_actions import start_clock

ROUTES = ["referee", "referee_renege", "referee_bids", "referee_deal", "look_up"]


def read(client, route, event, **query):
    response = client.get(reverse(route, args=[event.slug]), query)
    assert response.status_code == 200
    return response.text


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_its_pages(director, game):
    event = make_event(game=game)
    knows_cards = game != "open"
    assert ("Who took the book?" in read(director, "referee", event)) == knows_cards
    assert ("Was it a renege?" in read(director, "referee_renege", event)) == knows_cards
    assert ("The first lead" in read(director, "referee_deal", event)) == knows_cards
    assert ("When all pass" in read(director, "referee_bids", event)) == (
        game not in ("american", "dutch", "open")
    )
    assert "Cheating" in read(director, "look_up", event)


@pytest.mark.parametrize(("role", "status"), [(Role.FLOOR, 200), (Role.SCOREKEEPER, 403)])
def test_open_to_floor_directors_only(client, db, role, status):
    event = make_event()
    client.force_login(make_staff(event, role))
    assert {client.get(reverse(route, args=[event.slug])).status_code for route in ROUTES} == {status}


def test_answers_follow_the_events_house_rules(director):
    event = make_event(game="palace", low_beats_high="yes", no_jokers="yes")
    assert "It takes 4 downtown or better" in read(director, "referee_bids", event, standing="4 uptown")
    assert "joker" not in read(director, "referee", event, contract="uptown hearts")


@pytest.mark.parametrize(
    "query",
    [
        {"taps": "AS AS"},
        {"taps": "LJ"},
        {"taps": "0"},
        {"taps": "AS KS QS JS 9S"},
        {"taps": "\x00"},
        {"contract": "<b>"},
        {"taps": "AS 1", "sheet": "9" * 50},
    ],
)
def test_an_address_that_makes_no_sense_says_so(director, query):
    event = make_event()
    for route in ("referee", "referee_renege"):
        text = read(director, route, event, **{"contract": "uptown spades", **query})
        assert "Start again." in text and '<b>"' not in text


def test_an_unproven_renege_goes_to_the_ruling_with_its_table(director):
    event = drawn_event(4)
    match = tables(event)[0]
    text = read(director, "referee_renege", event, contract="up spades", taps="KH 2S 1", sheet=match.number)
    assert f"?sheet={match.number}&amp;tech=renege-unproven&amp;by=B" in text


def test_the_table_is_the_one_whose_call_the_director_took(director):
    event = drawn_event(4)
    match = tables(event)[1]
    call_director(match, by=BY)
    assert "Table 2:" not in read(director, "referee", event)
    take_call(match, by=BY)
    assert "Table 2:" in read(director, "referee", event)
    play(event, 1)
    start_clock(tables(event, 2)[0].round, by=BY)
    assert "Table 2:" not in read(director, "referee", event)


def test_another_events_sheet_shows_no_teams(director):
    match = tables(drawn_event(4))[0]
    assert match.team_a.name not in read(director, "referee", make_event(slug="other"), sheet=match.number)


def test_the_bidders_joker(director):
    event, asked = make_event(), {"contract": "no trump uptown", "taps": "KH BJ 1"}
    assert "This player is the bidder" in read(director, "referee_renege", event, **asked)
    assert "tech=joker-kept" in read(director, "referee_renege", event, **asked | {"taps": "KH BJ 1 bidder"})


@pytest.mark.parametrize(
    ("words", "tech"),
    [
        ("he showed the kitty", "kitty-sported"),
        ("REVOKED", "renege"),
        ("looked at last trick", "book-reopened"),
        ("signa", "talking"),
    ],
)
def test_search_in_players_words(words, tech):
    found = search(rules_for("detroit", {}), words)
    assert tech in [tech.key for tech in found.techs] and len(found.techs) <= 3


def test_search_finds_rules_and_house_rules_or_nothing():
    rules = rules_for("detroit", {"set_scoring": "minus"})
    assert ("A set", "The bidders lose the value of the bid.") in search(rules, "set").house_rules
    assert [heading for heading, _ in search(rules, "first diamond").sections] == ["The deal"]
    assert search(rules, "zebra").count == 0
    assert search(rules, " ?").techs == list(rules.techs)
