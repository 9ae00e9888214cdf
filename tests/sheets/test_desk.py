import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.factories import BY, drawn_event, save, tables, totals
from tournament.models import SheetVersion
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.sheets.board import board


def key(client, event, match, **cells):
    data = {"sheet": match.number, "expected": 0, "signed": "on", "do": "save", **cells}
    return client.post(f"/run/{event.slug}/desk/enter", data).json()


def opened(client, event, typed):
    return client.get(f"/run/{event.slug}/desk/open", {"sheet": typed}).json()


def test_a_number_that_opens_no_sheet_is_told_why(director):
    event, other = drawn_event(8), drawn_event(4)
    before = tables(event)
    draw_level(event.current_level(), by=BY, seed=99)
    void = next(match for match in before if match.number not in {each.number for each in tables(event)})
    live = tables(event)[0].number
    assert str(tables(event)[0].team_a.name) in opened(director, event, f"#{live}")["form"]
    assert "a digit is wrong" in opened(director, event, live + 1 if live % 10 < 9 else live - 1)["refused"]
    assert f"{void.team_a} against {void.team_b}" in opened(director, event, void.number)["refused"]
    assert "another event" in opened(director, event, tables(other)[0].number)["refused"]
    assert "Type the number" in opened(director, event, "²" * 5)["refused"]


def test_checking_saves_nothing_and_scolds_no_unfinished_sheet(director):
    event = drawn_event(4)
    cells = {"tiebreak": ["", ""], "bidder": ["a", "b"], "bid": ["5n", "4"], "result": ["b", ""]}
    verdict = key(director, event, tables(event)[0], do="check", **cells)["verdict"]
    assert (verdict["hands"][0]["a"], verdict["hands"][0]["boston"], verdict["problems"]) == (26, "A", [])
    refused = key(director, event, tables(event)[0], **cells)["verdict"]
    assert [(problem["hand"], problem["field"]) for problem in refused["problems"]] == [(2, "result")]
    assert not SheetVersion.objects.exists()


def test_the_board_shows_which_tables_are_in_missing_or_disputed(director):
    event = drawn_event(8)
    first, second, third, _ = tables(event, 1)
    key(director, event, first, total_a="0", total_b="16")
    key(director, event, second, total_a="3", total_b="20", do="park")
    key(director, event, third, total_a="3", total_b="20", as_written="on", reason="They stand by it")
    assert [tile.state for tile in board(event.current_level())[0].tiles] == [
        "in",
        "disputed",
        "marked",
        "missing",
    ]
    assert 'value="0"' in opened(director, event, first.number)["form"]


def test_the_history_shows_every_version_as_text(director):
    event = drawn_event(4)
    match = tables(event)[0]
    save(match, totals(17, 6))
    save(match, totals(6, 17), reason="<b>Backwards</b>")
    page = director.get(f"/run/{event.slug}/desk/sheet/{match.number}/").text
    assert "Version 1" in page and "&lt;b&gt;Backwards" in page


def test_saving_takes_the_same_few_queries_in_any_field(director):
    counts = []
    for teams in (8, 40):
        event = drawn_event(teams)
        match = tables(event)[0]
        with CaptureQueriesContext(connection) as queries:
            assert "Saved" in key(director, event, match, total_a="17", total_b="6")["done"]
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 17


@pytest.mark.parametrize("game", ["detroit", "bridge_whist", "open"])
def test_whatever_is_typed_gets_an_answer(director, game):
    event = drawn_event(4, game=game)
    names = "total_a total_b bostons_a winner forfeit reason as_written expected tiebreak bidder bid books result tech"
    texts = st.sampled_from(["17", "6", "A", "4", "m", "renege", "9" * 50, "\0", "-1"]) | st.text(max_size=5)

    @settings(max_examples=60)
    @given(
        st.dictionaries(st.sampled_from(names.split()), texts),
        st.sampled_from(["save", "park", "swap", "check"]),
    )
    def type_it(cells, do):
        answer = key(director, event, tables(event)[0], do=do, **cells)
        assert answer.keys() & {"done", "refused", "verdict", "choice"}

    type_it()


@pytest.mark.parametrize(("game", "hands"), [("american", 5), ("dutch", 5), ("detroit", 4)])
def test_a_game_of_any_length_opens_with_few_rows(director, game, hands):
    event = drawn_event(2, "Night:all:1", game=game)
    form = director.get(f"/run/{event.slug}/desk/open", {"sheet": tables(event)[0].number}).json()["form"]
    assert form.count("<tbody>") == hands
