import io

import pdfplumber
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from scoring import GAMES
from tests.factories import BY, drawn_event, finish, make_event, make_staff, tables
from tests.previews import answers, as_stored, choose, press, undo_last, words
from tournament.day.rulings import make_ruling, overturn_ruling
from tournament.models import Role, Ruling, Team
from tournament.subjects.floor import clock_actions
from tournament.subjects.floor.calls import call_director
from tournament.subjects.floor.decisions import Decision

PAGES = ("clock", "calls", "ruling_new", "rulings")
RENEGE = {"tech": "renege", "side": "A", "hand": "2", "bid": "5 no trump", "bidder": "A", "expected": "0"}


def url(route, event, *more):
    return reverse(route, args=[event.slug, *more])


def ruling_form(event, match):
    return f"{url('ruling_new', event)}?sheet={match.number}"


@pytest.mark.parametrize(("role", "status"), [(Role.FLOOR, 200), (Role.SCOREKEEPER, 403)])
def test_the_floor_is_for_directors(client, event, role, status):
    client.force_login(make_staff(event, role))
    assert {client.get(url(page, event)).status_code for page in PAGES} == {status}


def test_the_pages_open_before_the_draw_and_after_the_final(director):
    for event, said in ((make_event(4, slug="a"), "not drawn yet"), (finish(drawn_event(2)), "is finished")):
        assert {director.get(url(page, event)).status_code for page in PAGES} == {200}
        assert said in director.get(url("clock", event)).text
        assert "No round is drawn" in director.post(url("calls", event), {"table": 1}).text


def test_queries_do_not_grow_with_the_field(director):
    counts = []
    for teams in (20, 40):
        event = drawn_event(teams, slug=f"field-{teams}")
        clock_actions.start_clock(tables(event, 1)[0].round, by=BY)
        for match in tables(event, 1)[: teams // 10]:
            make_ruling(match, Decision(1, "renege", "A"), by=BY)
            call_director(match, by=BY)
            clock_actions.give_extra_time(match, 1, by=BY)
        director.get(url("calls", event))
        with CaptureQueriesContext(connection) as queries:
            for page in (*PAGES, "projector"):
                director.get(url(page, event))
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("junk", ["", "9" * 30, "²", "\x00", "-1", "99999"])
def test_junk_gets_words_and_changes_nothing(director, event, match, junk):
    clock_actions.start_clock(match.round, by=BY)
    logged = event.log.count()
    posts = [
        (url("clock_press", event), {"do": "pause", "round": junk}),
        (url("clock_press", event), {"add": junk, "round": match.round_id}),
        (url("clock_press", event), {"take_back": junk}),
        (url("clock", event), {"form": "extra", "table": junk, "minutes": 3}),
        (url("calls", event), {"table": junk}),
        (url("call_answer", event), {"sheet": junk}),
        (ruling_form(event, match), {**RENEGE, "hand": junk, "points": junk}),
    ]
    assert {director.post(address, data, follow=True).status_code for address, data in posts} == {200}
    assert "At which table?" in director.get(url("ruling_new", event), {"sheet": junk, "round": junk}).text
    assert event.log.count() == logged


def test_another_events_table_and_ruling_are_out_of_reach(director, event, match):
    other, (ruling, _) = drawn_event(4, slug="other"), make_ruling(match, Decision(1), by=BY)
    assert "No table of this event" in director.post(ruling_form(other, match), RENEGE).text
    assert director.get(url("ruling", other, ruling.pk)).status_code == 404


def test_the_referees_answer_is_carried_through_the_choice_of_table(director, event, match):
    page = director.get(url("ruling_new", event), {"tech": "renege", "by": "B", "note": "Book 4"})
    assert f"?tech=renege&amp;by=B&amp;note=Book+4&amp;sheet={match.number}" in page.text
    form = director.get(f"{ruling_form(event, match)}&tech=renege&by=B&note=Book+4").context["form"]
    assert [form[name].value() for name in ("tech", "side", "note")] == ["renege", "B", "Book 4"]


def test_a_lost_hand_needs_a_word_on_the_bid_and_keeps_what_was_typed(director, event, match):
    page = director.post(ruling_form(event, match), {**RENEGE, "bid": "", "note": "Book 4"})
    assert "Choose the bid, or None yet." in page.text and 'value="Book 4"' in page.text
    page = director.post(ruling_form(event, match), {**RENEGE, "bid": "none"}, follow=True)
    assert f"4 to {match.team_b}" in page.text


def test_a_removal_is_confirmed_for_the_team_that_was_named(director, event, match):
    sent = {"tech": "cheating", "side": "B", "hand": "1", "expected": "0"}
    before, preview = as_stored(event), director.post(ruling_form(event, match), sent)
    assert f"forfeited by {match.team_b}" in words(preview) and "are void" in words(preview)
    assert (
        "nothing was done" in press(director, preview, side="A", answer=answers(preview.text)["plain"]).text
    )
    assert not match.rulings.exists()
    choose(director, preview)
    assert event.teams.get(status=Team.Status.REMOVED) == match.team_b
    undo_last(director, event)
    assert as_stored(event) == before and not match.rulings.exists()


@pytest.mark.parametrize("game", GAMES)
def test_the_form_offers_each_games_own_techs_and_bids(director, game):
    event = drawn_event(2, game=game)
    page = director.get(ruling_form(event, tables(event)[0])).text
    bids = [value for field in event.rules.fields if field.key == "bid" for value, _ in field.choices]
    assert all(f'value="{value}"' in page for value in [*bids, *(tech.key for tech in event.rules.techs)])
    assert ('name="bid"' in page) == bool(bids)


def test_the_time_that_a_call_took_is_offered_back(director, event, match, server_time):
    clock_actions.start_clock(match.round, by=BY)
    server_time.passes(minutes=2)
    call_director(match, by=BY)
    server_time.passes(seconds=170)
    assert director.post(ruling_form(event, match), RENEGE, follow=True).context["held"] == 3


def test_the_slip_and_the_log_say_the_ruling_and_its_overturning(director, event, match):
    Team.objects.filter(pk=match.team_a_id).update(name="Q&A <Detroit>")
    director.post(ruling_form(event, match), {**RENEGE, "note": "word " * 99})
    ruling = Ruling.objects.get()
    overturn_ruling(ruling, by=BY, reason="The book was misread")
    with pdfplumber.open(io.BytesIO(director.get(url("ruling_slip", event, ruling.pk)).content)) as pdf:
        (text,) = [page.extract_text() for page in pdf.pages]
    for said in ("Q&A <Detroit> loses the hand: 10", "5 no trump", "Overturned ruling", "was misread"):
        assert text.count(said) == 2
    log = director.get(url("rulings", event)).text
    assert "Q&amp;A &lt;Detroit&gt;" in log and "Overturned: The book was misread" in log
