import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.factories import drawn_event, make_event, play, tables
from tests.previews import choose, press
from tournament.models import Match

HTMX = {"HX-Request": "true"}


def send(client, route, event, *args, **data):
    return client.post(reverse(route, args=[event.slug, *args]), data, follow=True)


def test_a_typed_team_is_added_once_and_its_name_stays_text(director):
    event = make_event()
    team = {"name": "Q&A <Detroit>", "player_1": "Ann", "player_2": "Bo"}
    assert "Added #1 Q&amp;A &lt;Detroit&gt;." in send(director, "teams", event, **team).text
    again = send(director, "teams", event, **team).text
    assert "is already on the list" in again
    assert "<Detroit>" not in again
    assert event.teams.count() == 1


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"player_1": "Ann"}, "only one player"),
        ({"name": "Ann", "number": "1"}, "Another team has number 1"),
        ({"name": "Ann", "number": "9" * 30}, "less than or equal to 99999"),
        ({"name": "Ann", "club": "x" * 121}, "Shorten it to 120"),
        ({"club": "Ann", "name": "\x00"}, "Give the two players"),
    ],
)
def test_a_faulty_team_is_refused_with_what_was_typed(director, typed, words):
    event = make_event(1)
    page = send(director, "teams", event, **typed).text
    assert words in page
    assert 'value="Ann"' in page
    assert event.teams.count() == 1


def test_a_late_team_brings_the_link_to_print_what_changed(director):
    event = drawn_event(5)
    page = choose(director, press(director, send(director, "teams", event, name="<b>Late"), joins=1)).text
    assert "#6 &lt;b&gt;Late starts in round 1" in page
    assert reverse("pdf", args=[event.slug, "slips"]) + "?level=1&amp;changed=1" in page


def test_check_in_says_what_it_wants_so_a_double_click_is_harmless(director):
    event = make_event(3)
    event.teams.update(checked_in=False)
    url = reverse("teams_check_in", args=[event.slug])
    for _ in range(2):
        assert "1 of 3" in director.post(url, {"arrive": "2"}, headers=HTMX).text
    assert "0 of 3" in director.post(url, {"undo": "2"}, headers=HTMX).text
    assert "no longer on the list" in send(director, "teams_check_in", event, arrive="²").text
    assert "3 of 3" in send(director, "teams_check_in", event, all="1").text


def test_deleting_a_team_with_results_offers_withdrawal(director):
    event = drawn_event(4)
    play(event, 1)
    page = send(director, "team_delete", event, 1)
    assert page.redirect_chain == [(reverse("team_withdraw", args=[event.slug, 1]), 302)]
    assert "Withdraw it instead" in page.text


def test_a_team_goes_home_after_round_two_and_comes_back(director):
    event = drawn_event(8)
    play(event, 1)
    play(event, 2)
    preview = send(director, "team_withdraw", event, 3, how="withdrawn", last_round=2)
    assert "#3 Team 3 is withdrawn." in choose(director, preview).text
    its = Match.objects.filter(seats__team__number=3, seats__position=1).in_order()
    assert [(match.round.number, match.is_in) for match in its.all()] == [(1, True), (2, True)]
    assert Match.objects.filter(kind="bye").count() == 2
    question = send(director, "team_withdraw", event, 3, reinstate="1")
    assert "#3 Team 3 is back." in choose(director, press(director, question, joins=3)).text
    assert its.count() == 4


def test_removal_needs_a_reason_and_may_forfeit_the_round_in_play(director):
    event = drawn_event(4)
    team = tables(event, 1)[0].team_a
    assert "removed for" in send(director, "team_withdraw", event, team.number, how="removed").text
    preview = send(
        director,
        "team_withdraw",
        event,
        team.number,
        how="removed",
        removed_for="Cheating",
        last_round=0,
        forfeit_round="on",
    )
    choose(director, preview)
    team.refresh_from_db()
    assert (team.status, tables(event, 1)[0].sheet.forfeit) == ("removed", "A")


def test_editing_and_replacing_a_player(director):
    event = drawn_event(4)
    send(director, "team_edit", event, 2, name="Aces", player_1="Ann", player_2="Bo", stays="on", number="9")
    send(director, "team_edit", event, 2, replace="1", **{"replace-leaving": "Ann", "replace-joining": "Cy"})
    team = event.teams.get(number=2)
    assert (team.name, team.players, team.stays) == ("Aces", "Cy & Bo", True)


def test_queries_do_not_grow_with_the_field(director):
    def queries(count):
        event = drawn_event(count)
        play(event, 1)
        exports = [reverse("export", args=[event.slug, what, "csv"]) for what in ("teams", "draw", "sheets")]
        with CaptureQueriesContext(connection) as made:
            for url in (reverse("teams", args=[event.slug]), *exports):
                assert director.get(url).status_code == 200
        return len(made)

    assert queries(5) == queries(21)
