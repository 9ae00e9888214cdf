"""What the desk, the director, the hall and the phones are shown where games are seated table by table."""

import pytest

from tests.draws.helpers import win
from tests.factories import drawn_event, tables
from tests.line.test_the_line import at, cookout, now
from tests.phones.phone import A_WINS, Phone, both_sign, phone_event
from tests.previews import choose, undo_last, words
from tests.printing.reading import printed, text_of
from tournament.models import Call

pytestmark = pytest.mark.django_db


def name(number):
    return f"#{number} Team {number}"


def phone(client, event, number):
    return words(client.get(f"/t/{event.teams.get(number=number).code}/screen").json()["parts"]["now"])


def key_in(director, event, match):
    sheet = {"sheet": match.number, "total_a": "7", "total_b": "2", "signed": "on", "expected": "0"}
    return director.post(f"/run/{event.slug}/desk/enter", sheet).json()


def test_the_desk_calls_out_the_next_game_and_lists_those_in_play(director):
    event = cookout()
    playing, line = now(event)
    answer = key_in(director, event, at(event, 2))
    assert answer["next"] == [f"Next at table 2: {name(playing[2][0])} against {name(line[0])}."]
    board = words(director.get(f"/run/{event.slug}/desk/"))
    assert f"#{playing[2][0]} has won 1" in board and f"Next in line: {name(line[1])}, then 2 more" in board
    assert "Cookout: 3 games in play" in words(director.get(f"/run/{event.slug}/"))


def test_a_series_is_called_out_at_the_desk_and_shown_to_its_teams(director):
    event = drawn_event(4, "Cup:all:all:knockout", game="open", best_of="3")
    first = tables(event)[0]
    [called] = key_in(director, event, first)["next"]
    assert called.startswith(f"Next at table {first.table}: ")
    assert "game 2 of 3" in phone(director, event, first.team_b.number).lower()
    for page in (f"/run/{event.slug}/draw/", f"/e/{event.slug}/", f"/e/{event.slug}/projector/"):
        shown = words(director.get(page)).lower()
        assert "game 2 of 3" in shown and "game 1 of 3" in shown


def test_the_first_pack_has_the_game_of_two_teams_with_byes_and_their_phones_send_them_to_it(director):
    event = drawn_event(5, "Cup:all:all:double_knockout", game="open")
    [ahead] = tables(event, 2)
    assert str(ahead.number) in text_of(*printed(event, "round-one"))
    assert "new sheet" not in words(director.get(f"/run/{event.slug}/draw/"))
    shown = phone(director, event, ahead.team_a.number)
    assert f"Table {ahead.table}" in shown and "sit it out" not in shown


def test_each_phone_says_where_its_team_stands(director):
    event = cookout()
    win(at(event, 1))
    win(at(event, 1))
    playing, line = now(event)
    assert "Table 1 against" in (shown := phone(director, event, playing[1][1]))
    assert f"#{playing[1][0]} has won 2 in a row" in shown
    assert "You are next in line" in phone(director, event, line[0])
    assert f"You are 2nd in line You follow {name(line[0])}." in phone(director, event, line[1])
    director.post(f"/run/{event.slug}/draw/1/line/", {"out": line[0]})
    assert "You have stepped out" in phone(director, event, line[0])
    assert "You are next in line" in phone(director, event, line[1])


@pytest.mark.parametrize("teams", [9, 30])
def test_the_projector_and_the_public_page_show_the_line_in_order_and_no_points(client, teams):
    event = cookout(teams)
    win(at(event, 1), points=917)
    for page in (f"/e/{event.slug}/", f"/e/{event.slug}/projector/"):
        shown = words(client.get(page))
        places = [
            shown.split("The line")[1].replace(" ", "").index(name(team).replace(" ", ""))
            for team in now(event)[1]
        ]
        assert places == sorted(places) and "has won 1" in shown and "917" not in shown


def test_stepping_out_of_a_seat_is_previewed_and_can_be_undone(director):
    event, url = cookout(), "/run/test-marathon/draw/1/line/"
    before = playing, line = now(event)
    game, preview = at(event, 1), director.post(url, {"out": playing[1][0]})
    assert "enter its sheet first" in words(preview) and now(event) == before
    done = words(choose(director, preview))
    assert "Next at table 1" in done and f"Stepped out {name(playing[1][0])}" in done
    assert sorted(now(event)[0][1]) == sorted([playing[1][1], line[0]])
    assert "its game was dropped" in key_in(director, event, game)["refused"]
    undo_last(director, event)
    assert now(event) == before and key_in(director, event, game)["state"] == "in"


def test_when_another_team_sat_down_it_is_put_first_and_the_seated_one_steps_out(director):
    event, url = cookout(), "/run/test-marathon/draw/1/line/"
    win(at(event, 1))
    playing, line = now(event)
    director.post(url, {"first": line[2]})
    assert now(event) == (playing, [line[2], *line[:2]])
    choose(director, director.post(url, {"out": playing[1][1]}))
    director.post(url, {"in": playing[1][1]})
    assert now(event) == (playing | {1: [playing[1][0], line[2]]}, [*line[:2], playing[1][1]])
    win(at(event, 1))
    assert now(event)[1][-1] == line[2]
    assert "no longer waiting" in words(director.post(url, {"first": line[0]}, follow=True))


