import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from scoring import Entry
from tests.factories import BY, make_event, play_level, post, save, tables, totals
from tests.phones.phone import A_WINS, Phone, bid, phone_event
from tournament.base import limits
from tournament.day.leaving import withdraw_team
from tournament.day.rulings import make_ruling
from tournament.models import Announcement, Clock, Match, Team
from tournament.subjects.floor.calls import close_call, take_call
from tournament.subjects.floor.decisions import Decision


def start_clock(match):
    length = timedelta(minutes=15)
    Clock.objects.create(round=match.round, started=timezone.now(), length=length, halfway=length / 2)


def table_of(team, number):
    return Match.objects.get(seats__team=team, seats__position=1, round__number=number)


def test_the_page_has_the_table_the_opponents_and_the_announcements(client, event, match):
    Announcement.objects.create(event=event, text="Lunch <b>now</b>")
    page = client.get(f"/t/{match.team_a.code}/")
    for words in (f"Table {match.table}", match.team_b.name, "Lunch &lt;b&gt;now", "Round 3: table", "15:00"):
        assert words in page.text
    assert page["Referrer-Policy"] == "strict-origin" and "no-store" in page["Cache-Control"]


def test_a_code_is_read_whatever_its_case_spaces_or_hyphens(client, match):
    code = match.team_a.code
    typed = f" {code[:3].lower()} {code[3:5]}–{code[5:]} "
    assert client.post("/t/", {"code": typed}).url == f"/t/{code}/"
    assert client.get(f"/t/{code[:5].lower()}-{code[5:]}/").url == f"/t/{code}/"


@pytest.mark.parametrize("typed", ["22222-22222", "OOOOO11111", "é" * 5000, "a\x00b"])
def test_a_wrong_code_stays_in_the_form(client, event, typed):
    page = client.post("/t/", {"code": typed})
    assert page.context["form"].errors["code"] and page.context["form"]["code"].value() == typed


