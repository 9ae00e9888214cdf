"""The cards, and the move as the sheets, the slips, the projector and the phones say it."""

import pytest
from django.core.management import call_command
from django.urls import reverse

from tests.draws.helpers import arrive, lines, win
from tests.factories import drawn_event, play, tables
from tests.printing.reading import bare, layout_faults, letters_of, pages_of, printed, text_of
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.subjects.floor.rounds import round_reached
from tournament.subjects.phones.itinerary import itinerary_of
from tournament.subjects.phones.moves import move_of

pytestmark = pytest.mark.django_db


def on_phone(event, number):
    return move_of(itinerary_of(event.teams.get(number=number), round_reached(event)))


def on_projector(client, event):
    return client.get(reverse("projector", args=[event.slug])).text


def test_a_moving_tables_card_says_who_stays_and_who_comes(tmp_path):
    event = drawn_event(5, "Day:all:2:moving")
    call_command("pdf", event.slug, "cards", output=tmp_path / "cards.pdf")
    first, _, last = map(text_of, pages_of((tmp_path / "cards.pdf").read_bytes()))
    _, _, a, b = lines(event)[0]
    assert "Table 1 A stays. B goes to table 2." in first and "B goes to table 1." in last
    assert f"1 #{a} Team {a} #{b} Team {b} 2 #{a} Team {a} Nobody: a bye" in first
    arrive(event, 6, 7)
    assert "B goes to table 4." in text_of(printed(event, "cards")[2])


def test_moving_says_its_move_everywhere_but_after_the_last_round(director):
    event = drawn_event(6, "Day:all:2:moving")
    _, _, a, b = lines(event)[2]
    assert "Next round: A stays. B goes to table 1." in text_of(*printed(event, "sheets", round=1))
    assert "Next round" not in text_of(*printed(event, "sheets", round=2))
    assert text_of(*printed(event, "slips")).count("B teams: move up one table.") == 6
    assert "After round 1 · B teams: move up one table." in on_projector(director, event)
    assert [on_phone(event, team) for team in (a, b)] == [
        "Next round: stay at table 3.",
        "Next round: go to table 1.",
    ]
    play(event, 1)
    win(tables(event, 2)[1])
    assert "B teams" not in on_projector(director, event) and on_phone(event, a) == ""


def test_the_ladder_plays_on_with_no_word_from_the_desk(director):
    event = drawn_event(6, "Day:all:3:winners_move")
    top, second, _ = map(text_of, printed(event, "cards"))
    assert "Winners stay. Losers go to table 3." in top and "Winners go to table 1. Losers stay." in second
    for what in ("sheets-ahead", "round-one"):
        ahead = text_of(*printed(event, what))
        assert [ahead.count(f"Day · Round {number}") for number in (2, 3, 4)] == [3, 3, 0]
        assert ahead.count("The team that stayed at this table") == 6
    assert "Winners move one table toward table 1. Table 1&#x27;s losers go to table 3." in on_projector(
        director, event
    )
    match = tables(event)[1]
    win(match)
    assert {on_phone(event, team.number) for team in match.teams} == {
        "From table 2: Winners go to table 1. Losers stay."
    }
    page = director.get(reverse("paper", args=[event.slug])).text
    assert "cards.pdf" in page and "sheets-ahead.pdf" in page


def test_other_formats_have_neither():
    event = drawn_event(6)
    for what, why in (("cards", "has no movement cards"), ("sheets-ahead", "Print its score sheets")):
        with pytest.raises(Refused, match=why):
            printed(event, what)
    assert "Next round" not in text_of(*printed(event, "sheets")) and on_phone(event, 1) == ""


@pytest.mark.parametrize("key", ["moving", "winners_move"])
@pytest.mark.parametrize("large", [False, True])
def test_the_longest_names_fit(key, large):
    event = drawn_event(3, f"Day:all:3:{key}")
    event.teams.update(name="W" * limits.TEAM_NAME_LENGTH)
    event.levels.update(name="W" * limits.NAME_LENGTH)
    event.name = "W" * limits.NAME_LENGTH
    pages = [page for what in ("round-one", "slips") for page in printed(event, what, large=large)]
    assert [fault for page in pages for fault in layout_faults(page)] == []
    assert "…" not in bare(letters_of(*pages))