def test_the_tables_are_changed_from_the_draw_page(director):
    event, url = cookout(), "/run/test-marathon/draw/1/line/"
    win(at(event, 1))
    _, line = now(event)
    assert "from 1 to 1024" in words(director.post(url, {"tables": "0"}, follow=True)).replace(",", "")
    done = words(director.post(url, {"tables": "4"}, follow=True))
    assert f"Next at table 4: {name(line[0])} against {name(line[1])}." in done


def test_only_the_new_sheets_are_printed_and_only_once(director):
    event, url = cookout(), "/run/test-marathon/draw/1/print-new/"
    assert "new sheet" not in words(director.get("/run/test-marathon/draw/"))
    for table in (1, 2):
        win(at(event, table))
        assert "Print the new sheet" in words(director.get("/run/test-marathon/desk/"))
        since = int(director.post(url).url.rpartition("=")[2])
        paper = text_of(*printed(event, "sheets", since=since))
        assert [match for match in tables(event) if str(match.number) in paper] == [at(event, table)]
    assert "has had its sheet printed" in words(director.post(url, follow=True))


def test_the_line_and_a_card_for_each_table_are_printed():
    event = cookout(max_run="3")
    [page] = printed(event, "line")
    assert f"2 {name(now(event)[1][1])}" in text_of(page)
    assert text_of(*printed(event, "cards")).count("After 3 wins in a row") == 3
    assert text_of(*printed(event, "slips")).count("Team code") == 9


def test_ending_it_is_previewed_with_the_games_that_are_dropped(director):
    event, url = cookout(), "/run/test-marathon/standings/1/"
    champion = at(event, 1).team_a
    win(at(event, 1))
    assert "Play goes on until you end it. 3 games are in play." in words(director.get(url))
    assert "The games still in play will be dropped" in words(director.get(f"{url}?end=1"))
    preview = director.post(url)
    assert "3 of the 4 score sheets" in words(preview) and len(tables(event)) == 4
    assert f"The champion is {champion}" in words(choose(director, preview)) and len(tables(event)) == 1


@pytest.mark.parametrize(
    ("game", "forfeits", "kept"), [("dropped", 0, 0), ("played", 0, 1), ("forfeit", 1, 1)]
)
def test_a_withdrawal_asks_what_became_of_the_teams_game(director, game, forfeits, kept):
    event = cookout()
    match = at(event, 1)
    url = f"/run/{event.slug}/teams/{match.team_a.number}/withdraw/"
    assert "Say what became of that game" in words(director.post(url, {"how": "withdrawn"}))
    choose(director, director.post(url, {"how": "withdrawn", "game": game}))
    assert (sum(each.is_in for each in tables(event)), tables(event).count(match)) == (forfeits, kept)


def test_the_floor_finds_a_table_whatever_its_round(director):
    event = cookout()
    win(at(event, 1))
    picks = director.get(f"/run/{event.slug}/calls/rule/").context["tables"]
    assert list(picks) == [at(event, table) for table in (1, 2, 3)]
    director.post(f"/run/{event.slug}/calls/", {"table": "3"})
    assert Call.objects.get().match == at(event, 3)
    assert "keeps its own time" in words(director.get(f"/run/{event.slug}/clock/"))


def test_a_seated_game_wakes_its_own_teams_phones_and_a_moving_line_wakes_all():
    cup = drawn_event(8, "Cup:all:all:double_knockout", game="open", slug="cup")
    first, *others = tables(cup)
    win(first)
    for game in others:
        cup.refresh_from_db()
        room, seen = cup.room_revision, dict(cup.teams.values_list("pk", "revision"))
        had = tables(cup)
        win(game)
        seated = {team.pk for match in tables(cup) if match not in had for team in match.teams}
        woken = {pk for pk, revision in cup.teams.values_list("pk", "revision") if revision != seen[pk]}
        assert woken == seated | {game.team_a_id, game.team_b_id}
        cup.refresh_from_db()
        assert (cup.room_revision == room) == (game != others[-1])  # the last sheet ends round 1
    event = cookout()
    win(at(event, 1))
    event.refresh_from_db()
    room = event.room_revision
    win(at(event, 2))
    event.refresh_from_db()
    assert event.room_revision > room


def test_one_table_plays_on_by_phone_while_the_others_are_still_at_their_first_game():
    event = phone_event(5, "Cookout:all:all:rise_and_fly", tables="2")
    slow = Phone(at(event, 2).team_a)
    for _ in range(2):
        game = at(event, 1)
        winners, losers = Phone(game.team_a), Phone(game.team_b)
        winners.keep(A_WINS)
        both_sign(winners, losers)
        assert winners.look()["table"] == at(event, 1).number != game.number
        assert "You are next in line" in losers.words
    assert slow.look()["table"] == at(event, 2).number and not slow.sheet["waits"]