def test_guessing_stops_that_device_for_the_minute_and_nobody_else(client, match, monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    address, already_in = f"/t/{match.team_a.code}/", Client()
    already_in.get(address)
    for _ in range(limits.WRONG_CODES_A_MINUTE):
        assert client.get("/t/2222222222/screen").status_code == 404
    assert client.get(address).status_code == client.get(address + "screen").status_code == 429
    assert "Too many" in client.post("/t/", {"code": match.team_a.code}).text
    assert already_in.get(address + "screen").status_code == 200
    assert already_in.get(f"/t/{match.team_b.code}/screen").status_code == 429
    assert client.get(address, REMOTE_ADDR="192.0.2.7").status_code == 200
    now += timedelta(minutes=1)
    assert client.get(address).status_code == 200


def test_a_poll_with_nothing_new_is_one_query_and_no_session(
    director, event, a, b, django_assert_num_queries
):
    poll = f"{a.address}screen?seen={a.screen['mark']}"
    Phone(tables(event, 1)[1].team_a).tap(1, bid("A"))
    with django_assert_num_queries(1):
        answer = director.get(poll)
    assert answer.status_code == 204 and not answer.wsgi_request.session.accessed
    b.tap(1, bid("A"))
    assert director.get(poll).status_code == 200


def test_queries_do_not_grow_with_the_field(director, db):
    counts = []
    for teams in (4, 40):
        event = phone_event(teams)
        phone = Phone(event.teams.first())
        with CaptureQueriesContext(connection) as queries:
            phone.tap(1, bid("A"))
            director.get(f"/run/{event.slug}/phones/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_post_needs_the_token(a):
    answer = a.client.post(a.address + "call", {"sheet": a.screen["table"]}, content_type="application/json")
    assert answer.status_code == 403


def test_a_team_sees_no_other_score_code_or_contact(client, event, match):
    Team.objects.update(phone="313-555-0142", email="whist@example.org")
    save(match, totals(77771, 88881, reason="As written"))
    elsewhere = next(m for m in tables(event, 2) if match.team_a not in m.teams)
    Phone(elsewhere.team_a).tap(1, bid("A", "7 no trump"))
    phone = Phone(match.team_a)
    seen = client.get(phone.address).text + json.dumps(phone.screen)
    codes = event.teams.exclude(pk=match.team_a_id).values_list("code", flat=True)
    assert [
        text for text in ("77771", "88881", "555-0142", "example.org", "ran a", *codes) if text in seen
    ] == []


def test_a_call_shows_its_state_on_both_phones(match, a, b):
    assert a.send("call") is None and b.send("call") is None
    assert match.calls.count() == 1 and "A director has been called" in b.words
    take_call(match, by=BY)
    assert "Director is on the way" in a.words
    close_call(match, by=BY)
    assert "Call the director" in a.words


def test_a_paper_sheet_waiting_at_the_desk_holds_no_team_back(match, a):
    second = table_of(match.team_a, 2)
    start_clock(second)
    assert a.look()["table"] == second.number
    assert "Sheet not in yet" in a.words


def test_a_table_keeps_its_phone_sheet_while_the_room_moves_on(match, a):
    a.keep(A_WINS)
    start_clock(table_of(match.team_a, 2))
    assert a.look()["table"] == match.number


def test_a_bye_is_said_with_the_table_after_it(db):
    event = phone_event(5)
    bye = Match.objects.of_event(event).get(kind="bye", round__number=1)
    phone = Phone(bye.team_a)
    assert "Round 1 is your bye" in phone.words and phone.screen["table"] == table_of(bye.team_a, 2).number


def test_a_team_with_no_table_is_told_why(db):
    assert "once it is drawn" in Phone(make_event(2).teams.first()).words
    event = phone_event(6, "First set:all:1", "Final:4:1")
    play_level(event)
    assert "no more tables" in Phone(event.teams.first()).words
    post(event)
    out, other = event.teams.exclude(entries__level__number=2)
    withdraw_team(other, by=BY)
    assert "not in the Final" in Phone(out).words and "has left" in Phone(other).words


def test_both_teams_in_a_knockout_are_told_that_the_loser_is_out(db):
    match = tables(phone_event(4, "Cup:all:all:knockout"))[0]
    save(match, totals(20, 8))
    assert all("that loses is out of this knockout" in Phone(team).words for team in match.teams)


def test_the_champion_is_told_once_it_is_posted(db):
    event = phone_event(2, "Final:all:1")
    match = tables(event)[0]
    save(match, totals(20, 8))
    assert "champion" not in Phone(match.team_a).words
    post(event)
    assert ["champion" in Phone(team).words for team in match.teams] == [True, False]


def test_the_director_allows_and_stops_sheets_by_phone(director, event, a):
    director.post(f"/run/{event.slug}/phones/", {"sheets": "stop"})
    assert a.look()["sheet"] is None
    director.post(f"/run/{event.slug}/phones/", {"sheets": "allow"})
    assert a.look()["sheet"]


def test_a_code_is_revoked_once_by_a_double_click(director, client, event, match):
    team, page = match.team_a, f"/run/{event.slug}/phones/{match.team_a.number}/"
    old = team.code
    assert old not in director.get(f"/run/{event.slug}/phones/").text
    director.post(page, {"code": old})
    team.refresh_from_db()
    assert f"{team.code[:5]}-{team.code[5:]}" in director.post(page, {"code": old}, follow=True).text
    assert client.get(f"/t/{old}/").status_code == 404
    assert client.get(f"/t/{team.code}/").status_code == 200


def test_a_problem_names_the_team_by_its_number_wherever_it_stands_in_the_sentence(db):
    match = tables(phone_event(game="classic"), 1)[0]
    phone = Phone(match.team_a)
    phone.tap(1, {"bidder": "B", "bid": "4", "books": "13", "honors_a": "2"})
    assert f"#{match.team_a.number} has 2 honors but no book" in phone.sheet["hands"]["1"]["problem"]


@pytest.mark.parametrize(
    ("by", "a_reads", "b_reads"),
    [
        ("B", "You win round 1 by forfeit", "a forfeit by your team"),
        ("both", "a forfeit by both teams", "a forfeit by both teams"),
    ],
)
def test_a_forfeit_says_who_won(match, a, b, by, a_reads, b_reads):
    save(match, Entry(forfeit=by))
    assert a_reads in a.words and b_reads in b.words and "You win" not in b.words


def test_a_win_by_forfeit_is_said_when_the_opponents_leave_and_when_it_is_entered_ahead(match, a):
    later = table_of(a.team, 3)
    save(later, Entry(forfeit="B" if later.team_a == a.team else "A"))
    assert "Won by forfeit" in a.words and "You win" not in a.words
    make_ruling(match, Decision(1, "cheating", "B"), by=BY)
    assert "You win round 1 by forfeit" in a.words
